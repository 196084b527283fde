import { describe, expect, test } from "vitest";
import { loadRulebook } from "../../../src/content/registry";
import { hexesMade, N } from "../hexes/land";
import { damageTo, gained, tableIn, wilds } from "./wilds";

const QUIET = {
  odnd: { lost: 6, encounter: 1 },
  adnd: { lost: 10, byDay: [], byNight: [] },
  bx: { lost: 6, encounter: 6 },
};

describe.each(Object.keys(QUIET))("under %s", (system) => {
  const withParts = async (parts, options) =>
    tableIn(wilds({ system, ...options }), await loadRulebook(system, parts), QUIET[system]);

  test("weather warns of the cold and deals it, and leaves the march alone", async () => {
    const options = { weather: { temperature: -2 } };
    const [plain, cold] = [await withParts([], options), await withParts(["weather"], options)];
    expect(cold.play.rulebook.parts[0].gauges(cold.leg.world)[1].text).toBe(
      "A day’s march and the night: 8 damage to everyone",
    );
    for (const table of [plain, cold]) table.day({ course: N });
    // 12 hours' march at C2, and 12 hours of night at C1 with a fire and shelter.
    expect([damageTo(plain), damageTo(cold)]).toEqual([0, 6 + 2]);
    expect(hexesMade(cold)).toBe(hexesMade(plain));
  });

  test("weather calls for more water in the heat", async () => {
    const table = await withParts(["weather"], { weather: { temperature: 3 } });
    expect(gained(table.day({ course: N }), "water")).toBe(-3);
  });

  test("bushcraft fills the packs on a day without travel, and isn't offered on the march", async () => {
    const table = await withParts(["bushcraft"]);
    table.day({ course: "rest", work1: "hunt", "work1.hour6.hunt": 1, "work1.hour6.hunt.yield": 20 });
    expect(gained(table, "food")).toBe(20 - 1);
    expect(table.toDusk({ course: N }).play.now.asked.has("work1")).toBe(false);
  });
});
