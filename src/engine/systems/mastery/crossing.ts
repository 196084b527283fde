import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { directionName, makeHexNumber } from "../../hex/grid";
import { directionTo, hexId, isSameHex, neighbour, turned } from "../../hex/hex";
import { landOf } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import { type Stride, strideFrom } from "../../hex/stride";
import { isMountainous, terrainName } from "../../hex/terrain";
import { hoursToCross, terrainHere } from "../../parts/bushcraft/country";
import { findBearings, misdraw, positionsOf, stepBack, stepTo, stepToRetrace } from "../../parts/lost/bearings";
import { eyeOpener, realise } from "../../parts/lost/lost";
import { BEING_LOST } from "../../parts/lost/rules";
import { type Course, headingOf, placeName } from "../../parts/march/course";
import { addGround, askGround } from "../../parts/march/newGround";
import { isNewTo, tellOfPlace } from "../../parts/march/places";
import { planRoute } from "../../parts/march/routes";
import { HOUR, makeSpan, makeTime } from "../../parts/weather/sky";
import { makeWorking, workOut } from "../../rules/working";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { passTime } from "./clock";
import { happenings } from "./later";
import { checkLost } from "./lost";
import { LOST, TIME } from "./rules";
import { masteryOf, way } from "./travel";

/** The direction that the party believes it is taking. */
export function meantBy(world: World, course: Course): Direction | undefined {
  const { destination, carried } = partyOf(world).journey;
  const { believed } = positionsOf(world);
  const step = course === "backtrack" ? stepToRetrace(world) : undefined;
  if (step) return directionTo(step.to, step.from);
  if (course !== "route" || !destination) return headingOf(course);
  // A crossing that is under way is finished, even if the mud has made another look better.
  return (carried && directionTo(believed, carried.toward)) ?? planRoute(world, way, destination)?.steps[0]?.direction;
}

function dropCourse(leg: Leg): void {
  leg.changeParty(({ journey }) => {
    journey.course = "";
  });
}

function* strideToward(leg: Leg, direction: Direction): Procedure<Stride | null> {
  const { at } = positionsOf(leg.world);
  if (landOf(leg.world).ground(neighbour(at, direction)) === 0) {
    const ground = yield* askGround(leg, at, direction, false);
    if (ground) addGround(leg, at, direction, ground);
  }
  return strideFrom(landOf(leg.world), at, direction);
}

/** Makes for the next hex until it is reached, the deadline comes or something intervenes. True if it is reached. */
export function* cross(leg: Leg, id: string, course: Course, deadline: number): Procedure<boolean> {
  const meant = meantBy(leg.world, course);
  if (meant === undefined) return stop(leg, "They know of no way there");
  const { at, believed } = positionsOf(leg.world);
  const retraced = course === "backtrack" ? stepToRetrace(leg.world) : undefined;
  const toward = retraced?.believedFrom ?? neighbour(believed, meant);
  const { carried } = leg.party.journey;
  const shareDone = carried && isSameHex(carried.toward, toward) ? carried.share : 0;
  const standingError = leg.party.astray || shareDone > 0 ? masteryOf(leg.world).error : 0;

  const wasCircling = masteryOf(leg.world).circlesIn === hexId(at);
  // Circles are told as any other march is, since the party doesn't know.
  const tellSettingOff = (by?: string | null): void =>
    leg.tell(
      `You ${shareDone > 0 || wasCircling ? "go on" : "set off"} ${directionName(gridOf(leg.world), meant)}${by ? ` by ${by}` : ""}.`,
    );

  let direction = retraced ? meant : turned(meant, standingError);
  let stride = yield* strideToward(leg, direction);
  if (stride && !("barred" in way.pace(leg.world).going(stride)) && shareDone === 0 && !retraced) {
    const owed = wasCircling && !stride.by ? masteryOf(leg.world).circlesLeft : 0;
    const taken = owed > 0 ? "circles" : yield* checkLost(leg, `${id}.lost`, direction, stride);
    if (taken === "circles") {
      tellSettingOff(stride.by);
      return yield* walkInCircles(leg, deadline, owed);
    }
    direction = taken;
    stride = yield* strideToward(leg, direction);
  }
  if (!stride) return stop(leg, "Stopped at the edge of the map");
  const going = way.pace(leg.world).going(stride);
  if ("barred" in going) {
    if (leg.party.astray) leg.change((world) => misdraw(world, neighbour(at, direction), toward, true));
    leg.tell("The ground ahead is more than you can cross.");
    return stop(leg, going.barred);
  }

  const whole = going.working.value * HOUR;
  const carry = (share: number): void =>
    leg.changeParty(({ journey }) => {
      journey.carried = share < 1 ? { toward, share } : null;
    });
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
    yield* happenings.get().ford(leg, `${id}.river`, stride.crossing === "ford");
  const to = neighbour(at, direction);
  leg.report(
    "point",
    `${makeTime(leg.party.minutes)}: ${terrainName(stride.terrain).toLowerCase()}, ${makeHexNumber(gridOf(leg.world), to)}`,
    remark,
  );
  carry(1);
  yield* enter(leg, to, retraced ? null : toward);
  return true;
}

function stop(leg: Leg, why: string): false {
  leg.report("point", why, { rule: TIME.id });
  leg.happened(why);
  dropCourse(leg);
  return false;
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
  const opener = eyeOpener(leg.world);
  if (opener === "a missing place") {
    leg.tell(`By your map ${placeName(leg.world, positionsOf(leg.world).believed)} should be here, and it is not.`);
    realise(leg);
  } else if (opener) {
    leg.move((world) => findBearings(world, false));
    leg.tell(
      believedTo
        ? "This is not where you thought you were, but now you know where it is."
        : "At last the ground agrees with your map.",
    );
  }
  if (opener) {
    leg.report(
      "lost",
      opener === "a missing place" ? "They realise that they are lost" : "They know where they are again",
      { rule: BEING_LOST.id },
    );
    leg.happened(opener === "a missing place" ? "They realise that they are lost" : "They find their bearings");
    dropCourse(leg);
  }
  const { believed } = positionsOf(leg.world);
  leg.pass(hexId(to), hexId(believed));
  yield* tellOfPlace(leg, to, isNew);
  if (!isSameHex(leg.party.journey.destination, believed) || leg.party.astray?.isRealised) return;
  leg.happened(`Arrived: ${placeName(leg.world, believed)}`);
  leg.changeParty(({ journey }) => Object.assign(journey, { destination: null, course: "" }));
}
