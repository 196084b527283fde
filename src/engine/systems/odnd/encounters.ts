import type { Leg } from "../../day/leg";
import { checkAll, type Procedure, rollAmong } from "../../day/prompt";
import { announce, reactionsOf, rollReaction, rollSighting, rollSurprise } from "../../parts/encounters/encounter";
import { makeOdds } from "../../parts/march/chase";
import { doesPartyFlee, hexOf, type Occasion, rollFoeIn } from "../../parts/march/meeting";
import { intrusion } from "../../parts/prose";
import { banded, faceSpan } from "../../rules/bands";
import { counted } from "../../words/words";
import { askOdds, evade, evasionChance } from "./evasion";
import { DISTANCE, ENCOUNTER, REACTIONS, REST } from "./rules";
import { groundAt } from "./travel";

export { passCastles } from "./castles";

export function* checkForEncounter(leg: Leg, id: string, occasion: Occasion): Procedure {
  const ground = groundAt(leg.world, hexOf(leg, occasion));
  const { [ground]: from, sides } = leg.figures(ENCOUNTER);
  const outcomes = [
    { from: 1, to: Math.min(sides, from - 1), text: id === "midday" ? "Nothing at midday" : "Nothing", isMet: false },
    { from, to: sides, text: id === "midday" ? "Something at midday" : "Something finds them", isMet: true },
  ];
  const { isMet } = yield* rollAmong(`d${sides}`, banded(outcomes), {
    id,
    step: "encounter",
    label: id === "midday" ? "Midday check" : "Check",
    question: id === "midday" ? "Does anything find them at midday?" : "Does anything find them?",
    hint: `${ground}: an encounter on ${faceSpan(from, sides)}.`,
    rule: ENCOUNTER.id,
    secret: true,
  });
  if (isMet) yield* encounter(leg, id, occasion);
}

export function* checkAtDusk(leg: Leg, isRestingAfterChase: boolean): Procedure {
  if (!isRestingAfterChase && !leg.isStayDay)
    return yield* checkForEncounter(leg, "encounter", { lead: intrusion(leg) });
  const ground = groundAt(leg.world, hexOf(leg, {}));
  const { [ground]: from, sides } = leg.figures(ENCOUNTER);
  const { diceAfterChase } = leg.figures(REST);
  const dice = ["first die", "second die", "third die", "fourth die"].slice(0, diceAfterChase);
  const checks = (isRestingAfterChase ? dice : ["today"]).map((label) => ({
    label,
    sides,
    from: Math.min(from, sides + 1),
    to: sides,
  }));
  const hits = yield* checkAll(checks, {
    id: "campCheck",
    step: "encounter",
    label: "Check",
    question: "Does anything find them?",
    hint: `${ground}: an encounter on ${faceSpan(from, sides)}.${isRestingAfterChase ? ` ${counted(diceAfterChase, "die", "dice")}, while they rest after a chase.` : ""}`,
    rule: ENCOUNTER.id,
    secret: true,
  });
  for (const hit of hits) yield* encounter(leg, `campCheck${checks.indexOf(hit) + 1}`, { lead: intrusion(leg) });
}

export function* encounter(leg: Leg, id: string, occasion: Occasion): Procedure {
  if (leg.countedUnplayed()) return;
  const foe = yield* rollFoeIn(leg, id, occasion, `odnd.${groundAt(leg.world, hexOf(leg, occasion))}`);
  const surprise = yield* rollSurprise(leg, id);
  const yards = yield* rollSighting(leg, id, DISTANCE, surprise);
  const meeting = { id, foe, surprise, yards, reaction: yield* rollReaction(id, reactionsOf(leg, REACTIONS)) };
  announce(leg, meeting, occasion.lead);
  const odds = yield* askOdds(leg, meeting);
  if (yield* doesPartyFlee(meeting, occasion, { hint: makeOdds(evasionChance(leg, meeting, odds)) }))
    yield* evade(leg, meeting, odds);
}
