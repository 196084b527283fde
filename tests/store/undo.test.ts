import { expect, test } from "vitest";
import { beginStay, prepare, pressBigButton } from "../../src/engine/day/moves";
import { todayOf } from "../../src/engine/world/world";
import { readRolls, readWholeJournal } from "../../src/store/journal";
import { note, playTo, relaunch, startSample, tap } from "./phone";

const stateOf = async (campaign) => ({ world: campaign.world.value, journal: await readWholeJournal(campaign) });

test("undo goes back to the start and redo to the end, across days and launches", { timeout: 60_000 }, async () => {
  let campaign = await startSample();
  const states = [await stateOf(campaign)];
  while (todayOf(campaign.world.value) < 10) {
    tap(campaign, pressBigButton, `tap ${states.length}`);
    states.push(await stateOf(campaign));
  }
  for (let step = states.length - 1; step > 0; step--) {
    if (step % 7 === 0) campaign = await relaunch(campaign);
    expect(await campaign.undo()).toBe(`tap ${step}`);
    expect(await stateOf(campaign)).toEqual(states[step - 1]);
  }
  expect([campaign.canUndo, await campaign.undo()]).toEqual([false, null]);
  for (let step = 1; step < states.length; step++) {
    if (step % 7 === 1) campaign = await relaunch(campaign);
    expect(await campaign.redo()).toBe(`tap ${step}`);
    expect(await stateOf(campaign)).toEqual(states[step]);
  }
  expect([campaign.canRedo, await campaign.redo()]).toEqual([false, null]);
});

test.each([
  ["a week in town", (play) => beginStay(play, { place: "town", daysLeft: 7, usesSupplies: true, makesChecks: false })],
  ["a map edit", (play) => prepare(play, (world) => Object.assign(world, { links: {} }))],
])("%s is one named step", async (label, move) => {
  const campaign = await startSample();
  const before = await stateOf(campaign);
  tap(campaign, move, label);
  const reopened = await relaunch(campaign);
  await reopened.readAhead();
  expect(reopened.nextLabels.value.undo).toBe(label);
  await reopened.undo();
  expect(await stateOf(await relaunch(reopened))).toEqual(before);
});

test("undo never rerolls: the same taps give the same days", async () => {
  const campaign = await playTo(await startSample(), 4);
  const played = campaign.world.value;
  while (campaign.canUndo) await campaign.undo();
  expect((await playTo(campaign, 4)).world.value).toEqual(played);
});

test("a new step ends what could be redone", async () => {
  const campaign = await playTo(await startSample(), 2);
  await campaign.undo();
  await campaign.undo();
  campaign.commit({ label: "a note", written: [note("Instead")] });
  const reopened = await relaunch(campaign);
  expect([reopened.canRedo, await reopened.undo()]).toEqual([false, "a note"]);
});

test("the latest free rolls are found among other entries, newest first", async () => {
  const campaign = await startSample();
  for (const total of [6, 0, 3]) {
    campaign.log({ kind: "roll", party: "party", day: 1, dice: "d7-1", faces: [total + 1], dropped: [], total });
    campaign.log(note("Between"));
  }
  expect(await readRolls(await relaunch(campaign), 2)).toMatchObject([{ total: 3 }, { total: 0 }]);
});

test("undo brings back a rewritten note, and leaves a free roll alone", async () => {
  const campaign = await startSample();
  campaign.commit({ label: "a note", written: [note("First")] });
  campaign.commit({ label: "a note", written: [note("Second")], erased: await readWholeJournal(campaign) });
  campaign.log({ kind: "roll", party: "party", day: 1, dice: "d6", faces: [4], dropped: [], total: 4 });
  await campaign.undo();
  const reopened = await relaunch(campaign);
  expect(await readWholeJournal(reopened)).toMatchObject([{ text: "First" }, { total: 4 }]);
  expect(await readRolls(reopened, 5)).toMatchObject([{ total: 4 }]);
});
