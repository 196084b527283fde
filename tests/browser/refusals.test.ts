import { expect, test } from "vitest";
import { makeBackup } from "../../src/store/backup";
import { expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();
const TABLE = "tables/patience-bay.encounters";

async function saveTableOn(referee, dice) {
  await referee.go(TABLE);
  await referee.page.getByLabel("Dice", { exact: true }).fill(dice);
  await referee.tap("Save the table");
}

test.each([
  [
    "a bad formula",
    async (referee) => {
      await referee.go("dice");
      await referee.page.getByLabel("Formula").fill("2d6+");
      await referee.tap("Roll");
    },
    /“2d6\+”.*after a sign/,
  ],
  ["a table with bad dice", (referee) => saveTableOn(referee, "2d"), /number of sides/],
  ["half a backup", (referee, backup) => referee.chooseFile(backup.slice(0, backup.length / 2)), /cut short/],
  [
    "a backup under unknown rules",
    (referee, backup) =>
      referee.chooseFile(
        makeBackup(JSON.parse(backup.replace('"system":"expedition"', '"system":"chess"')).campaigns, new Date()),
      ),
    /no rules called “chess”/,
  ],
])("%s gets a message that names the cause, and changes nothing", async (_, attempt, cause) => {
  const referee = await visit();
  await referee.startSample();
  const backup = await referee.saveBackup();
  await attempt(referee, backup);
  await expectText(referee.alert).toMatch(cause);
  expect(await referee.button("Import").count()).toBe(0);
  await referee.go("day");
  expect(await referee.button("Undo").isDisabled()).toBe(true);
  expect(await referee.campaigns()).toEqual(JSON.parse(backup).campaigns);
});
