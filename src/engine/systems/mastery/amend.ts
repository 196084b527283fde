import type { ChoicePrompt, Procedure } from "../../day/prompt";

/** Plays a procedure that the hex systems share, with its choices put in this system's own terms. */
export function* amended<Result>(
  procedure: Procedure<Result>,
  amend: (choice: ChoicePrompt) => Partial<ChoicePrompt>,
): Procedure<Result> {
  let turn = procedure.next();
  while (!turn.done) {
    const prompt = turn.value;
    turn = procedure.next(yield prompt.kind === "choice" ? { ...prompt, ...amend(prompt) } : prompt);
  }
  return turn.value;
}
