import { expect, test } from "vitest";
import { makeBackup } from "../../src/store/backup.ts";
import { north, northward } from "../engine/hexes/land.ts";
import { MIDSUMMER, MIDWINTER, person, wilds } from "../engine/mastery/wilds.ts";
import { expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

async function open(world) {
  const referee = await visit();
  await referee.chooseFile(makeBackup([{ name: "Wilds", world, journal: [] }], new Date()));
  await referee.tap("Import");
  await referee.heading(/^Day 1\b/).waitFor();
  return referee;
}

/** Gives the quietest real dice until the checklist says this. */
async function quietlyUntil(referee, text) {
  for (let taps = 0; !(await referee.main.innerText()).includes(text); taps++) {
    if (taps > 12) expect(await referee.main.innerText()).toContain(text);
    if (await referee.button(/^(None hit|Nobody falls)$/).isVisible()) await referee.tap(/^(None hit|Nobody falls)$/);
    else if (/^Roll /.test(await referee.primary.innerText())) await referee.faces(5);
    else await referee.primary.tap();
  }
}

test("a winter mountain crossing outlasts the day, and the cold is warned of before it bites", async () => {
  const members = [person("Ann"), person("Bo", { hasFurs: true })];
  const referee = await open(wilds({ ground: "mountains", date: MIDWINTER, members }));
  await referee.go("calendar");
  await referee.tap(/^Day 1, 21 December/);
  await referee.sheet.getByText("C2", { exact: true }).tap();
  await referee.tapInSheet("Close");
  await referee.turnOn("I roll my own dice");
  // 8 hours at C2, which furs make C1.
  await expectText(referee.steps).toContain("Marching until 16:00 risks: cold, 4 damage to Ann; 1 damage to Bo.");

  await referee.tap(/^North Mountains/);
  await quietlyUntil(referee, "Make camp?");
  await expectText(referee.steps).toContain("16:00: 2 h short of the next hex");
  await expectText(referee.steps).toContain("Cold until 16:00: 4 damage to Ann; 1 damage to Bo");

  await quietlyUntil(referee, "Which way today?");
  await quietlyUntil(referee, "It is 10:00. Which way now?");
  await expectText(referee.steps).toContain("10:00: mountains, 2069");
});

test("a summer swamp takes 8 hours and a rest from the heat, and has water and fish", async () => {
  const referee = await open(wilds({ ground: "swamp", date: MIDSUMMER, weather: { temperature: 3 }, water: 1 }));
  await referee.turnOn("I roll my own dice");
  await expectText(referee.steps).toContain("heatstroke, for want of water");
  await referee.tap(/^Do something here/, /^Find water/);
  await expectText(referee.steps).toContain("skins filled for 7 days");
  expect(await referee.steps.innerText()).not.toContain("heatstroke");

  await referee.tap(/^North Swamp/);
  await quietlyUntil(referee, "14:00: swamp, 2069");
  await expectText(referee.steps).toContain("An hour’s rest from the heat at 9:00");

  await referee.tap(/^Do something here/, /^Fish/);
  await referee.faces(3, 4);
  await quietlyUntil(referee, "Fishing: 4 rations");
  await referee.tap(/^Halt/);
  await quietlyUntil(referee, "End the day");
  await expectText(referee.steps).toContain("Heat: 2 more waterskins");
});

test("a quiet day on a set route takes 2 taps", async () => {
  const world = wilds({ lay: [northward("road")] });
  // A seed on which none of Day 1's three checks hits.
  world.campaign.seed = "3";
  Object.assign(world.parties.party.journey, { course: "route", destination: north(9) });
  const referee = await open(world);
  await referee.tap("Roll the day");
  await expectText(referee.steps).toContain("18:00: plains, 2067");
  await referee.tap("End the day");
  await referee.heading(/^Day 2\b/).waitFor();
});

test("the calendar marks each day's checks, and sets the rain and the year", async () => {
  const referee = await open(wilds());
  await referee.go("calendar");
  await expectText(referee.button(/^Day 2,/)).toContain("checks at 2, 10, 18");
  expect(
    await referee
      .button(/^Day 2,/)
      .locator(".check")
      .count(),
  ).toBe(3);
  await referee.tap(/^Day 2,/);
  await referee.tapInSheet("Hours of rain: more");
  await referee.tapInSheet("Close");
  await expectText(referee.button(/^Day 2,/)).toContain("mostly cloudy, calm, 1 h of rain");
  await referee.tap("Set today’s date");
  await referee.tapInSheet("Year: more");
  await referee.tapInSheet("Day of the month: more");
  await referee.tapInSheet("Close");
  await expectText(referee.main).toContain("Day 1, 22 March, year 2");
  await referee.tap("Name the months");
  await expectText(referee.sheet).toContain("Save the months");
});

test("under rules without weather the calendar has only dates and moons", async () => {
  const referee = await open(wilds({ system: "bx" }));
  await referee.go("calendar");
  await expectText(referee.main).toMatch(/Day 1, 21 March\s+New moon\s+Day 2/);
  expect(await referee.button(/^Day 1,/).count()).toBe(0);
});
