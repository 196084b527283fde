// The campaigns that the benchmark times. Add an entry to time another.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { type Listing, loadRulebook, SYSTEMS } from "../../src/content/registry.ts";
import { hexAt, makeHexNumber } from "../../src/engine/hex/grid.ts";
import { distance } from "../../src/engine/hex/hex.ts";
import { keyAt } from "../../src/engine/hex/land.ts";
import type { Hex } from "../../src/engine/hex/schema.ts";
import type { World } from "../../src/engine/world/schema.ts";
import { gridOf, partyOf } from "../../src/engine/world/world.ts";
import { chanceFrom } from "./large/chance.ts";
import { layOutLand, SIDE } from "./large/land.ts";
import { DAYS, playYears } from "./large/years.ts";
import { QUIET_ROAD } from "./quietRoad.ts";
import type { Scenario } from "./scenarios.ts";
import { asBackup } from "./screens.ts";
import { SUMMIT } from "./summit.ts";

/** Two hex numbers: where Day 1 began, and the keyed hex that is furthest from the party. */
export interface Places {
  home: string;
  far: string;
}

export interface Prepared {
  /** Takes a first launch to the Day screen. Runs once, at full speed. */
  open(page: Page): Promise<void>;
  /** Only on hexes. */
  places?: Places;
  /** The path of a backup, whose restoring and saving are timed too. */
  backup?: string;
}

export interface Campaign {
  name: string;
  /** The name of the new campaign that this one is compared with. */
  grownFrom?: string;
  /** In place of the usual ones. */
  scenarios?: Scenario[];
  prepare(scratchDir: string): Promise<Prepared>;
}

export const CAMPAIGNS: Campaign[] = [
  sample("expedition"),
  sample("adnd"),
  sample("mastery"),
  sample("taiga"),
  large("adnd"),
  SUMMIT,
  QUIET_ROAD,
];

function listingOf(system: string): Listing {
  const listing = SYSTEMS.find(({ id }) => id === system);
  if (!listing) throw new Error(`There is no system called "${system}".`);
  return listing;
}

function placesIn(world: World, home: Hex): Places {
  const grid = gridOf(world);
  const here = partyOf(world).position.hex ?? home;
  const [far = home] = Array.from({ length: SIDE ** 2 }, (_, at) =>
    hexAt(grid, 1 + Math.floor(at / SIDE), 1 + (at % SIDE)),
  )
    .filter((hex) => keyAt(world, hex))
    .sort((a, b) => distance(b, here) - distance(a, here));
  return { home: makeHexNumber(grid, home), far: makeHexNumber(grid, far) };
}

function sample(system: string): Campaign {
  const { name, blurb, campaigns } = listingOf(system);
  return {
    name: `${name} sample`,
    async prepare() {
      const world = (await campaigns()).sampleCampaign(randomUUID());
      const home = partyOf(world).position.hex;
      return {
        places: home ? placesIn(world, home) : undefined,
        async open(page) {
          await page.getByRole("button", { name: "Try a sample" }).tap();
          await page.getByRole("button", { name: `${name} ${blurb}`, exact: true }).tap();
        },
      };
    },
  };
}

/** A hex system's sample party, after ten years on a map of 200×200. BENCH_SEED repeats an earlier run's. */
function large(system: string): Campaign {
  const listing = listingOf(system);
  const name = `${listing.name} large`;
  return {
    name,
    grownFrom: sample(system).name,
    async prepare(scratchDir) {
      const seed = process.env.BENCH_SEED ?? randomUUID().slice(0, 8);
      console.error(`Playing ${DAYS} days on ${SIDE}×${SIDE} hexes, with BENCH_SEED=${seed}`);
      const chance = chanceFrom(seed);
      const start = (await listing.campaigns()).sampleCampaign(seed);
      const towns = layOutLand(start, chance);
      const { world, journal } = playYears(start, await loadRulebook(system), towns, chance);
      const backup = join(scratchDir, "backup.txt");
      return { backup, places: placesIn(world, towns[0] as Hex), open: asBackup(backup, { name, world, journal }) };
    },
  };
}
