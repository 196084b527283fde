import axe from "axe-core";
import { afterAll, beforeAll, test } from "vitest";
import { openPhone, type Phone, type Site, serve } from "./harness.ts";
import { Referee } from "./referee.ts";
import { expectUsable } from "./usable.ts";

let site: Site;
let phone: Phone;
let referee: Referee;

beforeAll(async () => {
  [site, phone] = await Promise.all([serve(), openPhone({ reducedMotion: "reduce" })]);
  referee = new Referee(phone.page);
  await phone.page.goto(site.url);
  await phone.page.evaluate(axe.source);
  await referee.startSample("OD&D");
});

afterAll(async () => {
  await phone.close();
  await site.stop();
});

const HERE = /^1011 · Nether Hatch/;

// In order: the last three are in a second campaign. Each ends with a button of the screen that is to be checked.
test.each([
  ["the rose", "day", [], /^South Woods/],
  ["the pace sheet", "day", [/^On foot: /], "Light horse"],
  ["the map", "map", [], "Zoom in"],
  ["the hex sheet", "map", [HERE], "Put the party here"],
  ["the ground sheet", "map", [HERE, /^Ground, roads and rivers/], "River on the edge"],
  ["the key sheet", "map", [HERE, /^Nether Hatch Edit/, "Lair"], "Save"],
  ["a new campaign on paper", "new", ["AD&D"], "Pointy-topped"],
  ["the rose of pointy hexes", "new", ["OD&D", "Pointy-topped", "Begin"], "East Unmapped"],
  ["the palette", "day", ["East Unmapped"], "Wooded hills"],
  ["the players' map", "map", ["Show players"], "Referee: hold to leave"],
])("%s", async (_, route, taps, landmark) => {
  await referee.go("settings");
  await referee.go(route);
  await referee.tap(...taps);
  await referee.button(landmark).waitFor();
  await expectUsable(referee);
});
