import type { Leg } from "../../day/leg";
import { directionName } from "../../hex/grid";
import { type Look, lookOf, terrainName } from "../../hex/terrain";
import { listed } from "../../words/words";
import { gridOf } from "../../world/world";
import type { Pace } from "./travel";
import type { HexEntered } from "./walk";

// Nothing here may read the party's true position, or give a hex number.

const VERBS: Record<Pace["medium"], string[]> = {
  land: ["head", "set out", "make your way", "bear", "push", "strike out", "work your way"],
  water: ["cast off and go", "make way", "steer"],
  air: ["take wing and fly", "climb and bear", "ride the wind"],
};

const TREES: string[] = [
  "Jays pass word of you from tree to tree.",
  "The light comes down green, and then hardly at all.",
  "Fallen trunks have to be climbed or walked around.",
  "Something keeps pace with you for a while, out of sight.",
  "It smells of leaf mould and old rain.",
];
const SLOPES: string[] = [
  "Each crest shows you another.",
  "The wind is waiting for you on every top.",
  "Sheep tracks lead you a little way, and give up.",
  "A buzzard turns in the air below you.",
];
const HEIGHTS: string[] = [
  "Stones that you dislodge take a long time to stop.",
  "Cloud drags over the rocks, and leaves them wet.",
  "You stop for breath more often than anyone admits.",
  "Somewhere above, ice lets go with a crack.",
];
const MIRES: string[] = [
  "Every third step goes in to the knee.",
  "Frogs fall silent ahead of you, and start again behind.",
  "The midges find you at once.",
  "Bubbles rise wherever you have stood.",
];
const WASTES: string[] = [
  "Grit gets into the bread and the blankets.",
  "What looks an hour off takes three.",
  "Nothing moves but a lizard and its shadow.",
  "The wind rubs out your tracks as you make them.",
];
const OPEN: string[] = [
  "Larks go up ahead of you all day.",
  "You can see the weather coming an hour off.",
  "The grass leans one way, as far as you can see.",
  "A hare sits up to watch you by.",
  "Burrs collect on every hem.",
];

const SCENERY: Record<Look, string[]> = {
  plains: OPEN,
  scrub: OPEN,
  woods: TREES,
  forest: TREES,
  jungle: ["Everything drips.", "The creepers close again behind you.", "The insects are too loud to talk over."],
  "low hills": SLOPES,
  hills: SLOPES,
  "wooded hills": TREES,
  rough: WASTES,
  desert: WASTES,
  mountains: HEIGHTS,
  peaks: HEIGHTS,
  impassable: HEIGHTS,
  marsh: MIRES,
  swamp: MIRES,
  snow: ["The snow squeaks underfoot.", "The glare makes your eyes run.", "Your breath freezes in your scarves."],
  water: ["The water slaps and hurries.", "Gulls look you over, and leave.", "A fish jumps, a long way out."],
};

function groundOf({ stride }: HexEntered): string {
  const name = terrainName(stride.terrain).toLowerCase();
  return /rough$|impassable$/.test(name) ? `${name} ground` : name === "water" ? "open water" : name;
}

function wayOf({ stride }: HexEntered): string {
  return stride.by ? `by ${stride.by}` : stride.followsRiver ? "along the river" : "";
}

export function tellHexes(leg: Leg, hexes: HexEntered[], medium: Pace["medium"], isFirst: boolean): void {
  const headings = hexes.map(({ heading }) =>
    heading === null ? "back along your tracks" : directionName(gridOf(leg.world), heading),
  );
  // Only changes are told, and a long day's are cut to the last few.
  const changes = (told: string[]): string[] => told.filter((each, place) => each !== told[place - 1]);
  const verb = isFirst ? leg.phrase(medium, VERBS[medium]) : "go on";
  const crossing = medium === "land" && hexes.find(({ stride }) => stride.crossing !== "none")?.stride.crossing;
  const look = lookOf((hexes.at(-1) as HexEntered).stride.terrain);
  const grounds = [...new Set(hexes.map(groundOf))].slice(-4);
  const ways = hexes.map(wayOf);
  const way = medium === "air" ? undefined : ways.find(Boolean);
  const how = way ? `${ways.every((each) => each === way) ? " " : ", partly "}${way}` : "";
  const isOver = medium === "air" || /plains|hills|ground|water|snow|desert/.test(grounds[0] ?? "");
  leg.tell(
    `You ${verb} ${changes(headings).slice(-4).join(", then ")}${how}, ${isOver ? "over" : "through"} ${listed(grounds)}.`,
    crossing && `You cross a river${crossing === "open water" ? ", and are wet to the chest" : ` by a ${crossing}`}.`,
    isFirst && medium !== "air" && leg.phrase(look, SCENERY[look]),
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
    ]),
    "You have gone wrong somewhere, and you can’t say where.",
  );
}

export function tellResting(leg: Leg): void {
  leg.tell(
    leg.phrase("resting", [
      "You rest today, and see to feet and harness.",
      "Nobody marches today, and nobody argues.",
      "You lie up for the day, mending and dozing.",
    ]),
  );
}
