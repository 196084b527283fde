import type { Procedure, Prompt } from "./prompt";

/** Plays a procedure that systems share, with its prompts put in one system's own terms. */
export function* reworded<Result>(shared: Procedure<Result>, reword: (prompt: Prompt) => Prompt): Procedure<Result> {
  let turn = shared.next();
  while (!turn.done) turn = shared.next(yield turn.value.kind === "pause" ? turn.value : reword(turn.value));
  return turn.value;
}
