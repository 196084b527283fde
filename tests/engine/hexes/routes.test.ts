import { describe, expect, test } from "vitest";
import { editParty } from "../../../src/engine/day/moves";
import { within } from "../../../src/engine/hex/hex";
import { mapTruly } from "../../../src/engine/hex/land";
import { planRoute } from "../../../src/engine/parts/march/routes";
import { travel as bxTravel } from "../../../src/engine/systems/bx/travel";
import { changed } from "../../../src/engine/world/world";
import {
  aloud,
  believed,
  hex,
  IN_FOREST,
  idOf,
  land,
  N,
  NE,
  NW,
  north,
  option,
  patch,
  place,
  START,
  travel,
  way,
  where,
} from "./land";

const allKnown = (world) => {
  for (const each of within(START, 6)) mapTruly(world, each, "told of");
};
const bound = (system, goal, options) => travel(system, options).make(editParty, { kind: "destination", hex: goal });
const routeOf = ({ play, leg }) => play.rulebook.system.route(leg.world);

// Five hexes of road round, against four of mountains straight on.
const ROUND = [NE, N, N, N, NW];
const ROUND_HEXES = [START, ...ROUND.map((_, steps) => hex(...ROUND.slice(0, steps + 1)))];
const STRAIGHT = [0, 1, 2, 3, 4].map(north);

describe.each(["odnd", "adnd", "bx"])("under %s", (system) => {
  test("a known road round beats the mountains straight on", () => {
    const table = bound(system, north(4), { ground: "mountains", lay: [way("road", ROUND), allKnown] });
    expect(routeOf(table)).toEqual(ROUND_HEXES);
    while (table.party.journey.destination && table.leg.day < 6) table.day();
    expect([...new Set(table.journal.flatMap(({ trail }) => trail))]).toEqual(ROUND_HEXES.map(idOf));
  });

  test("what the party doesn't know doesn't bend its route", () => {
    const table = bound(system, north(4), { lay: [patch(north(2), "mountains"), patch(north(3), "water")] });
    expect(routeOf(table)).toEqual(STRAIGHT);
    expect(option(table, "route").detail).toContain("partly unmapped");
  });

  test("it goes round a lake that it finds on the way", () => {
    const table = bound(system, north(4), { lay: [patch(north(2), "water")] })
      .day()
      .day();
    expect(table.journal.flatMap(({ events }) => events)).toContain("Arrived: hex 2066");
    expect(table.journal.flatMap(({ trail }) => trail)).not.toContain(idOf(north(2)));
  });

  test("it stops on arriving, with move to spare", () => {
    const table = bound(system, north(1)).toDusk();
    expect([where(table), table.party.journey.destination]).toEqual([north(1), null]);
  });

  test("a lost party arrives only by its reckoning", () => {
    const { options, strays } = IN_FOREST[system];
    const table = bound(system, north(2), options).toDusk(strays);
    expect([where(table), believed(table)]).toEqual([hex(NE, NE), north(2)]);
    expect(aloud(table)).toContain("By your reckoning");
  });

  test("the party can halt at a place that it finds", () => {
    const lay = [place(north(1), "ruin", { aloud: "A broken arch.", secret: "A trapdoor." })];
    const table = travel(system, { lay }).toDusk({ course: N, [`key.${idOf(north(1))}.then`]: "halt" });
    expect([where(table), table.leg.secrets]).toEqual([north(1), ["Somewhere: A trapdoor."]]);
    expect(aloud(table)).toContain("A broken arch.");
  });
});

test("under AD&D a correct map shows the road that the party hasn't seen", () => {
  const options = { ground: "mountains", lay: [way("road", ROUND)], state: { hasMap: true } };
  expect(routeOf(bound("adnd", north(4), options))).toEqual(ROUND_HEXES);
});

test("the cheapest way changes with the mounts", () => {
  const options = { ground: "mountains", lay: [way("road", ROUND), allKnown], state: { mount: "Griffon" } };
  expect(routeOf(bound("odnd", north(4), options))).toEqual(STRAIGHT);
});

test("a route is planned afresh once the map is said to go on, on paper", () => {
  // Beyond the edge of a map that isn't on paper, a blank costs more.
  const goal = { q: START.q + 3, r: START.r - 30 };
  const world = land("bx");
  const onPaper = changed(world, ({ campaign }) => Object.assign(campaign.grid, { isOnPaper: true }));
  const days = [world, onPaper, structuredClone(onPaper)].map((each) => planRoute(each, bxTravel, goal).days);
  expect(days[1]).toBe(days[2]);
  expect(days[0]).toBeGreaterThan(days[1]);
});
