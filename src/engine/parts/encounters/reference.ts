import { faceSpan, type Rolled } from "../../rules/bands";
import { type Dial, dice, oneOf } from "../../rules/dial";
import { type Clause, type Explained, explained, house, ruling, source } from "../../rules/reference";
import type { Rule } from "../../rules/rule";
import { onAnyDie, rolledSheet, SIDES } from "../../rules/sheets";
import { COMMON_REACTIONS, ENDINGS, REACTION, type ReactionTable, type Sighting, SURPRISE } from "./rules";

const UPPER_HAND: Record<string, string> = { neither: "Neither side", party: "The party", foe: "The other side" };

export function surpriseSheet(rule: typeof SURPRISE, origin: (text: string) => Clause): Explained {
  return explained(
    rule,
    "Surprise",
    (f) => [
      origin(`Each side rolls a d${f.sides}, and is surprised on ${faceSpan(1, f.surprisedUpTo)}.`),
      ruling(`${UPPER_HAND[f.whenBoth]} has the upper hand for getting away when both are surprised.`),
    ],
    {
      sides: SIDES,
      surprisedUpTo: onAnyDie("Surprised"),
      whenBoth: oneOf("Upper hand when both are surprised", UPPER_HAND),
    },
  );
}

export function reactionSheet(rule: Rule<Rolled>, table: ReactionTable, origin: (text: string) => Clause): Explained {
  return rolledSheet(rule, "Reaction", table.reactions, origin);
}

export const EVASION_DIE: Dial = oneOf(
  "The die",
  Object.fromEntries(["d6", "d10", "d12", "d20", "d100"].map((die) => [die, die])),
);

export function evasionDieClause(die: string): Clause {
  return source(
    die === "d100"
      ? "The party evades on a d100 at or under its chance."
      : `The chance is rolled on a ${die}, by the nearest number of faces. Only 0% and 100% are certain.`,
  );
}

export function sightingSheet(rule: Sighting): Explained {
  return explained(
    rule,
    "Encounter distance",
    (f) => [
      source(`An encounter begins ${f.usual} yards away, or ${f.surprised} yards if a side is surprised.`),
      ruling(
        `When both sides are surprised, use the ${f.isShortWhenBoth ? "distance for surprise" : "usual distance"}.`,
      ),
    ],
    {
      usual: dice("Yards, usually"),
      surprised: dice("Yards, with surprise"),
      isShortWhenBoth: "Use that when both are surprised",
    },
  );
}

export const SURPRISE_REFERENCE: Explained = surpriseSheet(SURPRISE, house);

export const REACTION_REFERENCE: Explained = reactionSheet(REACTION, COMMON_REACTIONS, house);

export const ENDINGS_REFERENCE: Explained = explained(ENDINGS, "How an encounter ends", () => [
  house("The app runs no combat. Play the meeting out at the table, then say how it ended and enter any losses."),
]);
