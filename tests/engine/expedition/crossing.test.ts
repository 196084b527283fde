import { describe, expect, test } from "vitest";
import { addRegion } from "../../../src/content/expedition/regions";
import { editParty } from "../../../src/engine/day/moves";
import { linkId } from "../../../src/engine/parts/points/regions";
import { gauge, HOME, TO_YONDER, tableIn } from "./land";

const pathToYonder = (table) => table.leg.world.links[linkId(HOME, "yonder")].path;

test.each([
  ["small", "trail", 2],
  ["medium", "trail", 4],
  ["large", "trail", 8],
  ["small", "none", 4],
  ["medium", "none", 8],
  ["large", "none", 16],
  ["small", "road", 1],
  ["medium", "road", 2],
  ["large", "road", 4],
])("a %s region, path %s, takes %i watches", (size, path, watches) => {
  const table = tableIn({ size, path });
  for (let watch = 1; watch <= watches; watch++) {
    expect(table.standing.place).toBe("Home");
    table.day({ watch2: "rest", ...TO_YONDER });
  }
  expect(table.standing.place).toBe("Yonder");
});

test("the time shows its working", () => {
  const table = tableIn({ size: "small", path: "none" }).toDusk(TO_YONDER);
  expect(table.line("course").working).toBe("4 watches = 2 small region × 2 trailblazing");
});

test("figures are read through the house rules", () => {
  const prepare = (world) => Object.assign(world.campaign.houseRules, { "expedition.crossing": { medium: 5 } });
  expect(gauge(tableIn({ prepare }).day(TO_YONDER), "progress")).toBe("Crossed 2/5");
});

describe("watches", () => {
  test.each([
    ["two are for travel and the third is camp", {}, 2],
    ["the third may go on travel", { watch3: "travel" }, 3],
    ["one may go on rest", { watch1: "rest" }, 1],
    ["one may go on another task", { watch2: "other" }, 1],
  ])("%s", (_, watches, crossed) => {
    expect(gauge(tableIn({ size: "large" }).day({ ...watches, ...TO_YONDER }), "progress")).toBe(
      `Crossed ${crossed}/8`,
    );
  });

  test("a day without travel rolls nothing, keeps the progress and counts as rest", () => {
    const table = tableIn().day(TO_YONDER);
    expect(table.party.daysSinceRest).toBe(1);
    expect(table.toDusk({ watch1: "rest", watch2: "other" }).rolls).toEqual({});
    expect(table.day().party.daysSinceRest).toBe(0);
    expect(gauge(table, "progress")).toBe("Crossed 2/4");
  });
});

describe("getting lost", () => {
  test.each(["trail", "road"])("no roll is asked for on a %s, and the row says why", (path) => {
    const table = tableIn({ size: "large", path }).toDusk(TO_YONDER);
    expect(Object.keys(table.rolls)).toEqual(["encounter"]);
    expect(table.row("lost")).toEqual([`On a ${path}`]);
  });

  test.each([1, 2, 3, 4, 5, 6])("a d6 showing %i", (lost) => {
    const table = tableIn({ path: "none" }).toDusk({ ...TO_YONDER, lost });
    expect(table.line("lost").dice).toBe("d6");
    expect(gauge(table, "progress")).toBe(lost <= 3 ? "Crossed 1/8" : "Crossed 2/8");
  });

  test("the lost watch reaches no point, and one roll serves the day", () => {
    const table = tableIn().toDusk({ watch3: "travel", lost: 1, point2: 1, point3: 2 });
    expect(Object.keys(table.rolls)).toEqual(["lost", "point2", "point3", "encounter"]);
  });

  test("it is rolled when the party leaves the road in mid-day", () => {
    const table = tableIn({ size: "small", path: "road" }).toDusk({ ...TO_YONDER, course2: "explore", lost: 2 });
    expect(Object.keys(table.rolls)).toEqual(["lost", "encounter"]);
    expect(table.row("lost")).toEqual([expect.stringMatching(/^Lost/)]);
  });

  test("it is over by morning", () => {
    const table = tableIn({ path: "none" }).toDusk({ ...TO_YONDER, lost: 1 });
    expect(table.standing.bearings).toMatch(/^Lost/);
    expect(table.day().standing.bearings).toBe("Not lost");
  });
});

describe("trails", () => {
  test("only a finished trailblaze leaves one, and it serves for the way back", () => {
    const table = tableIn({ size: "small", path: "none" }).day(TO_YONDER);
    expect(pathToYonder(table)).toBe("none");
    expect(pathToYonder(table.day())).toBe("trail");
    expect(table.day({ course: `region:${HOME}` }).standing.place).toBe("Home");
  });

  test("keeping off a road is trailblazing, and leaves the road as it was", () => {
    const table = tableIn({ size: "small", path: "road" }).day({ shunPaths: "yes", ...TO_YONDER, lost: 6 });
    expect(gauge(table, "progress")).toBe("Crossed 2/4");
    expect(table.day({ shunPaths: "yes" }).standing.place).toBe("Yonder");
    expect(pathToYonder(table)).toBe("road");
  });

  test("trailblazing to a point finds it and leaves a trail there", () => {
    const goal = `${HOME}.shallow3`;
    const table = tableIn({ size: "small" }).day({ course: `point:${goal}` });
    expect(table.party.knows.points[goal]).toBeUndefined();
    expect(table.day().party.knows.points[goal]).toBe(2);
    expect(table.prompt.options.find(({ value }) => value === `point:${goal}`).working).toMatch(/^2 watches/);
  });
});

describe("routes", () => {
  const prepare = (world) =>
    addRegion(world, { id: "far", name: "Far", size: "large", country: null, link: { to: "yonder", path: "trail" } });

  test("a far region is reached through the one between", () => {
    const table = tableIn({ prepare }).day({ course: "far:far" });
    expect([table.day().standing.place, table.day().standing.place]).toEqual(["Yonder", "Far"]);
  });

  test("turning back takes only as many watches as they have come", () => {
    const table = tableIn({ prepare }).day(TO_YONDER).day();
    table.day({ watch2: "rest", course: "region:far" }).day({ watch2: "rest", course: `region:${HOME}` });
    expect(table.standing.place).toBe("Home");
  });

  test("progress is given up on setting out for somewhere else", () => {
    const table = tableIn({ size: "large" }).day(TO_YONDER);
    table.day({ course: `point:${HOME}.shallow2` }).day(TO_YONDER);
    expect(gauge(table, "progress")).toBe("Crossed 2/8");
  });
});

test("the days left count down from what the referee sets, apart from supplies", () => {
  const table = tableIn({ size: "large" });
  table.make(editParty, { kind: "state", system: "expedition", key: "daysLeft", value: 2, label: "Days left" });
  const mornings = [1, 2, 3].map(() => gauge(table.day(TO_YONDER), "daysLeft"));
  expect(mornings).toEqual(["1 day left", "0 days left", "1 day overdue"]);
  expect(table.supply("food").amount).toBe(400 - 3 * 4);
});

test("a day’s reminders are told in one order, whichever was stored first", () => {
  const told = (ids) => {
    const prepare = (world) => {
      for (const id of ids) world.reminders[id] = { id, day: 1, text: id };
    };
    return tableIn({ prepare })
      .toDusk(TO_YONDER)
      .leg.events.filter((event) => event.startsWith("Reminder"));
  };
  expect([told(["a", "b"]), told(["b", "a"])]).toEqual(Array(2).fill(["Reminder: a", "Reminder: b"]));
});
