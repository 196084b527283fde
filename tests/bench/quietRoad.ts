// The longest that Travel on runs: 30 days on which nothing happens.
import { join } from "node:path";
import { campaignsUnder } from "../../src/content/wilds/campaigns.ts";
import { within } from "../../src/engine/hex/hex.ts";
import { setGround, setSide } from "../../src/engine/hex/land.ts";
import type { Hex } from "../../src/engine/hex/schema.ts";
import { makeGround, PLAINS } from "../../src/engine/hex/terrain.ts";
import type { World } from "../../src/engine/world/schema.ts";
import { changed, partyOf } from "../../src/engine/world/world.ts";
import type { Campaign } from "./campaigns.ts";
import { asBackup, button, waitUntilSaved } from "./screens.ts";

function onTheRoad(): World {
  return changed(campaignsUnder("bx").newCampaign("road", { people: 5, paper: { start: "10.200" } }), (world) => {
    const party = partyOf(world);
    const { q, r } = party.position.hex as Hex;
    for (let north = 0; north < 190; north++) {
      for (const hex of within({ q, r: r - north }, 1)) setGround(world, hex, makeGround(PLAINS));
      setSide(world, { q, r: r - north }, "road", 0, true);
    }
    for (const supply of party.supplies) supply.amount = 500;
    party.journey.course = "0";
    world.campaign.houseRules = { "bx.encounter": { clear: 0 } };
  });
}

export const QUIET_ROAD: Campaign = {
  name: "Quiet road",
  prepare: async (dir) => ({
    open: asBackup(join(dir, "road.txt"), { name: "Road", world: onTheRoad(), journal: [] }),
  }),
  scenarios: [
    {
      name: "30 days of Travel on",
      async time(watch) {
        const time = await watch.tap(button(watch.page, "Travel on"), { selector: "h1", pattern: /^Day 30/ });
        await button(watch.page, "Undo").tap();
        await waitUntilSaved(watch.page);
        return time;
      },
    },
  ],
};
