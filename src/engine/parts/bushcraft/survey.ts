import type { Leg } from "../../day/leg";
import { type Procedure, roll } from "../../day/prompt";
import { keyAt, mapTruly, setKey } from "../../hex/land";
import { figuresOf } from "../../rules/rule";
import { over, plus, times, type Working, workOut } from "../../rules/working";
import type { World } from "../../world/schema";
import { positionsOf } from "../lost/bearings";
import { tellOfPlace } from "../march/places";
import { BLIND, sightLost } from "../weather/weather";
import { hoursToCross, knownHere, learnHere, terrainHere } from "./country";
import { SURVEY } from "./rules";

/** The percent of a hex that an hour's survey covers, starting at this time. */
export function surveyRate(world: World, minutes: number, groups: number): Working {
  const terrain = terrainHere(world);
  const { value: steps, terms } = sightLost(world, minutes, terrain);
  const { parts, sightDivides } = figuresOf(SURVEY, world.campaign.houseRules);
  const halfACrossing = workOut("h", ...hoursToCross(world, terrain)).value / 2;
  if (steps >= BLIND) return workOut("% an hour", plus(0, `no sight (${terms.map(({ label }) => label).join(", ")})`));
  return workOut(
    "% an hour",
    plus(100 / parts, `(1 part in ${parts})`),
    over(halfACrossing, "hours"),
    over(sightDivides ** steps, "poor sight"),
    times(groups, "groups"),
  );
}

export function percentSurveyed(world: World): number {
  return Math.floor(knownHere(world).surveyed * 100 + 1e-6);
}

/** Adds an hour's ground to the survey. What is hidden here has a secret roll, and is found when the survey reaches it. */
export function* surveyAnHour(leg: Leg, id: string, rate: Working): Procedure {
  const { at } = positionsOf(leg.world);
  const key = keyAt(leg.world, at);
  learnHere(leg, { surveyed: Math.min(1, knownHere(leg.world).surveyed + rate.value / 100) });
  if (!key || !(key.isHidden || (key.site === "lair" && !knownHere(leg.world).isFound))) return;
  const { areLairsHidden, rollsEachHour } = leg.figures(SURVEY);
  if ((rollsEachHour || knownHere(leg.world).foundAt === 0) && (key.isHidden || areLairsHidden)) {
    const asking = {
      id: `${id}.hidden`,
      step: "point",
      label: "Found at",
      question: "How well is it hidden?",
      unit: "% surveyed",
      rule: SURVEY.id,
    } as const;
    learnHere(leg, { foundAt: yield* roll("d100", { ...asking, secret: true, follows: true }) });
  }
  if (percentSurveyed(leg.world) < knownHere(leg.world).foundAt) return;
  learnHere(leg, { isFound: true });
  leg.change((world) => {
    setKey(world, at, { ...key, isHidden: false });
    if (!leg.party.astray) mapTruly(world, at, "trodden");
  });
  leg.tell(key.site === "lair" ? "The search leads you to a lair." : "The search turns something up.");
  yield* tellOfPlace(leg, at, true);
}
