import type { Leg } from "../../day/leg";
import { choose, type Procedure, roll, rollAmong } from "../../day/prompt";
import { directionName, firstDirection, makeHexNumber } from "../../hex/grid";
import { DIRECTIONS, isSameHex, neighbour, turned } from "../../hex/hex";
import { isSettlement, keyAt, landOf, mapTruly } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import { strideFrom } from "../../hex/stride";
import { terrainName } from "../../hex/terrain";
import { misdraw, positionsOf, stepBack, stepTo, stepToRetrace } from "../../parts/lost/bearings";
import { lostRoll, takeBearings } from "../../parts/lost/lost";
import { BEING_LOST } from "../../parts/lost/rules";
import { type Course, placeName } from "../../parts/march/course";
import { directionOf } from "../../parts/march/direction";
import { comeInto, endJourney, openEyes, setCourse, stopMarch, strideToward } from "../../parts/march/entering";
import { terrainAt } from "../../parts/march/meeting";
import { isNewTo } from "../../parts/march/places";
import { spokenName } from "../../parts/march/scenery";
import { barsWalkers } from "../../parts/march/travel";
import { facesEachWay, facesOn } from "../../rules/bands";
import { makeWorking } from "../../rules/working";
import { capitalised } from "../../words/words";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { WORK } from "./actions";
import { faceHazard, isBarredByHazard } from "./hazards";
import { chanceIn100, changeFindsHere, followUp, keep, type Moment } from "./moment";
import { say, wording } from "./prose";
import { CROSSING, HAZARD, HINTERLAND, ORIENTATION } from "./rules";
import { actionsDone, actionsToCross, foundHere, pathToward, reliefAt, taigaOf, way } from "./travel";
import { wayOut } from "./wayOut";

/** Sums of thirds and sixths must still come out even. */
const SLACK: number = 1e-9;

function isLed(course: Course): boolean {
  return course === "footpath" || course === "guide";
}

/** The direction that the party believes it is taking or, if it is at other work, will take next. */
export function meantBy(world: World, course: Course): Direction | undefined {
  const { outward, resumes } = taigaOf(world);
  if (isLed(course)) return wayOut(world) ?? (outward ? turned(firstDirection(gridOf(world)), outward - 1) : undefined);
  if (course in WORK) return resumes in WORK ? undefined : meantBy(world, resumes);
  return directionOf(world, way, course);
}

/** Goes back to the course that other work interrupted. */
export function resume(leg: Leg): void {
  if (leg.party.journey.course in WORK) setCourse(leg, taigaOf(leg.world).resumes);
}

function stop(leg: Leg, why: string, rule: string = CROSSING.id): false {
  leg.remember({ resumes: "" });
  return stopMarch(leg, why, rule);
}

function rollDirection(leg: Leg, id: string, question: string): Procedure<number> {
  const grid = gridOf(leg.world);
  const outcomes = DIRECTIONS.map((place) => ({
    from: place + 1,
    to: place + 1,
    text: capitalised(directionName(grid, turned(firstDirection(grid), place))),
  }));
  return roll("d6", { ...followUp({ id }, "way", question, CROSSING.id), outcomes });
}

/** A heading that the players have been given today isn't given again, and nor is a piece of scenery. */
function tellHeading(leg: Leg, course: Course, meant: Direction): void {
  if (leg.trialLuck) return;
  const isNews = (words: string): boolean => !leg.readAloud.some((passage) => passage.includes(words));
  const by = pathToward(leg.world, meant, course);
  const heading = course === "backtrack" ? "back along your tracks" : directionName(gridOf(leg.world), meant);
  const told = ` ${heading}${by ? ` by ${by}` : course === "guide" ? " behind your guide" : ""}.`;
  if (!isNews(told)) return;
  const scenery = wording(leg, "scenery");
  leg.tell(wording(leg, "setting out") + told, isNews(scenery) && scenery);
}

/** A party on the march is under way before anything happens to it. */
export function tellSettingOut(leg: Leg, course: Course): void {
  const meant = leg.trialLuck || (course in WORK && !isLed(course)) ? undefined : meantBy(leg.world, course);
  if (meant !== undefined && !isBarredByHazard(leg, meant)) tellHeading(leg, course, meant);
}

