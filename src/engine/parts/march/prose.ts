import type { Leg } from "../../day/leg";
import { directionName } from "../../hex/grid";
import { listed } from "../../words/words";
import { gridOf } from "../../world/world";
import { fitting } from "../prose";
import { wording } from "../wording/later";
import { spokenName } from "./scenery";
import type { Pace } from "./travel";
import type { HexEntered } from "./walk";
import { sightOn } from "./wayside";

// Nothing here may read the party's true position, or give a hex number.

const VERBS: Record<Pace["medium"], string[]> = {
  land: ["head", "set out", "make your way", "bear", "push", "strike out", "work your way"],
  water: ["cast off and go", "make way", "steer"],
  air: ["take wing and fly", "climb and bear", "ride the wind"],
};

const WADING: string[] = [
  "You cross a river, and are wet to the chest.",
  "You wade a river with the packs on your heads.",
  "A river has to be crossed, and it is colder than it looks.",
];

function wayOf({ stride }: HexEntered): string {
  return stride.by ? `by ${stride.by}` : stride.followsRiver ? "along the river" : "";
}

export function tellHexes(leg: Leg, hexes: HexEntered[], medium: Pace["medium"], isFirst: boolean): void {
  if (leg.trialLuck) return;
  const headings = hexes.map(({ heading }) =>
    heading === null ? "back along your tracks" : directionName(gridOf(leg.world), heading),
  );
  // Only changes are told, and a long day's are cut to the last few.
  const changes = (told: string[]): string[] => told.filter((each, place) => each !== told[place - 1]);
  const isRetracing = medium === "land" && hexes[0]?.heading === null;
  const verb = isRetracing ? "go" : isFirst ? leg.phrase(medium, VERBS[medium]) : "go on";
  const crossing = medium === "land" && hexes.find(({ stride }) => stride.crossing !== "none")?.stride.crossing;
  const names = [...new Set(hexes.map(({ stride }) => spokenName(stride.terrain)))].slice(-4);
  const grounds = names.map((name) => (name === "hills" && names.includes("wooded hills") ? "bare hills" : name));
  const ways = hexes.map(wayOf);
  const way = medium === "air" ? undefined : ways.find(Boolean);
  const how = way ? `${ways.every((each) => each === way) ? " " : ", partly "}${way}` : "";
  const isOver = medium === "air" || /plains|hills|ground|water|snow|desert/.test(grounds[0] ?? "");
  const parts = [
    changes(headings).slice(-4).join(", then ") + how,
    `${isOver ? "over" : "through"} ${listed(grounds)}`,
    verb,
  ] as const;
  const openings = wording.get().OPENINGS.map((opening) => opening(...parts));
  leg.tell(
    isFirst && medium === "land" && !isRetracing ? leg.phrase("opening", openings) : openings[0],
    crossing && (crossing === "open water" ? leg.phrase("wading", WADING) : `You cross a river by a ${crossing}.`),
    isFirst && medium !== "air" && sightOn(leg, (hexes.at(-1) as HexEntered).stride.terrain, medium === "land"),
  );
}

export function tellNoHeadway(leg: Leg): void {
  leg.tell(
    leg.phrase("slow", [
      "The day’s march brings no change in the country.",
      "It is slow going, and by evening you have little to show for it.",
      "You gain a few hard miles.",
    ]),
  );
}

export function tellRealising(leg: Leg): void {
  leg.tell(
    leg.phrase("realising", [
      "The sun comes up in the wrong place.",
      "By morning light, nothing ahead matches your notes.",
      "You compare reckonings, and no two agree.",
      "A landmark that should be ahead of you is behind.",
      "The mapper turns the sheet round, and then round again.",
    ]),
    "You have gone wrong somewhere, and you can’t say where.",
  );
}

export function tellResting(leg: Leg): void {
  leg.tell(
    leg.phrase(
      "resting",
      fitting(leg, [
        "You rest today, and see to feet and harness.",
        "Nobody marches today, and nobody argues.",
        "You lie up for the day, mending and dozing.",
        "You sleep late, and hang everything out to air.",
        "A day of rest goes on dice, darning and a proper meal.",
      ]),
    ),
  );
}
