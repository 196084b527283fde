import type { Leg } from "../../day/leg";
import type { Region } from "../../parts/points/schema";
import { type Course, type Crossing, goalOf } from "./courses";

const EXPLORING: string[] = [
  "You leave camp with no path to follow, and cast about through #.",
  "You pick a bearing that you haven’t tried, and push into #.",
  "Packs on, you spread out and quarter another stretch of #.",
  "You take whatever way looks open, deeper into #.",
  "There is more of # to see, and you go looking for it.",
  "You work your way through #, stopping often to look and listen.",
  "You strike off into a part of # that is blank on your map.",
  "You leave yesterday’s ground behind, and try another corner of #.",
  "A coin is tossed, and sends you further into #.",
  "You comb # in long zigzags, keeping each other in sight.",
  "The map of # has a gap in it, and you set out to fill it.",
];

const CROSSING: Record<Course["path"], string[]> = {
  none: [
    "You make your own way toward #, marking it as you go.",
    "No path runs to #, so you take turns at the front and break one.",
    "You hold a line for # as well as the ground allows.",
    "Every yard toward # has to be found first and walked second.",
    "You scout ahead, come back for the packs, and gain a little on #.",
  ],
  trail: [
    "You follow the trail toward # in single file.",
    "The trail to # is narrow, but it knows where it is going.",
    "You go from one old trail mark to the next, bound for #.",
    "You keep to the trail and make steady time toward #.",
    "Other feet have worn the way to #, and you add yours.",
  ],
  road: [
    "You take the road for #, two abreast.",
    "The road to # is easy on the legs, and you step out.",
    "You swing along between the ruts toward #.",
    "With a road underfoot, # comes closer by the hour.",
  ],
};

const ASTRAY: string[] = [
  "Hours in, you come on a line of bootprints, and they are yours.",
  "The way you chose narrows to nothing, and it is a long walk back to try another.",
  "Nothing lines up with your bearing. It takes hours of casting about to put it right.",
  "You pass the same landmark twice, from different sides, and much of the day is gone.",
  "An argument about the way is settled by trying both. Neither was right.",
  "The ground keeps turning you aside, and after hours of it you have gained nothing.",
  "You follow a promising line for hours before you admit that it bends the wrong way.",
  "A short cut costs you half the day.",
  "Each of you thought that someone else was keeping the bearing.",
];

const HALTS: string[][] = [
  [
    "Late in the morning, you stop.",
    "Before noon, the one in front holds up a hand.",
    "The morning brings a find.",
    "Toward midday, you halt.",
    "You have not been out long.",
    "The dew is hardly off when you come on something.",
    "A few miles on, the file bunches up.",
    "You are just getting into your stride.",
    "An hour short of noon, someone points.",
    "The sun is still climbing.",
    "Your first halt is not for rest.",
  ],
  [
    "In the afternoon, you pull up.",
    "The shadows have begun to lengthen.",
    "Late in the day, someone calls out.",
    "Toward evening, you halt.",
    "An hour or two of light is left.",
    "The sun is well over when you next stop.",
    "You are beginning to think about supper.",
    "Some hours after noon, the talk breaks off.",
    "The day has one more thing to show you.",
    "With the light turning yellow, you slow down.",
    "You almost walk past it.",
  ],
  ["It is full dark when you stop.", "Deep in the night, you raise your lanterns.", "Long after sunset, you halt."],
];

/** A point's name is a heading, and would not sit in a sentence by itself. */
function spokenGoal(course: Crossing): string {
  return "point" in course.to ? `the place marked “${goalOf(course)}”` : goalOf(course);
}

export function tellSettingOut(leg: Leg, here: Region, course: Course, isFirst: boolean): void {
  if (!isFirst) {
    leg.tell(
      course.kind === "explore" ? `You go on, to see more of ${here.name}.` : `You go on toward ${spokenGoal(course)}.`,
    );
    return;
  }
  const opening =
    course.kind === "explore"
      ? leg.phrase("exploring", EXPLORING).replace("#", () => here.name)
      : leg.phrase(course.path, CROSSING[course.path]).replace("#", () => spokenGoal(course));
  const isOutset = leg.day === 1;
  leg.tell(isOutset && here.aloud, opening, !isOutset && leg.phrase(here.id, here.scenery));
}

export function tellAstray(leg: Leg): void {
  leg.tell(leg.phrase("astray", ASTRAY));
}

export function haltIn(leg: Leg, watch: number): string {
  return leg.phrase(`halt${watch}`, HALTS[Math.min(watch, HALTS.length) - 1] ?? []);
}

export function tellArrival(leg: Leg, region: Region, course: Crossing, isNew: boolean): void {
  leg.tell(
    isNew ? `You come into ${region.name}.` : `You are back in ${region.name}.`,
    isNew && region.aloud,
    course.path === "none" && !course.isTurningBack && "Behind you runs a trail that you could follow again.",
  );
}
