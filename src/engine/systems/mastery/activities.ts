import type { Leg } from "../../day/leg";
import { choose, type Option, type Procedure } from "../../day/prompt";
import { hexId } from "../../hex/hex";
import { isMountainous, isWooded } from "../../hex/terrain";
import { terrainHere } from "../../parts/bushcraft/country";
import { MISHAPS } from "../../parts/bushcraft/rules";
import { askShift, isWork, taskOptions, work } from "../../parts/bushcraft/work";
import { positionsOf } from "../../parts/lost/bearings";
import { realise, takeBearings } from "../../parts/lost/lost";
import { placeName } from "../../parts/march/course";
import { HOUR, isNight, makeSpan, sunOn } from "../../parts/weather/sky";
import { passTime } from "./clock";
import { rollStalker } from "./encounters";
import { tellHorizon } from "./horizon";
import { CLIMBING, LOST, SIGHT } from "./rules";
import { ascentLeft, heightOf } from "./sight";
import { masteryOf } from "./travel";

function otherOptions(leg: Leg, hoursToWait: number): Option[] {
  const { world, party } = leg;
  const isDark = isNight(world, party.minutes);
  const options: (Option | false)[] = [
    { value: "wait", label: "Wait", detail: `${hoursToWait} h, as in camp` },
    isWooded(terrainHere(world)) && {
      value: "tree",
      label: "Climb a tree",
      detail: `${leg.figures(SIGHT).treeHours} h, to see out`,
    },
    ascentLeft(world) > 0 && {
      value: "ascend",
      label: "Climb to the top",
      detail: `${makeSpan(ascentLeft(world))}, to see far`,
    },
    !isDark && {
      value: "compass",
      label: "Solar compass",
      detail: `${leg.figures(LOST).compassHours} h, to find north`,
    },
    { value: "star", label: "North star", detail: isDark ? "At once" : "Wait for nightfall" },
    { value: "nothing", label: "Never mind" },
  ];
  return options.filter((option) => option !== false);
}

/** Asks what the party does in its hex, and does it. True if that was effort, and so not rest. */
export function* doSomethingHere(leg: Leg, id: string): Procedure<boolean> {
  const shift = yield* askShift(leg, id);
  const choice = yield* choose({
    id,
    group: id,
    step: "course",
    label: "Activity",
    question: "What do they do here?",
    rule: MISHAPS.id,
    layout: "tiles",
    options: [...taskOptions(leg, shift), ...otherOptions(leg, shift.hours ?? 1)],
    suggested: "wait",
    weight: "decision",
  });
  const spend = (hours: number, doing: "working" | "camping"): Procedure<number> =>
    passTime(leg, { minutes: hours * HOUR, doing });
  if (isWork(choice)) {
    const host = {
      *passAnHour(): Procedure<boolean> {
        return (yield* spend(1, "working")) === HOUR;
      },
      rollStalker: (stalkerId: string) => rollStalker(leg, stalkerId),
    };
    yield* work(leg, host, id, choice, shift);
  } else if (choice === "wait") {
    yield* spend(shift.hours ?? 1, "camping");
    leg.tell("You stop, and wait.");
  } else if (choice === "tree") {
    yield* spend(leg.figures(SIGHT).treeHours, "working");
    leg.remember({ isUpATree: true });
    tellHorizon(leg);
  } else if (choice === "ascend") yield* ascend(leg);
  else if (choice !== "nothing") {
    const untilDark = Math.max(0, sunOn(leg.world, leg.day)[1] - leg.party.minutes) / HOUR;
    yield* spend(choice === "star" ? untilDark : leg.figures(LOST).compassHours, "camping");
    findNorth(leg, choice === "star" ? "The north star" : "The shadow of a stick");
  }
  return isWork(choice) || choice === "ascend";
}

function* ascend(leg: Leg): Procedure {
  const terrain = terrainHere(leg.world);
  const [left, sunset] = [ascentLeft(leg.world), sunOn(leg.world, leg.day)[1]];
  const deadline = leg.party.minutes < sunset ? sunset : undefined;
  const done = yield* passTime(leg, {
    minutes: left,
    doing: "travelling",
    deadline,
    slope: isMountainous(terrain) ? "ascent" : undefined,
  });
  leg.remember({ summit: hexId(positionsOf(leg.world).at), climbed: heightOf(terrain).ascent * HOUR - left + done });
  leg.report("point", done < left ? `${makeSpan(left - done)} short of the top` : "They reach the top", {
    rule: CLIMBING.id,
  });
  if (done < left) leg.tell("You climb, and the top is still above you.");
  else tellHorizon(leg);
}

/** It puts the party's north right, but doesn't tell it where it is. */
function findNorth(leg: Leg, how: string): void {
  const wasWrong = masteryOf(leg.world).error !== 0;
  leg.remember({ error: 0 });
  leg.report("lost", wasWrong ? "They find north, and it is not where they thought" : "North is where they thought", {
    rule: LOST.id,
  });
  leg.tell(
    wasWrong
      ? `${how} shows that north is not where you thought. You have been walking astray.`
      : `${how} agrees with your reckoning.`,
  );
  if (!wasWrong) return;
  realise(leg);
  leg.changeParty(({ journey }) => Object.assign(journey, { carried: null, course: "" }));
  leg.happened("They realise that they are lost");
}

export function* reorient(leg: Leg, id: string): Procedure {
  yield* passTime(leg, { minutes: leg.figures(LOST).bearingsHours * HOUR, doing: "working" });
  if (!(yield* takeBearings(leg, id)))
    return leg.tell("You take sightings and pore over the map, and none of it fits.");
  leg.tell(
    `You take sightings until it comes clear: you are at ${placeName(leg.world, positionsOf(leg.world).believed)}.`,
  );
  leg.happened("They find their bearings");
}
