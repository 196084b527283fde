import { type Explained, explained, house, makeOutcomes } from "../../rules/reference";
import { span } from "../../words/words";
import { COMMON_REACTIONS, ENDINGS, REACTION, SURPRISE } from "./rules";

export const SURPRISE_REFERENCE: Explained = explained(SURPRISE, "Surprise", ({ surprisedUpTo }) => [
  house(`Each side rolls a d6, and is surprised on ${span(1, surprisedUpTo)}.`),
]);

export const REACTION_REFERENCE: Explained = explained(REACTION, "Reaction", () => [
  house(`Roll ${COMMON_REACTIONS.dice}: ${makeOutcomes(COMMON_REACTIONS.reactions)}.`),
]);

export const ENDINGS_REFERENCE: Explained = explained(ENDINGS, "How an encounter ends", () => [
  house("The app runs no combat. Play the meeting out at the table, then say how it ended and enter any losses."),
]);
