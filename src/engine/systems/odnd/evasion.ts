import type { Leg } from "../../day/leg";
import { chance, type Procedure, toggle } from "../../day/prompt";
import { type Meeting, onCard, sideWithSurprise } from "../../parts/encounters/encounter";
import { rollEvasion } from "../../parts/encounters/evading";
import { positionsOf } from "../../parts/lost/bearings";
import {
  askWhoIsFaster,
  beCaught,
  evasionRow,
  type Faster,
  fleeAHex,
  getAway,
  percentile,
} from "../../parts/march/chase";
import { terrainAt } from "../../parts/march/meeting";
import { headCount } from "../../party/supplies";
import { facesOn } from "../../rules/bands";
import { atLeast, atMost, plus, times, type Working, workOut } from "../../rules/working";
import { chaseFaces, EVASION, EVASION_TABLE, PURSUIT, REST } from "./rules";
import { landKind, odndOf, speedOf, travel } from "./travel";

function landHere(leg: Leg): string {
  return landKind(terrainAt(leg.world, positionsOf(leg.world).at));
}

export function evasionChance(leg: Leg, { foe, surprise }: Meeting, { edge: faster, hasMagic }: Odds): Working {
  const figures = leg.figures(EVASION);
  const isInWoods = landHere(leg) === "Woods";
  const upperHand = sideWithSurprise(surprise);
  if (upperHand === "foe" && !hasMagic) {
    return workOut("%", isInWoods ? plus(figures.surprisedInWoods, "surprised, in woods") : plus(0, "surprised"));
  }
  const people = headCount(leg.party.members, "person");
  const share = (100 * foe.number) / foe.most;
  const column = share <= figures.fewUpTo ? "few" : share <= figures.someUpTo ? "some" : "many";
  const cell = evasionRow(leg, EVASION_TABLE, people)[column];
  return workOut(
    "%",
    plus(
      cell,
      `from the table (party of ${people}, pursuers at ${share < 100 ? `${Math.ceil(share)}% of ` : ""}full strength)`,
    ),
    upperHand === "party" && times(figures.surpriseMultiplies, "surprise"),
    isInWoods && plus(figures.woods, "woods"),
    faster === "party" && plus(figures.speed, "faster"),
    faster === "pursuers" && plus(-figures.speed, "slower"),
    atLeast(0),
    atMost(100),
  );
}

/** Settings for the encounter's card. They are put before the ending, so that they can be seen before the party runs. */
export interface Odds {
  faster: Faster;
  /** Who is enough faster for it to count in evasion. */
  edge: Faster;
  hasMagic: boolean;
}

export function* askOdds(leg: Leg, meeting: Meeting): Procedure<Odds> {
  const { id, surprise } = meeting;
  const speed = speedOf(leg);
  const faster = yield* askWhoIsFaster(meeting, speed);
  const edge = leg.figures(EVASION).needsDoubleSpeed ? yield* askWhoIsFaster(meeting, speed, 2) : faster;
  const hasMagic =
    sideWithSurprise(surprise) === "foe" &&
    (yield* toggle({ id: `${id}.magic`, step: "encounter", group: id, label: "Magic to flee by", rule: EVASION.id }));
  return { faster, edge, hasMagic };
}

export function* evade(leg: Leg, meeting: Meeting, sides: Odds): Procedure {
  const { id } = meeting;
  const odds = evasionChance(leg, meeting, sides);
  if (
    yield* rollEvasion(leg.figures(EVASION).die, odds, onCard(id, "evade", "Evasion", "Do they evade?"), EVASION.id)
  ) {
    getAway(leg, EVASION.id, odds);
    return;
  }
  if (odds.value === 0) leg.report("encounter", "No chance to evade", { rule: EVASION.id });

  const { caught, caughtInCover, sides: die } = leg.figures(PURSUIT);
  const goesOnUpTo = chaseFaces(leg.figures(PURSUIT));
  for (let hexes = 1; ; hexes++) {
    if (!(yield* fleeAHex(leg, travel, id, `flees${hexes}`, PURSUIT.id)))
      return yield* beCaught(leg, meeting, PURSUIT.id);
    leg.remember({ halfDaysOwed: odndOf(leg.world).halfDaysOwed + leg.figures(REST).halfDaysAHex });
    const risk = sides.faster !== "pursuers" ? 0 : ["Woods", "Swamp"].includes(landHere(leg)) ? caughtInCover : caught;
    if (
      yield* percentile(id, `caught${hexes}`, "Caught", "Are they caught?", risk, ["Caught", "Still ahead"], PURSUIT.id)
    ) {
      return yield* beCaught(leg, meeting, PURSUIT.id);
    }
    const asking = {
      ...onCard(id, `chase${hexes}`, "Chase", "Does the chase go on?"),
      hint: `It does on ${facesOn(goesOnUpTo, die)}.`,
      rule: PURSUIT.id,
    };
    if (!(yield* chance(die, goesOnUpTo, ["Goes on", "Given up"], asking))) return getAway(leg, PURSUIT.id);
  }
}
