// The furthest that anyone sees: 15 hexes all round, from a snow-capped summit on a clear day.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { campaignsUnder } from "../../src/content/wilds/campaigns.ts";
import { hexId, within } from "../../src/engine/hex/hex.ts";
import { setGround } from "../../src/engine/hex/land.ts";
import type { Hex } from "../../src/engine/hex/schema.ts";
import { type CommonGround, commonGround, makeGround } from "../../src/engine/hex/terrain.ts";
import type { World } from "../../src/engine/world/schema.ts";
import { changed, gridOf, partyOf } from "../../src/engine/world/world.ts";
import { makeBackup } from "../../src/store/backup.ts";
import type { Campaign, Places } from "./campaigns.ts";

const GROUNDS: CommonGround[] = ["plains", "woods", "hills", "forest", "mountains", "plains", "wooded hills"];

export const SUMMIT_PLACES: Places = { home: "2020", far: "2035" };

/** An hour below the top, with no check due in that hour. */
function belowTheSummit(): World {
  const paper = { start: SUMMIT_PLACES.home, ground: "peaks", top: "flat", shifted: "even" } as const;
  return changed(campaignsUnder("mastery").newCampaign("summit", { people: 5, paper }), (world) => {
    const party = partyOf(world);
    const peak = party.position.hex as Hex;
    for (const [at, hex] of within(peak, 18).entries()) {
      const ground = hexId(hex) === hexId(peak) ? "peaks" : (GROUNDS[at % GROUNDS.length] as CommonGround);
      setGround(world, hex, makeGround(commonGround(ground)));
    }
    gridOf(world).isOnPaper = false;
    world.weather[1] = { temperature: 1, cloud: "clear", wind: "calm", hasFog: false, rainStarts: 0 };
    party.systems.mastery = { summit: hexId(peak), climbed: 11 * 60 };
  });
}

export const SUMMIT: Campaign = {
  name: "Wilderness Mastery summit",
  async prepare(scratchDir) {
    const file = join(scratchDir, "summit.txt");
    writeFileSync(file, makeBackup([{ name: "Summit", world: belowTheSummit(), journal: [] }], new Date()));
    return {
      places: SUMMIT_PLACES,
      async open(page) {
        await page.evaluate(() => location.assign("#/import"));
        await page.getByLabel("File").setInputFiles(file);
        await page.getByRole("button", { name: "Import", exact: true }).tap();
      },
    };
  },
};
