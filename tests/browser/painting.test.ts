import axe from "axe-core";
import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee.ts";
import { expectUsable } from "./usable.ts";

const visit = sharedPhone();

/** From one hex to the next in a column, in pixels, as the map opens. */
const ROW = 30 * Math.sqrt(3);

const drawnMap = ({ page }) => page.locator("[role=img][aria-busy=false]");

async function middleOf(referee) {
  const { x, y, width, height } = await drawnMap(referee).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a stroke of ground and a dragged road are each one step of undo, and two fingers paint nothing", async () => {
  const referee = await visit();
  const { page } = referee;
  await page.evaluate(axe.source);
  await referee.startSample("OD&D");
  await referee.tab("Map");
  await page.getByRole("link", { name: "Paint" }).tap();
  await referee.tap("Desert", "Step from hex to hex");
  const { x, y } = await middleOf(referee);
  const devtools = await page.context().newCDPSession(page);
  async function dragSouth(...across) {
    for (const [type, rows] of [["touchStart", 0], ["touchMove", 1], ["touchMove", 2], ["touchEnd"]]) {
      const touchPoints =
        rows === undefined ? [] : across.map((right, id) => ({ x: x + right, y: y + rows * ROW, id }));
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }
  // By mouse, since Chromium can swallow a tap that closely follows a quick drag.
  async function click(...names) {
    for (const name of names) await referee.button(name).click();
  }
  const said = page.locator(".paint-word");
  await dragSouth(0);
  await expectText(said).toBe("Desert: 3 hexes");
  await click("Roads");
  await dragSouth(0);
  await dragSouth(-40, 40);
  await click("Step south");
  await expectText(said).toMatch(/^1012: Desert, road/);
  await click("Undo", "Step south");
  await expectText(said).toMatch(/^1013: Desert(?!, road)/);
  await click("Undo", "Step north");
  await expectText(said).toMatch(/^1012: Woods/);
  expect(await referee.button("Undo").isDisabled()).toBe(true);

  await click("Apply here", "Step south", "Apply here", "Step north");
  await expectText(said).toMatch(/^1012: Woods, road/);
  await click("Ground");
  await expectUsable(referee);
});

/** 800 pixels square, at 20 to a hex's radius, with 1010 in the middle. That hex is green, and all the rest is red. */
function drawPicture() {
  const pen = Object.assign(document.createElement("canvas"), { width: 800, height: 800 }).getContext("2d");
  pen.fillStyle = "#f00";
  pen.fillRect(0, 0, 800, 800);
  pen.fillStyle = "#0f0";
  for (let corner = 0; corner < 6; corner++)
    pen.lineTo(400 + 21 * Math.cos((corner * Math.PI) / 3), 400 + 21 * Math.sin((corner * Math.PI) / 3));
  pen.fill();
  return pen.canvas.toDataURL().split(",")[1];
}

/** How many square pixels of the map, in sight or not, have each of the picture's two colours. */
async function coloursOn(referee) {
  return drawnMap(referee).evaluate((map) => {
    const counts = { red: 0, green: 0 };
    for (const tile of map.querySelectorAll("canvas")) {
      const pen = new OffscreenCanvas(tile.width, tile.height).getContext("2d");
      pen.drawImage(tile, 0, 0);
      const { data } = pen.getImageData(0, 0, tile.width, tile.height);
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 2] < 15 && data[at + 3] > 128 && data[at] > data[at + 1] + 100) counts.red += 0.25;
        if (data[at + 1] > 200 && data[at] < 60) counts.green += 0.25;
      }
    }
    return counts;
  });
}

test("a picture is lined up, survives a backup, and shows the players only what they have seen", async () => {
  const referee = await visit();
  const { page } = referee;
  await page.evaluate(axe.source);
  await referee.go("new");
  await referee.tap("OD&D", "Begin");
  await referee.tab("Map");
  await page.getByRole("link", { name: "Play on a picture of your map" }).tap();
  const choose = (name, buffer) =>
    page.getByLabel(/^Choose a picture/).setInputFiles({ name, mimeType: "image/png", buffer });
  await choose("diary.png", Buffer.from("Dear diary"));
  await expectText(referee.alert).toContain("“diary.png” can’t be read as a picture");
  await expectUsable(referee);
  await choose("map.png", Buffer.from(await page.evaluate(drawPicture), "base64"));
  // It opens as wide as the phone, and eight columns are 240 of its pixels.
  for (const [number, right] of [
    ["0210", -240],
    ["1810", 240],
  ]) {
    const { x, y } = await middleOf(referee);
    await page.mouse.click(x + (right * 390) / 800, y);
    await referee.tap("Give its number");
    await referee.sheet.getByLabel("Hex number").fill(number);
    await referee.tapInSheet("Mark it");
  }
  await referee.tap("Nudge left", "Nudge right");
  await expectUsable(referee);
  await referee.tap("It lines up");
  await referee.heading("Map").waitFor();
  await expect.poll(async () => (await coloursOn(referee)).red).toBeGreaterThan(100_000);

  const other = await visit();
  await other.chooseFile(await referee.saveBackup());
  await other.tap("Import");
  await other.heading(/^Day 1/).waitFor();
  await other.tab("Map");
  await other.tap("Show players");
  await other.page.getByTestId("player-view").waitFor();
  // A hex of radius 30 covers 2,338 square pixels, less its border and the party's pin.
  await expect.poll(async () => (await coloursOn(other)).green).toBeGreaterThan(1200);
  expect((await coloursOn(other)).red).toBe(0);

  await referee.go("day");
  const question = referee.main.getByText("What is in the next hex?").first();
  await referee.primary.tap();
  while (!(await question.isVisible())) await referee.primary.tap();
  const crop = page.getByRole("img", { name: /^Hex \d+ on your picture/ });
  const opacityInMiddle = (canvas) =>
    canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
  await expect.poll(() => crop.evaluate(opacityInMiddle)).toBe(255);
  await referee.turnOn("Cover secrets");
  await question.waitFor();
  expect(await crop.count()).toBe(0);
});
