import type { Procedure, Prompt } from "../../day/prompt";

/** Runs a shared procedure with one of its prompts changed. */
export function* reworded<Result>(
  shared: Procedure<Result>,
  id: string,
  change: (prompt: Prompt) => Prompt,
): Procedure<Result> {
  let turn = shared.next();
  while (!turn.done) {
    const prompt = turn.value;
    turn = shared.next(yield prompt.kind !== "pause" && prompt.id === id ? change(prompt) : prompt);
  }
  return turn.value;
}
