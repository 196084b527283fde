import type { Leg } from "../../day/leg";
import { chance, checkAll, type Procedure } from "../../day/prompt";
import { isSettlement, keyAt } from "../../hex/land";
import {
  announce,
  type Meeting,
  onCard,
  reactionsOf,
  rollReaction,
  rollSighting,
  rollSurprise,
} from "../../parts/encounters/encounter";
import { rollEvasion } from "../../parts/encounters/evading";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import {
  askWhoIsFaster,
  beCaught,
  evasionRow,
  type Faster,
  fleeAHex,
  getAway,
  makeOdds,
  oddsBySurprise,
  percentile,
} from "../../parts/march/chase";
import { doesPartyFlee, hexOf, type Occasion, rollFoeIn, terrainAt, wildsAt } from "../../parts/march/meeting";
import { intrusion } from "../../parts/prose";
import { headCount } from "../../party/supplies";
import { faceSpan } from "../../rules/bands";
import { atLeast, atMost, plus, type Working, workOut } from "../../rules/working";
import { capitalised, counted } from "../../words/words";
import { DISTANCE, ENCOUNTER, EVASION, EVASION_TABLE } from "./rules";
import { bxOf, groundOf, travel } from "./travel";

export function* checkForEncounter(leg: Leg, id: string = "encounter", onTheWay?: Occasion): Procedure {
  const hex = hexOf(leg, onTheWay ?? {});
  const terrain = terrainAt(leg.world, hex);
  const isSettled = terrain.population === "dense" || isSettlement(keyAt(leg.world, hex));
  const { [isSettled ? "settled" : groundOf(terrain)]: upTo, sides } = leg.figures(ENCOUNTER);
  const asking = {
    id,
    step: "encounter",
    label: "Check",
    question: "Does anything find them?",
    hint: `${isSettled ? "Settled land" : capitalised(groundOf(terrain))}: an encounter on ${faceSpan(1, upTo)}.`,
    rule: ENCOUNTER.id,
    secret: true,
  } as const;
  const isMet = leg.isStayDay
    ? (yield* checkAll([{ label: "today", sides, from: 1, to: upTo }], asking)).length > 0
    : yield* chance(sides, upTo, ["Something finds them", "Nothing"], asking);
  if (isMet) yield* encounter(leg, id, onTheWay ?? { lead: intrusion(leg) });
}

export function* encounter(leg: Leg, id: string, occasion: Occasion): Procedure {
  if (leg.countedUnplayed()) return;
  const foe = yield* rollFoeIn(leg, id, occasion, `wilds.${wildsAt(leg.world, hexOf(leg, occasion))}`);
  const surprise = yield* rollSurprise(leg, id);
  const yards = yield* rollSighting(leg, id, DISTANCE, surprise);
  const meeting = { id, foe, surprise, yards, reaction: yield* rollReaction(id, reactionsOf(leg, COMMON_REACTIONS)) };
  announce(leg, meeting, occasion.lead);
  const speeds = yield* compareSpeeds(leg, meeting);
  if (yield* doesPartyFlee(meeting, occasion, { hint: makeOdds(evasionChance(leg, meeting, speeds[1])) }))
    yield* evade(leg, meeting, speeds);
}

function* compareSpeeds(leg: Leg, meeting: Meeting): Procedure<[Faster, Faster]> {
  const speed = bxOf(leg.world).baseMove / 10;
  return [yield* askWhoIsFaster(meeting, speed), yield* askWhoIsFaster(meeting, speed, 2)];
}

function evasionChance(leg: Leg, { foe, surprise }: Meeting, twiceAsFast: Faster): Working {
  const bySurprise = oddsBySurprise(surprise);
  if (bySurprise) return bySurprise;
  const { speed, least } = leg.figures(EVASION);
  const people = headCount(leg.party.members, "person");
  const row = evasionRow(leg, EVASION_TABLE, people);
  return workOut(
    "%",
    plus(
      foe.number <= row.fewUpTo ? row.few : foe.number <= row.someUpTo ? row.some : row.many,
      `from the table (party of ${people}, ${counted(foe.number, "pursuer")})`,
    ),
    twiceAsFast === "party" && plus(speed, "twice as fast"),
    twiceAsFast === "pursuers" && plus(-speed, "half as fast"),
    atLeast(least),
    atMost(100),
  );
}

function* evade(leg: Leg, meeting: Meeting, [faster, twiceAsFast]: [Faster, Faster]): Procedure {
  const { id, foe } = meeting;
  const odds = evasionChance(leg, meeting, twiceAsFast);
  leg.remember({ pursuer: "" });
  if (odds.value === 0) return yield* beCaught(leg, meeting, EVASION.id, odds);
  if (yield* rollEvasion(leg.figures(EVASION).die, odds, onCard(id, "evade", "Evasion", "Do they evade?"), EVASION.id))
    return getAway(leg, EVASION.id, odds);
  if (!(yield* fleeAHex(leg, travel, id, "flees", EVASION.id))) return yield* beCaught(leg, meeting, EVASION.id);
  const { caught, caughtBySlower } = leg.figures(EVASION);
  if (faster !== "pursuers" && caughtBySlower === 0) return getAway(leg, EVASION.id);
  if (
    yield* percentile(
      id,
      "overtaken",
      "Caught",
      "Are they caught?",
      faster === "pursuers" ? caught : caughtBySlower,
      ["Caught", "Still ahead"],
      EVASION.id,
    )
  ) {
    return yield* beCaught(leg, meeting, EVASION.id);
  }
  leg.remember({ pursuer: foe.text, pursuerCount: foe.number, pursuerSpeed: foe.speed ?? 12 });
  leg.warn("encounter", "Still pursued", { rule: EVASION.id });
  leg.tell("You keep ahead until dark, but you have not shaken off the pursuit.");
}

/** A chase left over from yesterday. True if the party spends today running. */
export function* goOnFleeing(leg: Leg): Procedure<boolean> {
  const { pursuer, pursuerCount, pursuerSpeed } = bxOf(leg.world);
  const meeting: Meeting = {
    id: "chase",
    foe: { text: pursuer, number: pursuerCount, most: pursuerCount, speed: pursuerSpeed },
    surprise: { party: false, foe: false, face: 0 },
    yards: 0,
    reaction: COMMON_REACTIONS.reactions[1] as Meeting["reaction"],
  };
  leg.remember({ pursuer: "" });
  leg.tell("First light shows yesterday’s pursuit still on your trail.");
  leg.report("encounter", `Pursued by ${pursuer.toLowerCase()} (${pursuerCount})`, { rule: EVASION.id });
  leg.happened("The chase goes on");
  const speeds = yield* compareSpeeds(leg, meeting);
  if (!(yield* doesPartyFlee(meeting, {}, { suggested: "fled" }))) return false;
  const hexesBefore = leg.trail.length;
  yield* evade(leg, meeting, speeds);
  return leg.trail.length > hexesBefore;
}
