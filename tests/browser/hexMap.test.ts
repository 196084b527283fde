import { expect, test } from "vitest";
import { makeBackup } from "../../src/store/backup";
import { hex, IN_FOREST, land, N, NE, NW, place, tableAt } from "../engine/hexes/land";
import { expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

/** From one hex to the next in a column, in pixels, as the map opens. */
const ROW = 30 * Math.sqrt(3);

const pickedHex = ({ page }) => page.locator(".picked-hex");

async function onTheMap() {
  const referee = await visit();
  await referee.startSample("OD&D");
  await referee.tab("Map");
  const { x, y, width, height } = await referee.page.getByRole("img", { name: /^Hex map/ }).boundingBox();
  const below = (pixels) => ({ x: x + width / 2, y: y + height / 2 + pixels });
  const devtools = await referee.page.context().newCDPSession(referee.page);
  const touch = (type, places) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: places.map((each, id) => ({ ...below(each), id })),
    });
  return {
    referee,
    tapAt: (pixels) => referee.page.mouse.click(below(pixels).x, below(pixels).y),
    /** Each finger goes from one place to another, in pixels below the middle. */
    async slide(...fingers) {
      const at = (share) => fingers.map(([from, to]) => from + (to - from) * share);
      await touch("touchStart", at(0));
      for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(share));
      await touch("touchEnd", []);
    },
  };
}

test("a hex tapped on the map becomes the destination, and the party goes there", async () => {
  const { referee, tapAt } = await onTheMap();
  await tapAt(-ROW);
  await expectText(pickedHex(referee)).toMatch(/^1010\s+Woods/);
  await referee.tap("Set as course");
  await expectText(referee.primary).toBe("Make for hex 1010");
  await referee.turnOn("I roll my own dice");
  await referee.primary.tap();
  await referee.faces(6);
  await expectText(referee.steps).toContain("1 hex, to 1010");
});

test("a finger pans the map without picking a hex", async () => {
  const { referee, tapAt, slide } = await onTheMap();
  await slide([-ROW, 2 * ROW]);
  expect(await referee.button("Set as course").isDisabled()).toBe(true);
  await tapAt(0);
  await expectText(pickedHex(referee)).toMatch(/^1008/);
  // By mouse, since Chromium can swallow a tap that closely follows a quick slide.
  await referee.button("Find the party").click();
  await tapAt(0);
  await expectText(pickedHex(referee)).toMatch(/^1011 · Nether Hatch/);
});

test("two fingers zoom it", async () => {
  const { referee, tapAt, slide } = await onTheMap();
  await tapAt(2 * ROW);
  await expectText(pickedHex(referee)).toMatch(/^1013/);
  await slide([-40, -80], [40, 80]);
  await tapAt(2 * ROW);
  await expectText(pickedHex(referee)).toMatch(/^1012/);
});

test("a paper map grows as hexes are tapped in", async () => {
  const referee = await visit();
  await referee.go("new");
  await referee.tap("OD&D");
  await referee.page.getByLabel("Starting hex").fill("nowhere");
  await referee.tap("Begin");
  await expectText(referee.alert).toContain("“nowhere” is not a hex number");
  await referee.page.getByLabel("Starting hex").fill("0407");
  await referee.tap("Begin", "North Unmapped");
  await expectText(referee.steps).toContain("Hex 0406, to the north");
  await referee.tap("Same again: plains", "Woods");
  await expectText(referee.steps).toContain("2 hexes, to 0405 (woods)");

  await referee.tab("Map");
  for (const shown of [/^0406\s+Plains/, /^0405\s+Woods/, /^0404\s+Not on the map/]) {
    await referee.tap("Find a hex");
    await referee.sheet.getByLabel("Hex number").fill(/\d+/.exec(shown.source)[0]);
    await referee.tapInSheet("Find it");
    await expectText(pickedHex(referee)).toMatch(shown);
  }
});

/** The players' view of a party that meant to go north, with a lair where it has really come to. */
async function playersView(veer, lair) {
  const referee = await visit();
  const lay = [place(lair, "lair", { name: "Troll Hole", secret: "Nine trolls." })];
  const { play, journal } = tableAt(land("bx", { ...IN_FOREST.bx.options, lay })).day({ course: N, lost: 1, veer });
  await referee.chooseFile(makeBackup([{ name: "Astray", world: play.world, journal }], new Date()));
  await referee.tap("Import");
  await referee.heading(/^Day 2/).waitFor();
  await referee.tab("Map");
  await referee.page.getByRole("img", { name: /Lost, and they don’t know it/ }).waitFor();
  await referee.tap("Show players");
  await referee.page.getByTestId("player-view").waitFor();
  return referee.page;
}

test("the players' view shows where they believe they are, and nothing of where they are", async () => {
  const page = await playersView(4, hex(NE, NE));
  const map = page.getByRole("img", { name: /map/ });
  expect(await map.getAttribute("aria-label")).toBe("The party’s map, centred on 2068.");
  expect(await page.content()).not.toMatch(/2269|Troll|trolls|Lost/);

  const mirror = await playersView(1, hex(NW, NW));
  async function picture(each) {
    await each.bringToFront();
    await each.evaluate(() => new Promise(requestAnimationFrame));
    return each.locator("canvas").evaluateAll((tiles) => tiles.map((tile) => tile.toDataURL()).join());
  }
  await expect.poll(async () => (await picture(page)) === (await picture(mirror))).toBe(true);
});