/** One action toward the next hex. */
export function* cross(leg: Leg, id: string, course: Course): Procedure {
  if (isLed(course) && meantBy(leg.world, course) === undefined)
    leg.remember({ outward: yield* rollDirection(leg, id, "Which way does it lead?") });
  const meant = meantBy(leg.world, course);
  if (meant === undefined) return void stop(leg, "They know of no way there");
  const passage = yield* faceHazard(leg, id, meant);
  if (passage === "turned") return void stop(leg, "They turn back from the hazard");
  const gained = passage === "free" || leg.figures(HAZARD).makesHeadway ? 1 : 0;

  const { at, believed } = positionsOf(leg.world);
  const toward = neighbour(believed, meant);
  const by = pathToward(leg.world, meant, course);
  const whole = actionsToCross(leg.world, reliefAt(leg.world, at), by);
  const { carried } = leg.party.journey;
  const share = Math.min(1, (carried && isSameHex(carried.toward, toward) ? carried.share : 0) + gained / whole.value);
  const isDone = share >= 1 - SLACK;
  // Headway made while going round a hazard is kept, so the party is out of the hex as soon as it is round.
  const isOut = isDone && !isBarredByHazard(leg, meant);
  if (!gained && !isOut) return;
  tellHeading(leg, course, meant);
  if (isOut) return void (yield* leave(leg, id, course, meant));
  leg.setJourney({ carried: { toward, share } });
  const text = `${actionsDone(share, whole.value)} of ${whole.value} actions to the next hex${isDone ? ", once past the hazard" : ""}`;
  const earlier = leg.lines.findLast(({ label }) => label === "Headway");
  if (earlier) earlier.isDetail = true;
  leg.report("point", text, { label: "Headway", rule: CROSSING.id, working: makeWorking(whole) });
}

/** "Next hex": a party on its way goes over early, one that is casting about may stray over, and one in camp stays. */
export function* comeToTheEdge(leg: Leg, moment: Moment): Procedure<boolean> {
  const { id } = moment;
  const { course } = leg.party.journey;
  const planned = meantBy(leg.world, course);
  const isCastingAbout = moment.course === "search" || moment.course === "trail";
  if (["rest", "halt", "fish", "gather", "reorient"].includes(moment.course)) {
    leg.conclude(id, "Next hex, but they are staying put");
    say(leg, "edge");
    return false;
  }
  const meant =
    planned ?? turned(firstDirection(gridOf(leg.world)), (yield* rollDirection(leg, id, "Which edge?")) - 1);
  if (isBarredByHazard(leg, meant)) {
    leg.conclude(id, "Next hex, but the hazard is in the way");
    return false;
  }
  if (!moment.isSought && (isCastingAbout || planned === undefined)) {
    const choice = yield* choose({
      ...followUp(
        moment,
        "over",
        `They are at the ${directionName(gridOf(leg.world), meant)} edge. Do they go over?`,
        CROSSING.id,
      ),
      label: "At the edge",
      options: [
        { value: "over", label: "Go over" },
        { value: "keep", label: "Keep to this hex" },
      ],
      suggested: isCastingAbout ? "over" : "keep",
      weight: "decision",
    });
    if (choice === "keep") return false;
  }
  say(leg, "short cut");
  yield* leave(leg, id, course in WORK && !isLed(course) ? taigaOf(leg.world).resumes : course, meant);
  return true;
}

/** Gives the error, in sixths of a turn, with which the party leaves its hex. */
function* rollVeer(leg: Leg, id: string, course: Course, meant: Direction): Procedure<number> {
  const by = strideFrom(landOf(leg.world), positionsOf(leg.world).at, meant)?.by;
  const whySure =
    (by && `On a ${by}`) ||
    (isLed(course) && WORK[course]) ||
    (taigaOf(leg.world).hasGuide && "They have a guide") ||
    (course === "backtrack" && "Following their own tracks") ||
    (foundHere(leg.world, "orientation") && "They have their orientation");
  if (whySure) {
    leg.skip("lost", whySure, ORIENTATION.id);
    return 0;
  }
  const { sides, veerFaces: wanted } = leg.figures(ORIENTATION);
  const veerFaces = facesEachWay(wanted, sides);
  const outcomes = [
    { from: 1, to: veerFaces, text: "They veer left", sixths: -1 },
    { from: veerFaces + 1, to: veerFaces * 2, text: "They veer right", sixths: 1 },
    { from: veerFaces * 2 + 1, to: sides, text: "They keep their way", sixths: 0 },
  ].filter(({ from, to }) => from <= to);
  const hint = `No orientation in this hex: they veer on ${facesOn(veerFaces * 2, sides)}.`;
  return (yield* rollAmong(`d${sides}`, outcomes, {
    ...lostRoll(`${id}.lost`, "Lost", "Do they lose their way?", ORIENTATION.id),
    hint,
  })).sixths;
}

