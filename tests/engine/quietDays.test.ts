import { describe, expect, test } from "vitest";
import { editParty, LONGEST_QUIET_RUN, pressBigButton, rollTheDay, travelOn } from "../../src/engine/day/moves";
import { HOME, meeting, TO_YONDER, tableIn } from "./expedition/land";

/** A long trail, on which house rules make an encounter all but impossible. */
function onTheTrail({ watches = 1000, sides = 10_000, prepare = () => {}, ...options } = {}) {
  const withRules = (world, party) => {
    world.campaign.houseRules["expedition.crossing"] = { medium: watches };
    world.campaign.houseRules["expedition.encounter"] = { none: sides, trail: sides };
    party.systems.expedition = { hasDeadline: false };
    prepare(world, party);
  };
  return tableIn({ ...options, prepare: withRules }).give("course", TO_YONDER.course);
}
const where = (table) => [table.leg.day, table.prompt.id];

describe("Roll the day", () => {
  test("stops on the description, and from there on tomorrow's", () => {
    const table = onTheTrail();
    expect(where(table.make(rollTheDay))).toEqual([1, "describe"]);
    expect(where(table.make(rollTheDay))).toEqual([2, "describe"]);
    expect(table.journal).toHaveLength(1);
  });

  test("gives the same day as the big button alone", () => {
    const [rolled, pressed] = [tableIn().make(rollTheDay), tableIn()];
    while (pressed.prompt.id !== rolled.prompt.id) pressed.make(pressBigButton);
    expect(Object.keys(rolled.rolls)).toContain("encounter");
    expect(pressed.leg.lines).toEqual(rolled.leg.lines);
  });

  test("keeps what has been answered", () => {
    const table = tableIn().playTo("point2", { lost: 4, point1: 7 }).make(rollTheDay);
    expect(table.rolls).toMatchObject({ lost: { total: 4 }, point1: { total: 7 }, point2: { how: "rolled" } });
  });

  test.each([
    ["how an encounter ends", () => onTheTrail({ sides: 1 }), "encounter.ending"],
    ["the way on after arriving", () => onTheTrail({ watches: 2 }).toDusk(), "course"],
    ["a deep point", () => tableIn().day({ point1: 1, point2: 2 }).playTo("point1").give("point1", 1), "point1.then"],
  ])("leaves %s to the table", (_, begin, id) => {
    expect(begin().make(rollTheDay).prompt.id).toBe(id);
  });
});

describe("Travel on", () => {
  const remind = (world) => Object.assign(world.reminders, { ship: { id: "ship", day: 4, text: "The ship" } });
  const setDaysLeft = (daysLeft) => (_, party) =>
    Object.assign(party.systems.expedition, { hasDeadline: true, daysLeft });

  test.each([
    ["arrival", { watches: 8 }, [4, "describe"], /Arrived: Yonder/],
    ["arrival with a watch in hand", { watches: 7 }, [4, "course2"], /Arrived: Yonder/],
    ["an encounter", { sides: 1 }, [1, "encounter.ending"], /Encounter/],
    ["a new point", { path: "none" }, [1, "describe"], /Found: Shallow point/],
    ["supplies down to two days", { supplies: 7 }, [5, "describe"], /Food will be down to 2 days/],
    ["the last of the supplies", { supplies: 2 }, [2, "describe"], /Food runs out/],
    ["hunger", { supplies: 0 }, [1, "describe"], /Not enough food/],
    ["a reminder", { prepare: remind }, [4, "describe"], /The ship/],
    ["three days left", { prepare: setDaysLeft(9) }, [6, "describe"], /3 days left/],
    ["the last day", { prepare: setDaysLeft(3) }, [3, "describe"], /last day/],
  ])("stops for %s", (_, options, stop, event) => {
    const table = onTheTrail(options).make(travelOn);
    expect(where(table)).toEqual(stop);
    expect(table.leg.events).toContainEqual(expect.stringMatching(event));
    expect(table.journal).toHaveLength(stop[0] - 1);
  });

  test("stops when a loss has taken supplies straight past the warning", () => {
    const table = onTheTrail()
      .day()
      .make(editParty, { kind: "supply", id: "food", change: { amount: 8 } });
    expect(table.make(travelOn).supply("food").amount).toBeGreaterThan(0);
    expect(table.leg.events).toContainEqual(expect.stringMatching(/^Food/));
  });

  test("comes back even if nothing happens, with the packs right", () => {
    const table = onTheTrail().make(travelOn);
    expect(where(table)).toEqual([LONGEST_QUIET_RUN, "describe"]);
    expect(table.supply("food").amount).toBe(400 - 4 * (LONGEST_QUIET_RUN - 1));
  });

  test("goes past points already found", () => {
    const prepare = (world, party) => {
      for (const { id } of [...world.regions[HOME].shallow, ...world.regions[HOME].deep]) party.knows.points[id] = 1;
    };
    expect(onTheTrail({ path: "none", prepare }).make(travelOn).leg.day).toBe(LONGEST_QUIET_RUN);
  });

  test("goes on from the day that stopped it", () => {
    const table = tableIn().toDusk({ ...TO_YONDER, encounter: 1, ...meeting() });
    expect(table.make(travelOn).leg.day).toBe(2);
  });
});
