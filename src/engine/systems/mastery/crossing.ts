import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { directionName, makeHexNumber } from "../../hex/grid";
import { hexId, isSameHex, neighbour, turned } from "../../hex/hex";
import type { Hex } from "../../hex/schema";
import { isMountainous, terrainName } from "../../hex/terrain";
import { hoursToCross, terrainHere } from "../../parts/bushcraft/country";
import { misdraw, positionsOf, stepBack, stepTo, stepToRetrace } from "../../parts/lost/bearings";
import { BEING_LOST } from "../../parts/lost/rules";
import type { Course } from "../../parts/march/course";
import { comeInto, endJourney, openEyes, stopMarch, strideToward } from "../../parts/march/entering";
import { isNewTo } from "../../parts/march/places";
import { paceOf, shareToward } from "../../parts/march/travel";
import { HOUR, makeSpan, makeTime } from "../../parts/weather/sky";
import { makeWorking, workOut } from "../../rules/working";
import { gridOf } from "../../world/world";
import { passTime } from "./clock";
import { ford } from "./fording";
import { checkLost } from "./lost";
import { LOST, TIME } from "./rules";
import { masteryOf, meantBy, way } from "./travel";

/** A heading that the players have just been given isn't given again. */
function tellHeading(leg: Leg, heading: string, isResumed: boolean): void {
  const last = leg.readAloud.findLast((passage) => /^You (set off|go on|follow your own) /.test(passage));
  if (!last?.endsWith(` ${heading}.`)) leg.tell(`You ${last || isResumed ? "go on" : "set off"} ${heading}.`);
}

/** Makes for the next hex until it is reached, the deadline comes or something intervenes. True if it is reached. */
export function* cross(leg: Leg, id: string, course: Course, deadline: number): Procedure<boolean> {
  const meant = meantBy(leg.world, course);
  if (meant === undefined) return stopMarch(leg, "They know of no way there", TIME.id);
  const { at, believed } = positionsOf(leg.world);
  const { restIn, restLeft } = masteryOf(leg.world);
  if (restIn === hexId(at) && restLeft > 0) {
    const isDone = yield* walkTheRest(leg, restLeft, deadline);
    if (!isDone || leg.party.minutes >= deadline || !isSameHex(at, leg.party.position.hex)) return false;
  }
  const retraced = course === "backtrack" ? stepToRetrace(leg.world) : undefined;
  const toward = retraced?.believedFrom ?? neighbour(believed, meant);

  const shareDone = shareToward(leg.party, toward);
  const standingError = leg.party.astray || shareDone > 0 ? masteryOf(leg.world).error : 0;

  const wasCircling = masteryOf(leg.world).circlesIn === hexId(at);
  // Circles are told as any other march is, since the party doesn't know.
  const tellSettingOff = (by?: string | null): void =>
    tellHeading(leg, directionName(gridOf(leg.world), meant) + (by ? ` by ${by}` : ""), shareDone > 0 || wasCircling);

  let direction = retraced ? meant : turned(meant, standingError);
  let stride = yield* strideToward(leg, direction);
  if (stride && !("barred" in paceOf(leg.world, way).going(stride)) && shareDone === 0 && !retraced) {
    const owed = wasCircling && !stride.by ? masteryOf(leg.world).circlesLeft : 0;
    const taken = owed > 0 ? "circles" : yield* checkLost(leg, `${id}.lost`, direction, stride);
    if (taken === "circles") {
      tellSettingOff(stride.by);
      return yield* walkInCircles(leg, deadline, owed);
    }
    direction = taken;
    stride = yield* strideToward(leg, direction);
  }
  if (!stride) return stopMarch(leg, "Stopped at the edge of the map", TIME.id);
  const going = paceOf(leg.world, way).going(stride);
  if ("barred" in going) {
    if (leg.party.astray) leg.move((world) => misdraw(world, neighbour(at, direction), toward, true));
    leg.tell("The ground ahead is more than you can cross.");
    return stopMarch(leg, going.barred, TIME.id);
  }

  const { entersHalfway } = leg.figures(TIME);
  const whole = (going.working.value * HOUR) / (entersHalfway ? 2 : 1);
  const carry = (share: number): void => leg.setJourney({ carried: share < 1 ? { toward, share } : null });
  leg.remember({ summit: "", circlesIn: "", ...(!retraced && { error: turned(direction, -meant) }) });
  carry(Math.max(shareDone, Number.EPSILON));
  if (retraced) leg.tell("You follow your own tracks back.");
  else tellSettingOff(stride.by);
  const minutes = Math.max(10, Math.round((whole * (1 - shareDone)) / 10) * 10);
  const done = yield* passTime(leg, {
    minutes,
    doing: "travelling",
    deadline,
    slope: isMountainous(stride.terrain) ? "crossing" : undefined,
  });
  // The referee may have moved the party by hand on the way.
  if (!isSameHex(at, leg.party.position.hex)) return true;
  const remark = { rule: TIME.id, working: makeWorking(going.working), secret: true };
  if (done < minutes) {
    carry((whole - minutes + done) / whole);
    leg.report("point", `${makeTime(leg.party.minutes)}: ${makeSpan(minutes - done)} short of the next hex`, remark);
    return false;
  }
  if (stride.crossing === "open water" || stride.crossing === "ford")
    yield* ford(leg, `${id}.river`, stride.crossing === "ford");
  const to = neighbour(at, direction);
  leg.report(
    "point",
    `${makeTime(leg.party.minutes)}: ${terrainName(stride.terrain).toLowerCase()}, ${makeHexNumber(gridOf(leg.world), to)}`,
    remark,
  );
  carry(1);
  yield* enter(leg, to, retraced ? null : toward);
  if (entersHalfway) yield* walkTheRest(leg, whole, deadline);
  return true;
}

