import { expect, test } from "vitest";
import { rejoin } from "../../src/engine/party/rejoin";
import { playAs, splitParty } from "../../src/engine/party/split";
import { partyOf } from "../../src/engine/world/world";
import { readStory } from "../../src/store/story";
import { playTo, startSample, tap } from "./phone";

const split = (campaign, id, count) =>
  tap(campaign, ({ world, rulebook }) => {
    const people = partyOf(world)
      .members.filter(({ kind }) => kind === "person")
      .slice(0, count);
    return splitParty(world, rulebook, { id, name: id, going: Object.fromEntries(people.map((each) => [each.id, 1])) });
  });
const turnTo = (campaign, id) => tap(campaign, ({ world, rulebook }) => playAs(world, rulebook, id));
const told = async (campaign, id, first = 1) => [
  ...new Set((await readStory(campaign, first, 99, id)).map(({ party, day }) => `${party} ${day}`)),
];

test("a party's story runs back through each split, and holds nothing that the others did afterwards", async () => {
  const campaign = await playTo(await startSample(), 3);
  split(campaign, "scouts", 2);
  await playTo(campaign, 5);
  turnTo(campaign, "scouts");
  await playTo(campaign, 4);
  split(campaign, "runner", 1);
  const past = ["party 1", "party 2", "scouts 3"];
  expect(await told(campaign, "runner")).toEqual(past);
  expect(await told(campaign, "runner", 2)).toEqual(past.slice(1));
  expect(await told(campaign, "party")).toEqual(["party 1", "party 2", "party 3", "party 4"]);

  tap(campaign, ({ world, rulebook }) => rejoin(world, rulebook, "runner"));
  turnTo(campaign, "party");
  expect(await told(campaign, "runner")).toEqual(past);
});
