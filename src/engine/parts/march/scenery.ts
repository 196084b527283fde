import type { Leg } from "../../day/leg";
import { type Look, lookOf, type Terrain, terrainName } from "../../hex/terrain";

const TREES: string[] = [
  "Jays pass word of you from tree to tree.",
  "The light comes down green, and then hardly at all.",
  "Fallen trunks have to be climbed or walked around.",
  "Something keeps pace with you for a while, out of sight.",
  "It smells of leaf mould and old rain.",
  "A woodpecker stops as you pass.",
  "Brambles take a toll of every sleeve.",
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
  "Cloud shadows overtake you, one by one.",
  "A lone thorn tree is in sight for hours.",
];

export const SCENERY: Record<Look, string[]> = {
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

/** Something noticed in this kind of country. `turn` tells one of a day's from the next. */
export function sceneryIn(leg: Leg, terrain: Terrain, turn: number = 0): string {
  return leg.phrase(lookOf(terrain), SCENERY[lookOf(terrain)], leg.day + turn);
}

/** The ground as it is named in a sentence. */
export function spokenName(terrain: Terrain): string {
  const name = terrainName(terrain).toLowerCase();
  return /rough$|impassable$/.test(name) ? `${name} ground` : name === "water" ? "open water" : name;
}
