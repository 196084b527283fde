import { dayAt } from "../calendar/calendar";
import { type Move, type Play, playOn } from "../day/moves";
import { openLegOf } from "../day/runner";
import type { Interruption } from "../day/schema";
import { findBearings } from "../parts/lost/bearings";
import { Refusal } from "../refusal";
import type { World } from "../world/schema";
import { changed } from "../world/world";
import { makeHexNumber } from "./grid";
import { DIRECTIONS, neighbour } from "./hex";
import { landOf, mapTruly } from "./land";
import type { Grid, Hex } from "./schema";

/** A whole map, from the generator or a file. Its chunks are plain data, built outside any draft. */
export interface NewMap extends Pick<World, "land" | "keys"> {
  grid: Grid;
  start: Hex;
  /** Hexes that the parties have been told of. They know the ground beside them too. */
  toldOf?: Hex[];
}

/** What a party learns of one hex is kept under a name that ends with that hex. */
const STATE_OF_A_HEX: RegExp = /\.-?\d+,-?\d+$/;

function outlivesMap(interruption: Interruption): boolean {
  if (interruption.kind !== "edit") return false;
  const { edit } = interruption;
  if (edit.kind === "state") return !STATE_OF_A_HEX.test(edit.system);
  return !["hex", "destination", "told", "reveal", "stay"].includes(edit.kind);
}

/** Replaces all that belongs to the old map, and stands every party at the start with its open leg begun afresh. */
export function withNewMap(old: World, { grid, land, keys, start, toldOf = [] }: NewMap): World {
  const cleared: World = {
    ...old,
    campaign: {
      ...old.campaign,
      grid,
      picture: undefined,
      premise: undefined,
      mapSince: Math.min(...Object.values(old.parties).map(({ minutes }) => dayAt(minutes))),
    },
    land,
    keys,
    known: {},
    regionHexes: {},
    finds: {},
    assignments: Object.fromEntries(Object.entries(old.assignments).filter(([, { kind }]) => kind !== "hex")),
  };
  if (landOf(cleared).ground(start) === 0)
    throw new Refusal(`The party can’t start in hex ${makeHexNumber(grid, start)}, which is blank on this map.`);
  return changed(cleared, (world) => {
    for (const open of Object.values(world.openLegs)) {
      const interruptions = open.interruptions.filter(outlivesMap).map((edit) => ({ ...edit, at: null }));
      Object.assign(open, { answers: {}, interruptions, shown: [] });
    }
    for (const party of Object.values(world.parties)) {
      party.position.hex = { ...start };
      party.astray = party.stay = null;
      Object.assign(party.journey, { course: "", heading: "", blocked: [], destination: null, carried: null });
      for (const name of Object.keys(party.systems)) if (STATE_OF_A_HEX.test(name)) delete party.systems[name];
      world.campaign.party = party.id;
      for (const hex of toldOf) {
        for (const side of DIRECTIONS) mapTruly(world, neighbour(hex, side), "glimpsed");
        mapTruly(world, hex, "told of");
      }
      findBearings(world);
    }
    world.campaign.party = old.campaign.party;
  });
}

/** The same, as one move in an open campaign. */
export function replaceMap({ world: old, rulebook }: Pick<Play, "world" | "rulebook">, map: NewMap): Move {
  const world = withNewMap(old, map);
  return playOn(world, rulebook, openLegOf(world));
}
