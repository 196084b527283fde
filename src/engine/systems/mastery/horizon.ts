import type { Leg } from "../../day/leg";
import { bearing } from "../../hex/geometry";
import { directionName, firstDirection } from "../../hex/grid";
import { DIRECTIONS, distance, turned } from "../../hex/hex";
import { keyAt, mapTruly, partysMapOf } from "../../hex/land";
import type { Hex, Site } from "../../hex/schema";
import { terrainHere } from "../../parts/bushcraft/country";
import { positionsOf } from "../../parts/lost/bearings";
import { terrainAt } from "../../parts/march/meeting";
import { sceneryIn, spokenName } from "../../parts/march/scenery";
import { HOUR, sunOn } from "../../parts/weather/sky";
import { BLIND, makeWeather } from "../../parts/weather/weather";
import { counted, listed } from "../../words/words";
import type { World } from "../../world/schema";
import { gridOf } from "../../world/world";
import { heightOf, hexesInSight, isOnSummit, stepsLost } from "./sight";
import { masteryOf } from "./travel";

const FROM_AFAR: Partial<Record<Site, string>> = {
  village: "the smoke of a village",
  town: "the roofs of a town",
  city: "the walls of a city",
  castle: "a castle",
  ruin: "ruins",
  landmark: "a landmark",
};

/** Each leads up to the name of the ground. */
const OPENINGS = {
  waking: ["You wake in", "Morning finds you in", "Day breaks over", "The day begins in", "First light shows you"],
  "same ground": [
    "You are still in",
    "Some miles on, it is still",
    "The hours bring more",
    "You pass into another stretch of",
  ],
  "new ground": ["You come into", "The country changes to", "Your way leads into", "By and by you are in"],
  "second look": ["You look about you in"],
  treetop: ["From the treetop, you look out over"],
  summit: ["You stand at the top of"],
};

type Occasion = keyof typeof OPENINGS;

const SPOKEN_WEATHER: Record<string, string> = {
  rain: "raining",
  snow: "snowing",
  fog: "foggy",
  "a gale": "blowing a gale",
};

export function groundHere(world: World): string {
  return spokenName(terrainHere(world));
}

/** Gathers what is seen under its name, in the order of first sight. */
function note(seen: Map<string, string[]>, what: string, where: string): void {
  seen.set(what, [...(seen.get(what) ?? []), where]);
}

/** The next hexes and then what stands out, each clockwise as the party reckons it. */
function makeView(world: World): string[] {
  const grid = gridOf(world);
  const { at } = positionsOf(world);
  const { error } = masteryOf(world);
  const seen = hexesInSight(world).toSorted((a, b) => distance(at, a) - distance(at, b));
  const nameOf = (hex: Hex): string => spokenName(terrainAt(world, hex));
  const feetOf = (hex?: Hex): number => (hex ? heightOf(world, terrainAt(world, hex)).topFeet : 0);
  const [near, far] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const place of DIRECTIONS) {
    const believed = turned(firstDirection(grid), place);
    const name = directionName(grid, believed);
    const ahead = seen.filter((hex) => bearing(at, hex) === turned(believed, error));
    const next = ahead.find((hex) => distance(at, hex) === 1);
    const highest = ahead.reduce<Hex | undefined>((best, hex) => (feetOf(hex) > feetOf(best) ? hex : best), next);
    const noteAfar = (what: string, hex: Hex): void =>
      note(far, what, `${distance(at, hex) * grid.milesAHex}${far.has(what) ? "" : " miles"} ${name}`);
    if (next) note(near, nameOf(next), name);
    if (highest && highest !== next) noteAfar(nameOf(highest), highest);
    const sites = ahead.flatMap((hex) => {
      const key = keyAt(world, hex);
      const looks = key?.site && !key.isHidden && FROM_AFAR[key.site];
      return looks ? [[looks, hex] as const] : [];
    });
    for (const [looks, hex] of sites.slice(0, 2)) noteAfar(looks, hex);
  }
  const isRingSeen = [...near.values()].flat().length === DIRECTIONS.length;
  const usual = isRingSeen && [...near].find(([, names]) => names.length > 2)?.[0];
  const sides = [...near]
    .filter(([ground]) => ground !== usual)
    .map(([ground, names]) => `${listed(names)}, ${ground}`);
  const sights = [...far].map(([what, places]) => `${what} ${listed(places)}`);
  return [
    sides.length > 0
      ? `To the ${sides.join("; ")}${usual ? `; elsewhere, ${usual}` : ""}.`
      : usual && `All around, ${usual}.`,
    sights.length > 0 && `You can make out ${sights.join("; ")}.`,
  ].filter((sentence) => typeof sentence === "string");
}

/** Where the party stands, what it sees and the sun that is left, without what it has been told already today. */
function describeHex(leg: Leg, occasion: Occasion): void {
  const { world } = leg;
  const isWaking = occasion === "waking";
  const turn = isWaking ? leg.day : leg.day * 3 + leg.trail.length;
  const isNews = (text: string): boolean => !leg.readAloud.some((paragraph) => paragraph.includes(text));
  const key = keyAt(world, positionsOf(world).at);
  const site =
    key && !key.isHidden && key.site !== "lair" && [key.name, key.site && `a ${key.site}`].filter(Boolean).join(", ");
  const openings = OPENINGS[isOnSummit(world) && !masteryOf(world).isUpATree ? "summit" : occasion];
  const weather = makeWeather(world, leg.party.minutes)
    .toLowerCase()
    .split(", ")
    .map((word) => SPOKEN_WEATHER[word] ?? word)
    .filter(isNews);
  const steps = stepsLost(world).value;
  const scenery = sceneryIn(leg, terrainHere(world));
  const view = makeView(world);
  const murk = leg.phrase(
    "murk",
    steps >= BLIND
      ? [
          "You can see next to nothing.",
          "You can barely make out the way.",
          "A stone’s throw is as far as you can see.",
        ]
      : ["You can’t see far.", "There is no view to speak of.", "The distance is hidden."],
  );
  const hoursOfSun = Math.round((sunOn(world, leg.day)[1] - leg.party.minutes) / HOUR);
  leg.tell(
    `${leg.phrase(occasion, openings, turn)} ${groundHere(world)}${site ? `, at ${site}` : ""}.`,
    weather.length > 0 && `${isWaking ? "It is" : "Now it is"} ${listed(weather)}.`,
    !isWaking && steps < BLIND && isNews(scenery) && scenery,
    ...view,
    view.length === 0 && steps > 0 && isNews(murk) && murk,
    hoursOfSun > 0
      ? `${leg.phrase("sun", ["You have", "Call it", "Reckon on"], turn)} ${counted(hoursOfSun, "hour")} of sun left.`
      : "The sun is down.",
  );
}

/** The party looks about, and maps what it sees unless it is astray. */
export function tellHorizon(leg: Leg, occasion: Occasion): void {
  if (!leg.trialLuck) describeHex(leg, occasion);
  if (leg.party.astray || masteryOf(leg.world).error !== 0) return;
  const map = partysMapOf(leg.world);
  const unmapped = hexesInSight(leg.world).filter((hex) => map.ground(hex) === 0);
  if (unmapped.length === 0) return;
  leg.move((draft) => {
    for (const hex of unmapped) mapTruly(draft, hex, "glimpsed");
  });
}
