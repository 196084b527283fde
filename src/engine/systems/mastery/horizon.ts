import type { Leg } from "../../day/leg";
import { bearing } from "../../hex/geometry";
import { directionName, firstDirection } from "../../hex/grid";
import { DIRECTIONS, distance, hexId, neighbour, turned } from "../../hex/hex";
import { hasTrodden, keyAt, mapTruly, partysMapOf } from "../../hex/land";
import type { Hex, Site } from "../../hex/schema";
import { terrainHere } from "../../parts/bushcraft/country";
import { positionsOf } from "../../parts/lost/bearings";
import { terrainAt } from "../../parts/march/meeting";
import { sceneryIn, spokenName } from "../../parts/march/scenery";
import { HOUR, isNight, sunOn } from "../../parts/weather/sky";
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
function note<Where>(seen: Map<string, Where[]>, what: string, where: Where): void {
  seen.set(what, [...(seen.get(what) ?? []), where]);
}

interface Afar {
  miles: number;
  side: string;
}

/** "42 miles north", then "north-east" at the same distance, then "60 south" */
function makeAfar({ miles, side }: Afar, place: number, all: Afar[]): string {
  return place === 0 ? `${miles} miles ${side}` : miles === all[place - 1]?.miles ? side : `${miles} ${side}`;
}

/** The hexes and the distant heights that the players have heard of today. A leg is made afresh for each replay. */
const toldToday: WeakMap<Leg, Set<string>> = new WeakMap();

/** The next hexes and then what stands out, each clockwise as the party reckons it: all of it, or only what is new. */
function makeView(leg: Leg, isWhole: boolean): string[] {
  const { world } = leg;
  const grid = gridOf(world);
  const { at, believed } = positionsOf(world);
  const { error } = masteryOf(world);
  const earlier = toldToday.get(leg) ?? new Set();
  const told = new Set([...earlier, hexId(at), `site ${hexId(at)}`]);
  toldToday.set(leg, told);
  const isNews = (subject: string): boolean => told.add(subject) && (isWhole || !earlier.has(subject));
  const seen = hexesInSight(world).toSorted((a, b) => distance(at, a) - distance(at, b));
  const isRingSeen = seen.filter((hex) => distance(at, hex) === 1).length === DIRECTIONS.length;
  const nameOf = (hex: Hex): string => spokenName(terrainAt(world, hex));
  const feetOf = (hex?: Hex): number => (hex ? heightOf(world, terrainAt(world, hex)).topFeet : 0);
  const [near, far] = [new Map<string, string[]>(), new Map<string, Afar[]>()];
  for (const place of DIRECTIONS) {
    const side = turned(firstDirection(grid), place);
    const name = directionName(grid, side);
    const ahead = seen.filter((hex) => bearing(at, hex) === turned(side, error));
    const next = ahead.find((hex) => distance(at, hex) === 1);
    const highest = ahead.reduce<Hex | undefined>((best, hex) => (feetOf(hex) > feetOf(best) ? hex : best), next);
    const noteAfar = (what: string, hex: Hex): void => {
      // Only the nearest of a kind is named in each direction.
      if (!far.get(what)?.some(({ side }) => side === name))
        note(far, what, { side: name, miles: distance(at, hex) * grid.milesAHex });
    };
    // On a paper map, often the only neighbour is the one that they came from.
    if (next && isNews(hexId(next)) && (isRingSeen || !hasTrodden(world, neighbour(believed, side))))
      note(near, nameOf(next), name);
    if (highest && highest !== next && isNews(nameOf(highest)) && (isWhole || nameOf(highest) !== groundHere(world)))
      noteAfar(nameOf(highest), highest);
    const sites = ahead.flatMap((hex) => {
      const key = keyAt(world, hex);
      const looks = key?.site && !key.isHidden && FROM_AFAR[key.site];
      return looks ? [[looks, hex] as const] : [];
    });
    for (const [looks, hex] of sites.slice(0, 2)) if (isNews(`site ${hexId(hex)}`)) noteAfar(looks, hex);
  }
  const usual = isWhole ? isRingSeen && [...near].find(([, names]) => names.length > 2)?.[0] : groundHere(world);
  const sides = [...near]
    .filter(([ground]) => ground !== usual)
    .map(([ground, names]) => `${listed(names)}, ${ground}`);
  const rest = isWhole && usual;
  const sights = [...far].map(([what, places]) => `${what} ${listed(places.map(makeAfar))}`);
  return [
    sides.length > 0
      ? `To the ${sides.join("; ")}${rest ? `; elsewhere, ${rest}` : ""}.`
      : rest && `All around, ${rest}.`,
    sights.length > 0 && `${isWhole ? "You can make out" : "Now you can see"} ${sights.join("; ")}.`,
  ].filter((sentence) => typeof sentence === "string");
}

/** On the march the sun is spoken of only once it is this low. */
const LAST_HOURS: number = 3;

function makeSun(leg: Leg, occasion: Occasion, isWhole: boolean): string | false {
  const hours = Math.round((sunOn(leg.world, leg.day)[1] - leg.party.minutes) / HOUR);
  const sun = `${counted(hours, "hour")} of sun`;
  if (hours <= 0) return isNight(leg.world, leg.party.minutes) ? "The sun is down." : "The sun is setting.";
  if (occasion === "waking")
    return leg.phrase("sun", [`You have ${sun} ahead of you.`, `Reckon on ${sun} today.`, `The day has ${sun} in it.`]);
  return (isWhole || hours <= LAST_HOURS) && `You have ${sun} left.`;
}

/** Where the party stands, what it sees and the sun that is left, without what it has been told already today. */
function describeHex(leg: Leg, occasion: Occasion): void {
  const { world } = leg;
  const isWaking = occasion === "waking";
  const turn = isWaking ? leg.day : leg.day * 3 + leg.trail.length;
  const isNews = (text: string): boolean => !leg.readAloud.some((paragraph) => paragraph.includes(text));
  const key = keyAt(world, positionsOf(world).at);
  const site =
    key &&
    !key.isHidden &&
    key.site !== "lair" &&
    (!key.name || isNews(`You come to ${key.name}`)) &&
    [key.name, key.site && `a ${key.site}`].filter(Boolean).join(", ");
  const openings = OPENINGS[isOnSummit(world) && !masteryOf(world).isUpATree ? "summit" : occasion];
  const weather = makeWeather(world, leg.party.minutes)
    .toLowerCase()
    .split(", ")
    .map((word) => SPOKEN_WEATHER[word] ?? word)
    .filter(isNews);
  const steps = stepsLost(world).value;
  const scenery = sceneryIn(leg, terrainHere(world));
  const isWhole = !occasion.endsWith("ground");
  const view = makeView(leg, isWhole);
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
  leg.tell(
    `${leg.phrase(occasion, openings, turn)} ${groundHere(world)}${site ? `, at ${site}` : ""}.`,
    weather.length > 0 && `${isWaking ? "It is" : "Now it is"} ${listed(weather)}.`,
    !isWaking && steps < BLIND && isNews(scenery) && scenery,
    ...view,
    hexesInSight(world).length === 0 && steps > 0 && isNews(murk) && murk,
    makeSun(leg, occasion, isWhole),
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
