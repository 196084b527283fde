import type { Leg } from "../../day/leg";
import { choose, type Procedure, roll } from "../../day/prompt";
import { directionName, makeHexNumber } from "../../hex/grid";
import { neighbour, turned } from "../../hex/hex";
import { landOf } from "../../hex/land";
import { strideFrom } from "../../hex/stride";
import type { Numbers } from "../../rules/bands";
import type { Rule } from "../../rules/rule";
import { makeWorking, plus, type Working, workOut } from "../../rules/working";
import { capitalised } from "../../words/words";
import { gridOf } from "../../world/world";
import {
  askHowItEnds,
  ENDING_OPTIONS,
  type Meeting,
  onCard,
  type Surprise,
  sideWithSurprise,
} from "../encounters/encounter";
import { findBearings, positionsOf, stepTo } from "../lost/bearings";
import { eyeOpener } from "../lost/lost";
import { rollDirection } from "./compass";
import { addGround, askGround } from "./newGround";
import { isNewTo, tellOfPlace } from "./places";
import { FLIGHT } from "./rules";
import { spokenName } from "./scenery";
import type { Travel } from "./travel";
import { paceOf } from "./travel";

export type Faster = "party" | "neither" | "pursuers";

/** A person on foot, for a creature whose table gives it no speed. */
const WALKING_SPEED: number = 12;

/** Suggests the side that is at least `margin` times as fast as the other, or simply faster. */
export function askWhoIsFaster(
  { id, foe }: Pick<Meeting, "id" | "foe">,
  partySpeed: number,
  margin: number = 1,
): Procedure<Faster> {
  const foeSpeed = foe.speed ?? WALKING_SPEED;
  const outruns = (a: number, b: number): boolean => a > b && a >= b * margin;
  const label = margin > 1 ? "Who is twice as fast" : "Who is faster";
  return choose<Faster>({
    id: `${id}.faster${margin}`,
    step: "encounter",
    group: id,
    label,
    question: label,
    rule: FLIGHT.id,
    options: (["party", "neither", "pursuers"] as const).map((value) => ({
      value,
      label: value === "pursuers" ? "The others" : capitalised(value),
    })),
    suggested: outruns(partySpeed, foeSpeed) ? "party" : outruns(foeSpeed, partySpeed) ? "pursuers" : "neither",
    weight: "setting",
  });
}

/** Where a side with surprise always escapes, and a surprised one never does. */
export function oddsBySurprise(surprise: Surprise): Working | null {
  const side = sideWithSurprise(surprise);
  return side && workOut("%", side === "party" ? plus(100, "they have surprise") : plus(0, "they are surprised"));
}

/** The row of an evasion table for this many fleeing. The last row has no limit. */
export function evasionRow<Row extends Numbers>(leg: Leg, rows: Rule<Row>[], people: number): Row {
  return rows.map((row) => leg.figures(row)).find(({ upTo = Infinity }) => people <= upTo) as Row;
}

export function makeOdds(odds: Working): string {
  const reason = capitalised(makeWorking(odds).replace(/^.*?%(:| =) /, ""));
  return `If they flee: ${Math.max(0, Math.min(100, odds.value))}% to evade. ${reason}.`;
}

/** A d100 at or under `percent`. A certain result needs no roll. */
export function* percentile(
  id: string,
  part: string,
  label: string,
  question: string,
  percent: Working | number,
  [hit, miss]: [string, string],
  rule: string,
): Procedure<boolean> {
  const value = typeof percent === "number" ? percent : percent.value;
  if (value <= 0 || value >= 100) return value > 0;
  const outcomes = [
    { from: 1, to: value, text: hit },
    { from: value + 1, to: 100, text: miss },
  ];
  const working = typeof percent === "number" ? undefined : makeWorking(percent);
  const asking = {
    ...onCard(id, part, label, question),
    hint: working ? undefined : `On ${value} or under.`,
    working,
    rule,
    outcomes,
  };
  // The roll that decides an escape is the one that the table wants to watch.
  return (yield* roll("d100", { ...asking, follows: working === undefined })) <= value;
}

/** Runs one hex. False if the party is hemmed in. */
export function* fleeAHex(leg: Leg, travel: Travel, id: string, part: string, rule: string): Procedure<boolean> {
  const rolled = yield* rollDirection(leg, { ...onCard(id, part, "Flees", "Which way do they run?"), rule });
  for (const direction of [0, 1, -1, 2, -2, 3].map((sixths) => turned(rolled, sixths))) {
    const { at, believed } = positionsOf(leg.world);
    const to = neighbour(at, direction);
    if (gridOf(leg.world).isOnPaper && landOf(leg.world).ground(to) === 0) {
      const ground = yield* askGround(leg, at, direction, travel.readsPopulation === true, true);
      if (ground) addGround(leg, at, direction, ground);
    }
    const stride = strideFrom(landOf(leg.world), at, direction);
    if (!stride || "barred" in paceOf(leg.world, travel).going(stride)) continue;

    const isNew = isNewTo(leg, to);
    leg.passHere();
    leg.move((world) => stepTo(world, to, neighbour(believed, direction)));
    leg.setJourney({ carried: null });
    const isRecognised = ["known ground", "a settlement"].includes(eyeOpener(leg.world) ?? "");
    if (isRecognised) leg.move(findBearings);
    leg.passHere();
    const [way, ground] = [directionName(gridOf(leg.world), direction), spokenName(stride.terrain)];
    leg.tell(
      `You run ${way} for miles, and end up in ${ground}.`,
      isRecognised && "At least you now know where you are.",
    );
    yield* tellOfPlace(leg, to, isNew);
    leg.report("encounter", `Fled ${way} to ${makeHexNumber(gridOf(leg.world), to)}`, { secret: true, rule });
    return true;
  }
  leg.report("encounter", "Hemmed in, with nowhere to run", { rule });
  return false;
}

export function getAway(leg: Leg, rule: string, working?: Working): void {
  leg.report("encounter", "They get away", { rule, working: working && makeWorking(working) });
  leg.tell(
    leg.phrase("away", [
      "You look back, and nothing is following.",
      "You lie still until you are sure: you have got away.",
      "The sounds behind you fade, and don’t come back.",
    ]),
  );
}

export function* beCaught(leg: Leg, meeting: Meeting, rule: string, working?: Working): Procedure {
  leg.report("encounter", "They are caught", { rule, working: working && makeWorking(working) });
  leg.tell("It is no good: you can’t get away.");
  const options = ENDING_OPTIONS.filter(({ value }) => value === "fought" || value === "talked");
  yield* askHowItEnds(meeting, { options, part: "caught", question: "Caught. How does it end?" });
}
