import { expect, test } from "vitest";
import { REGIONS, STORY } from "../../src/content/expedition/sample/story";
import { expectText, SCREENS, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

const [forest, ...unvisited] = REGIONS;
const longestPlainPart = (text) => text.split(/\{.*?\}|["&<>]/).sort((a, b) => b.length - a.length)[0];
const POINT_SECRET = longestPlainPart(forest.shallow[0].secret);
const SECRETS = [
  POINT_SECRET,
  longestPlainPart(forest.encounters[0].secret),
  longestPlainPart(STORY.premise),
  longestPlainPart(STORY.reminders[0].text),
  "Lost: costs one watch",
  "Attacks",
  ...forest.deep.map(({ name }) => name),
  unvisited[0].deep[0].name,
];

async function leaks(referee, secrets = SECRETS) {
  const html = await referee.page.content();
  return secrets.filter((secret) => html.includes(secret));
}

/** Lost, a first point and an encounter that attacks, up to the question of how it ends. */
async function inAnEncounter() {
  const referee = await visit();
  await referee.startSample();
  await referee.turnOn("I roll my own dice");
  await referee.primary.tap();
  await referee.lowestFacesUntil("How does it end?");
  expect(await leaks(referee)).toEqual([POINT_SECRET, SECRETS[1], "Lost: costs one watch", "Attacks"]);
  return referee;
}

test("covered secrets are out of the page on every screen, until a cover is pressed", async () => {
  const referee = await inAnEncounter();
  await referee.turnOn("Cover secrets");
  await expect.poll(() => referee.readAloud()).toContain(longestPlainPart(forest.shallow[0].aloud));
  for (const [route] of SCREENS) {
    await referee.go(route);
    if (route === "journal") await referee.page.getByRole("article").waitFor();
    expect(await leaks(referee), route).toEqual([]);
  }

  await referee.go("day");
  await referee
    .button(/^Referee only/)
    .first()
    .tap();
  await expect.poll(() => leaks(referee)).toContain(POINT_SECRET);
  await referee.tap("Fled");
  await expect.poll(() => leaks(referee)).toEqual([]);
  await referee.tap("End the day");
  // The list of courses names the deep points, for a party that has heard of one.
  expect([await referee.day(), await leaks(referee)]).toEqual([2, []]);
});

test("the players' view holds only what they have found, even after a reload", async () => {
  const referee = await inAnEncounter();
  await referee.tab("Map");
  await referee.tap("Show players");
  await referee.page.getByTestId("player-view").waitFor();
  await referee.page.reload();
  await expectText(referee.page.getByTestId("player-view")).toContain(forest.name);
  // Where the trails out of the forest lead is common knowledge.
  const names = unvisited.map(({ name }) => name);
  expect(await leaks(referee, [...SECRETS, ...names])).toEqual(["Patience Bay", "Ochre Gorge"]);
});
