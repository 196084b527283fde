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
import { capitalised, counted, listed } from "../../words/words";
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

/** Where the party stands, each direction clockwise as the party reckons it, and the sun that is left. */
export function tellHorizon(leg: Leg): void {
  const { world } = leg;
  const grid = gridOf(world);
  const { at } = positionsOf(world);
  const { error, isUpATree } = masteryOf(world);
  const seen = hexesInSight(world).sort((a, b) => distance(at, a) - distance(at, b));
  const nameOf = (hex: Hex): string => spokenName(terrainAt(world, hex));

  const views = DIRECTIONS.map((place) => {
    const believed = turned(firstDirection(grid), place);
    const ahead = seen.filter((hex) => bearing(at, hex) === turned(believed, error));
    const next = ahead.find((hex) => distance(at, hex) === 1);
    const feetOf = (hex?: Hex): number => (hex ? heightOf(world, terrainAt(world, hex)).topFeet : 0);
    const highest = ahead.reduce<Hex | undefined>((best, hex) => (feetOf(hex) > feetOf(best) ? hex : best), next);
    const afar = (what: string, hex: Hex): string =>
      distance(at, hex) > 1 ? `${what} ${distance(at, hex) * grid.milesAHex} miles off` : what;
    const sites = ahead.flatMap((hex) => {
      const key = keyAt(world, hex);
      const looks = key?.site && !key.isHidden && FROM_AFAR[key.site];
      return looks ? [afar(looks, hex)] : [];
    });
    const isPeakBeyond = highest && highest !== next;
    const isAnyBeyond = isPeakBeyond || sites.slice(0, 2).some((site) => site.endsWith(" off"));
    const things = [
      next && `${nameOf(next)}${isAnyBeyond ? " close by" : ""}`,
      isPeakBeyond && afar(nameOf(highest), highest),
      ...sites.slice(0, 2),
    ];
    return { name: directionName(grid, believed), view: listed(things.filter((thing) => typeof thing === "string")) };
  });
  // Directions that look alike, one after another, are told together.
  const sentences = views.flatMap(({ name, view }, place) => {
    if (!view || view === views[place - 1]?.view) return [];
    const run = views.slice(place).findIndex((next) => next.view !== view);
    const names = run < 0 ? views.slice(place) : views.slice(place, place + run);
    return `${names.length === 6 ? "All around" : capitalised(names.length > 2 ? `${name} round to ${names.at(-1)?.name}` : listed(names.map((each) => each.name)))}: ${view}.`;
  });

  const perch = isUpATree
    ? "From the treetop, you look out over"
    : isOnSummit(world)
      ? "You stand at the top of"
      : "You stand in";
  const hoursOfSun = Math.round((sunOn(world, leg.day)[1] - leg.party.minutes) / HOUR);
  const steps = stepsLost(world).value;
  const weather = `${makeWeather(world, leg.party.minutes)}.`;
  const isNews = (text: string): boolean => !leg.readAloud.some((paragraph) => paragraph.includes(text));
  const scenery = sceneryIn(leg, terrainHere(world), leg.trail.length);
  const murk = steps >= BLIND ? "You can see next to nothing." : "You can’t see far.";
  const key = keyAt(world, at);
  const site =
    key && !key.isHidden && key.site !== "lair" && [key.name, key.site && `a ${key.site}`].filter(Boolean).join(", ");
  leg.tell(
    `${perch} ${spokenName(terrainHere(world))}${site ? `, at ${site}` : ""}.`,
    isNews(weather) && weather,
    isNews(scenery) && steps < BLIND && scenery,
    ...sentences,
    seen.length === 0 && steps > 0 && isNews(murk) && murk,
    hoursOfSun > 0 ? `You have ${counted(hoursOfSun, "hour")} of sun left.` : "The sun is down.",
  );

  const unmapped = seen.filter((hex) => partysMapOf(world).ground(hex) === 0);
  if (leg.party.astray || error !== 0 || unmapped.length === 0) return;
  leg.move((draft) => {
    for (const hex of unmapped) mapTruly(draft, hex, "glimpsed");
  });
}
