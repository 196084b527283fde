import axe from "axe-core";
import { expect, test } from "vitest";
import { worldographerXml, wxx } from "../formats/mapFiles.ts";
import { expectText, sharedPhone } from "./referee.ts";
import { expectUsable } from "./usable.ts";

const visit = sharedPhone();

test("a map starts a campaign, a key and a table join it, a pasted map replaces it, and each is one undo", async () => {
  const referee = await visit();
  const { page } = referee;
  const preview = page.getByTestId("import-preview");
  const world = async () => (await referee.campaigns())[0].world;
  const paste = async (text) => {
    await referee.go("import");
    await page.getByLabel("Or paste text").fill(text);
  };
  const importAndUndo = async () => {
    await referee.tap("Import");
    await preview.waitFor({ state: "detached" });
    const imported = await world();
    await referee.go("day");
    await referee.tap("Undo");
    await page.getByText(/^Undid/).waitFor();
    expect(await world()).toEqual(first);
    return imported;
  };
  await page.evaluate(axe.source);

  await referee.chooseFile(wxx(worldographerXml(5, 4)));
  await expectText(preview).toContain("20 hexes");
  await page.getByLabel("Starting hex").fill("0909");
  await referee.tap("B/X", "Import");
  await expectText(referee.alert).toMatch(/0909, which is blank/);
  await page.getByLabel("Starting hex").fill("0001");
  await referee.tap("Import");
  await referee.heading(/^Day 1\b/).waitFor();
  const first = await world();
  expect([first.campaign.system, first.parties.party.position.hex]).toEqual(["bx", { q: 0, r: 1 }]);

  await referee.chooseFile("Hex,Terrain,Name,Region\n0101,Glass,<b>Mill</b>,Fells\n0102,Hills,Weir,Fells");
  await expectText(preview).toMatch(/2 hexes.*Unknown terrain words\s+“glass”/s);
  await expectUsable(referee);
  const merged = await importAndUndo();
  expect(merged.land).toEqual(first.land);
  expect(JSON.stringify([merged.keys, merged.regions])).toMatch(/<b>Mill<\/b>.*Fells/);

  await paste("d6 Omens\n1-3 Crows\n4-6 Smoke");
  await expectText(preview).toMatch(/1 table.*2 rows/s);
  expect(Object.values((await importAndUndo()).tables)).toMatchObject([{ name: "Omens" }]);

  await paste("0101 glass\n0102 forest");
  await expectText(referee.main).toMatch(/2 hexes.*This replaces the campaign’s map/s);
  await page.getByRole("combobox", { name: /glass/ }).selectOption("desert");
  await page.getByText("Hexes with no terrain").waitFor({ state: "detached" });
  const { land } = await importAndUndo();
  expect(Object.values(land).flatMap(({ ground }) => ground.filter(Boolean))).toHaveLength(2);

  await referee.chooseFile("%PDF-1.7");
  await expectText(referee.alert).toMatch(/This is a PDF/);
  expect(await referee.button("Import").count()).toBe(0);
});
