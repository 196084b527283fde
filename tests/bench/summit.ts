import { join } from "node:path";
import { campaignsUnder } from "../../src/content/wilds/campaigns.ts";
import { hexId, within } from "../../src/engine/hex/hex.ts";
import { setGround } from "../../src/engine/hex/land.ts";
import type { Hex } from "../../src/engine/hex/schema.ts";
import { type CommonGround, commonGround, makeGround } from "../../src/engine/hex/terrain.ts";
import type { World } from "../../src/engine/world/schema.ts";
import { changed, gridOf, partyOf } from "../../src/engine/world/world.ts";
import type { Campaign } from "./campaigns.ts";
import { opening, type Scenario } from "./scenarios.ts";
import { asBackup, button, openTab, waitUntilSaved } from "./screens.ts";

const GROUNDS: CommonGround[] = ["plains", "woods", "hills", "forest", "mountains", "plains", "wooded hills"];

/** An hour below the top, with no check due in that hour. */
function belowTheSummit(): World {
  const paper = { start: "2020", ground: "peaks", top: "flat", shifted: "even" } as const;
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

const ON_THE_SUMMIT: Scenario[] = [
  {
    name: "Sight from a snow-capped summit, 15 hexes",
    async time(watch) {
      await watch.page.getByRole("button", { name: /^Do something here/ }).tap();
      const top = { selector: "main", pattern: /You stand at the top of/ };
      return watch.tap(watch.page.getByRole("button", { name: /^Climb to the top/ }), top);
    },
  },
  {
    name: "Open Map from that summit",
    async time(watch) {
      const time = await opening("Map").time(watch);
      // The next launch must start below the top again.
      await openTab(watch.page, "Day");
      for (let taps = 0; taps < 2; taps++) await button(watch.page, "Undo").tap();
      await waitUntilSaved(watch.page);
      return time;
    },
  },
];

export const SUMMIT: Campaign = {
  name: "Summit",
  scenarios: ON_THE_SUMMIT,
  prepare: async (dir) => ({
    open: asBackup(join(dir, "summit.txt"), { name: "Summit", world: belowTheSummit(), journal: [] }),
  }),
};