/** The second half of a crossing, in the hex entered. What is left undone is walked when the party next sets out. */
function* walkTheRest(leg: Leg, minutes: number, deadline: number): Procedure<boolean> {
  const restIn = hexId(positionsOf(leg.world).at);
  const slope = isMountainous(terrainHere(leg.world)) ? "crossing" : undefined;
  const restLeft = minutes - (yield* passTime(leg, { minutes, doing: "travelling", deadline, slope }));
  leg.remember({ restIn, restLeft });
  const left = restLeft > 0 ? `${makeSpan(restLeft)} of the crossing still to walk` : "the crossing is done";
  leg.report("point", `${makeTime(leg.party.minutes)}: ${left}`, { rule: TIME.id, secret: true });
  return restLeft === 0;
}

/** What the day has no room for is walked when the party next sets out. */
function* walkInCircles(leg: Leg, deadline: number, owed: number): Procedure<false> {
  const crossing = workOut("h", ...hoursToCross(leg.world, terrainHere(leg.world))).value * HOUR;
  const minutes = owed || Math.ceil((crossing * leg.figures(LOST).circlesPercent) / 1000) * 10;
  const circlesIn = hexId(positionsOf(leg.world).at);
  const done = yield* passTime(leg, { minutes, doing: "travelling", deadline });
  leg.remember({ circlesIn, circlesLeft: minutes - done });
  const more = done < minutes ? `, and ${makeSpan(minutes - done)} more when they go on` : "";
  leg.report("point", `${makeTime(leg.party.minutes)}: ${makeSpan(done)} in circles${more}`, {
    rule: LOST.id,
    secret: true,
  });
  return false;
}

/** `believedTo` is null when the party is following its tracks back. */
function* enter(leg: Leg, to: Hex, believedTo: Hex | null): Procedure {
  const isNew = isNewTo(leg, to);
  const { isOpen } = leg.figures(BEING_LOST);
  leg.move((world) => (believedTo ? stepTo(world, to, isOpen ? to : believedTo, false) : stepBack(world)));
  const ifFound = believedTo
    ? "This is not where you thought you were, but now you know where it is."
    : "At last the ground agrees with your map.";
  const news = openEyes(leg, ifFound, false);
  if (news) stopMarch(leg, news, BEING_LOST.id, "lost");
  yield* comeInto(leg, isNew);
  const arrival = endJourney(leg);
  if (arrival) leg.happened(arrival);
}