function* leave(leg: Leg, id: string, course: Course, meant: Direction): Procedure<boolean> {
  const veer = yield* rollVeer(leg, id, course, meant);
  const flank = veer !== 0 && (yield* strideToward(leg, turned(meant, veer), gridOf(leg.world).isOnPaper));
  const direction = flank && !barsWalkers(flank) ? turned(meant, veer) : meant;
  const [truly, supposedly] = [direction, meant].map((each) => directionName(gridOf(leg.world), each));
  leg.hasStrayed ||= direction !== meant;
  if (veer)
    leg.conclude(
      `${id}.lost`,
      direction === meant ? "They would veer, but there is no way through" : `Lost: ${truly}, not ${supposedly}`,
    );
  const stride = yield* strideToward(leg, direction);
  if (!stride) return stop(leg, "Stopped at the edge of the map");
  const { at, believed } = positionsOf(leg.world);
  const [to, toward] = [neighbour(at, direction), neighbour(believed, meant)];
  const barred = barsWalkers(stride);
  if (barred && "barred" in barred) {
    leg.move((world) => (leg.party.astray ? misdraw(world, to, toward, true) : mapTruly(world, to, "glimpsed")));
    leg.tell(`${capitalised(spokenName(stride.terrain))} lies across your way.`);
    return stop(leg, barred.barred);
  }
  const isNew = isNewTo(leg, to);
  const isRetracing = course === "backtrack" && isSameHex(stepToRetrace(leg.world)?.from, to);
  const believedTo = leg.figures(BEING_LOST).isOpen ? to : toward;
  leg.move((world) => {
    if (isRetracing) stepBack(world);
    else stepTo(world, to, believedTo);
    partyOf(world).journey.carried = null;
  });
  leg.remember({ owed: 0 });
  for (const line of leg.lines) if (line.label === "Headway") line.isDetail = true;
  leg.report("point", `Into ${makeHexNumber(gridOf(leg.world), to)}, ${terrainName(stride.terrain).toLowerCase()}`, {
    rule: CROSSING.id,
    secret: true,
  });
  const ground = spokenName(stride.terrain);
  if (ground === spokenName(terrainAt(leg.world, at))) say(leg, "more of the same");
  else leg.tell(`${wording(leg, "entering")} ${ground}.`);
  yield* arrive(leg, id, course, isNew);
  return true;
}

function* arrive(leg: Leg, id: string, course: Course, isNew: boolean): Procedure {
  const news = openEyes(leg, "Here you can put a finger on the map and be sure of it.");
  if (news) stop(leg, news, BEING_LOST.id);
  yield* comeInto(leg, isNew);
  if (isLed(course) && isCivilised(leg.world, positionsOf(leg.world).at))
    stop(leg, "Out of the wilderness", HINTERLAND.id);
  else if (course === "footpath") yield* checkFootpath(leg, id);
  const arrival = endJourney(leg);
  if (arrival) stop(leg, arrival);
}

/** Where the map has no settlement to make for, any peopled hex will do. */
function isCivilised(world: World, hex: Hex): boolean {
  return (
    isSettlement(keyAt(world, hex)) ||
    (wayOut(world) === undefined && terrainAt(world, hex).population !== "wilderness")
  );
}

function* checkFootpath(leg: Leg, id: string): Procedure {
  const asking = { ...followUp({ id }, "pathEnds", "Does the footpath end?", HINTERLAND.id), follows: false };
  if (yield* chanceIn100(leg.figures(HINTERLAND).pathEnds, ["The footpath ends", "The footpath goes on"], asking)) {
    leg.tell("The path narrows, wavers, and stops.");
    leg.happened("The footpath ends");
    resume(leg);
    return;
  }
  if (!foundHere(leg.world, "footpath")) keep(leg, { id: "" }, "footpath", "Footpath");
  changeFindsHere(leg, (finds) => Object.assign(finds, { isHinterland: true }));
}

export function* reorient(leg: Leg, id: string): Procedure {
  const isFound = yield* takeBearings(leg, `${id}.bearings`);
  const here = placeName(leg.world, positionsOf(leg.world).believed);
  leg.tell(
    "You climb the highest thing in sight.",
    isFound ? `From the top it is clear: this is ${here}.` : "It shows you more of the same.",
  );
  if (isFound) stop(leg, "They find their bearings", BEING_LOST.id);
}
