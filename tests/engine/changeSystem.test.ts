import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { addRegion } from "../../src/content/expedition/regions";
import { loadRulebook, SYSTEMS } from "../../src/content/registry";
import { editParty, pressBigButton } from "../../src/engine/day/moves";
import { within } from "../../src/engine/hex/hex";
import { setRegionAt } from "../../src/engine/hex/land";
import { changeSystem } from "../../src/engine/systems/changeSystem";
import { world as worldSchema } from "../../src/engine/world/schema";
import { land, N, northward, START, travel } from "./hexes/land";
import { Table } from "./table";

async function changedTo(table, listing) {
  const [to, { layGround }] = await Promise.all([loadRulebook(listing.id), listing.campaigns()]);
  return new Table(changeSystem(table.play.world, table.play.rulebook, to, layGround).world, to);
}

function playDays(table, days) {
  for (const last = table.leg.day + days; table.leg.day < last; ) table.make(pressBigButton);
  return table;
}

describe.each(SYSTEMS)("from $name", (from) => {
  test.each(SYSTEMS.filter((to) => to !== from))(
    "to $name and back keeps the party, the date and the place",
    async (to) => {
      const before = playDays(
        new Table((await from.campaigns()).sampleCampaign("seed"), await loadRulebook(from.id)),
        3,
      );
      before.make(editParty, { kind: "name", name: "Renamed that morning" });
      const after = await changedTo(before, to);
      const kept = ({ party: { name, members, supplies }, leg }) => [name, members, supplies, leg.day];
      expect(kept(after)).toEqual(kept(before));
      const back = await changedTo(after, from);
      expect(back.standing.place).toBe(before.standing.place);
      expect(v.safeParse(worldSchema, playDays(after, 3).play.world).issues).toBeUndefined();
    },
  );
});

test("the rules don't change in the middle of a day", async () => {
  await expect(changedTo(travel("bx").give("course", N), SYSTEMS[0])).rejects.toThrow(/between days/);
});

describe("points on a hex map", async () => {
  const rulebook = await loadRulebook("bx", ["points"]);
  const region = (hasPoints) => (world) => {
    addRegion(world, { id: "moor", name: "Moor", size: "small", country: null, link: null });
    world.regions.moor.hasPoints = hasPoints;
    for (const each of within(START, 9)) setRegionAt(world, each, "moor");
  };
  const on = (...lay) => new Table(land("bx", { lay }), rulebook, { lost: 6, encounter: 6 });

  test("a day off the road rolls one, and a repeat leads to the deep point", () => {
    const table = on(region(true)).day({ course: N, point1: 2 }).toDusk({ course: N, point1: 2 });
    expect(Object.keys(table.party.knows.points)).toEqual(["moor.shallow2", "moor.deep1"]);
  });

  test.each([
    ["on a road", [region(true), northward("road")]],
    ["in a region without points", [region(false)]],
  ])("a day %s rolls none", (_, lay) => {
    expect(on(...lay).toDusk({ course: N }).rolls.point1).toBeUndefined();
  });
});
