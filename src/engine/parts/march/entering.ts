import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { leavesSheet } from "../../hex/grid";
import { hexId, isSameHex, neighbour } from "../../hex/hex";
import { landOf } from "../../hex/land";
import type { Direction } from "../../hex/schema";
import { type Stride, strideFrom } from "../../hex/stride";
import { gridOf } from "../../world/world";
import { findBearings, positionsOf } from "../lost/bearings";
import { eyeOpener, realise } from "../lost/lost";
import { type Course, giveUpCourse, placeName } from "./course";
import { addGround, askGround, type NewGround } from "./newGround";
import { tellOfPlace } from "./places";

// For a system that plays one hex at a time, and doesn't plot the day's march first.

export function setCourse(leg: Leg, course: Course): void {
  leg.setJourney({ course });
}

/** Says why the party can't keep its course, and drops it. */
export function stopMarch(leg: Leg, why: string, rule: string, step: "point" | "lost" = "point"): false {
  leg.report(step, why, { rule });
  leg.happened(why);
  if (step === "point") giveUpCourse(leg);
  else setCourse(leg, "");
  return false;
}

/** What the referee has said that every blank hex is today. A leg is made afresh for each replay. */
const allDay: WeakMap<Leg, NewGround> = new WeakMap();

/** Asks what lies in a blank hex, unless the referee has answered for the whole day. */
export function* groundToday(leg: Leg, asking: Procedure<NewGround | null>): Procedure<NewGround | null> {
  const ground = allDay.get(leg) ?? (yield* asking);
  if (ground?.isAllDay) allDay.set(leg, ground);
  return ground;
}

/** Null if the next hex is blank, and the referee leaves it so. */
export function* strideToward(leg: Leg, direction: Direction, mayAsk: boolean = true): Procedure<Stride | null> {
  const { at } = positionsOf(leg.world);
  const isBlank = landOf(leg.world).ground(neighbour(at, direction)) === 0;
  if (isBlank && leavesSheet(gridOf(leg.world), at, neighbour(at, direction))) allDay.delete(leg);
  const ground = isBlank && mayAsk && (yield* groundToday(leg, askGround(leg, at, direction, false)));
  if (ground) addGround(leg, at, direction, ground);
  return strideFrom(landOf(leg.world), at, direction);
}

/** Lets a lost party learn what it can from the hex just entered. Gives the news, if there is any. */
export function openEyes(leg: Leg, ifFound: string, mapsAround?: boolean): string | null {
  const opener = eyeOpener(leg.world);
  if (!opener) return null;
  if (opener === "a missing place") {
    leg.tell(`By your map ${placeName(leg.world, positionsOf(leg.world).believed)} should be here, and it is not.`);
    realise(leg);
    return "They realise that they are lost";
  }
  leg.move((world) => findBearings(world, mapsAround));
  leg.tell(ifFound);
  return "They know where they are again";
}

/** Adds the hex just entered to the day's trail, and tells of any place there. */
export function* comeInto(leg: Leg, isNew: boolean): Procedure {
  const { at, believed } = positionsOf(leg.world);
  leg.pass(hexId(at), hexId(believed));
  yield* tellOfPlace(leg, at, isNew);
}

/** Ends the journey if the party believes that it is there. Gives the news, if it does. */
export function endJourney(leg: Leg): string | null {
  const { believed } = positionsOf(leg.world);
  if (!isSameHex(leg.party.journey.destination, believed) || leg.party.astray?.isRealised) return null;
  leg.setJourney({ destination: null, course: "" });
  return `Arrived: ${placeName(leg.world, believed)}`;
}
