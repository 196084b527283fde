import { expect, test } from "vitest";
import { sharedPhone } from "./referee";

const visit = sharedPhone();

/** Every page of the players' view, with the map's pixels. */
async function shownToPlayers(referee) {
  await referee.tab("Map");
  await referee.tap("Show players");
  const view = referee.page.getByTestId("player-view");
  await view.locator("main[aria-busy=false]").waitFor();
  const pages = [];
  for (const name of ["Story", "Supplies", "Map"]) {
    await referee.tap(name);
    await view.getByRole("button", { name, pressed: true }).waitFor();
    pages.push(name === "Map" ? "" : await referee.page.locator("body").innerHTML());
  }
  await referee.page.evaluate(() => document.fonts.ready);
  return [...pages, await view.locator("canvas").first().screenshot(), await referee.page.locator("body").innerHTML()];
}

test("two campaigns that differ in every secret show the players the same page", async () => {
  const first = await visit();
  await first.startSample("B/X");
  await first.playTo(3);
  const [volume] = await first.campaigns();
  const other = structuredClone(volume);
  const { campaign, keys, land, parties, reminders } = other.world;
  const { position, astray } = parties.party;
  position.hex = { q: position.hex.q + 1, r: position.hex.r };
  parties.party.astray = astray ?? { isRealised: false, steps: [], misdrawn: [] };
  Object.assign(campaign, { seed: "other", premise: "other" });
  reminders.other = { id: "other", day: 9, text: "other" };
  for (const key of Object.values(keys).flatMap(Object.values))
    Object.assign(key, { secret: "other", name: "other", site: "lair" });
  for (const chunk of Object.values(land)) chunk.ground.fill(1);
  for (const entry of other.journal) Object.assign(entry, { secrets: ["other"], lines: [], trail: [] });

  const views = [];
  for (const each of [volume, other]) {
    const referee = await visit();
    await referee.restore([each]);
    views.push(await shownToPlayers(referee));
  }
  expect(views[0][0]).toContain("Day 2");
  expect(views[1]).toEqual(views[0]);
});

test("a tap, Back or a reload doesn't leave the players' view, and a hold does", async () => {
  const referee = await visit();
  await referee.startSample("OD&D");
  await referee.tab("Map");
  await referee.tap("Show players", "Referee: hold to leave");
  await referee.page.goBack();
  await referee.page.reload();
  await referee.page.getByTestId("player-view").waitFor();
  expect(await referee.page.getByRole("navigation").count()).toBe(0);
  await referee.button("Referee: hold to leave").click({ delay: 1300 });
  await referee.heading(/^Day 1/).waitFor();
});
