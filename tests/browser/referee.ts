import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { makeBackup } from "../../src/store/backup";
import type { Volume } from "../../src/store/shelf";
import { openPhone, type Phone, serve } from "./harness.ts";

export const TABS = ["Day", "Map", "Party", "Journal", "Dice"];

export const ASIDES = "Note, encounter or reaction";

/** Each screen's route and heading, with the Expedition sample open. */
export const SCREENS = Object.entries({
  day: /^Day \d+/,
  map: "Map",
  party: "Party",
  journal: "Journal",
  dice: "Dice",
  calendar: "Calendar",
  rules: "Rules",
  "rules/house": "House rules",
  campaigns: "Campaigns",
  sample: "Which rules?",
  new: "New campaign",
  backup: "Backup",
  import: "Import",
  export: "Export",
  settings: "Settings",
  install: /Install|On this phone/,
  regions: "Regions",
  "regions/patience-bay": "Patience Bay",
  tables: "Tables",
  "tables/patience-bay.encounters": "Patience Bay encounters",
});

type Name = string | RegExp;

/** Works the app as a referee does, by the names on the screen. */
export class Referee {
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  get steps() {
    return this.page.getByRole("list", { name: "Today's steps", exact: true });
  }

  get primary() {
    return this.page.getByTestId("primary");
  }

  get sheet() {
    return this.page.getByRole("dialog").last();
  }

  get main() {
    return this.page.getByRole("main");
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  button(name: Name, within: Page | Locator = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  heading(name: Name) {
    return this.page.getByRole("heading", { level: 1, name, exact: true });
  }

  async tap(...names: Name[]) {
    for (const name of names) await this.button(name).tap();
  }

  async tapInSheet(...names: Name[]) {
    for (const name of names) await this.button(name, this.sheet).tap();
  }

  async tab(name: string) {
    await this.page.getByRole("link", { name, exact: true }).tap();
    await this.heading(name === "Day" ? /^Day \d+/ : name).waitFor();
  }

  async go(route: string) {
    await this.page.evaluate((hash) => location.assign(hash), `#/${route}`);
    const heading = SCREENS.find(([each]) => each === route)?.[1];
    if (heading) await this.heading(heading).waitFor();
  }

  async startSample(system = "Expedition") {
    await this.tap("Try a sample", new RegExp(`^${system}`));
    await this.heading(/^Day 1\b/).waitFor();
  }

  async day() {
    return Number(/\d+/.exec(await this.heading(/^Day \d+/).innerText())?.[0]);
  }

  /** Presses nothing but the big button. */
  async playTo(day: number) {
    while ((await this.day()) < day) await this.primary.tap();
  }

  async turnOn(setting: string) {
    await this.go("settings");
    await this.page.getByRole("switch", { name: setting, checked: false }).tap();
    await this.go("day");
  }

  /** Enters real dice, once "I roll my own dice" is on. */
  async faces(...faces: number[]) {
    for (const face of faces) await this.button(`${face}`, this.steps).tap();
  }

  /** Enters the lowest face of every die until this is on the checklist. */
  async lowestFacesUntil(text: string) {
    while (!(await this.steps.innerText()).includes(text)) await this.button(/^\d+$/, this.steps).first().tap();
  }

  /** Everything on the screen that is to be read aloud, folded or not. */
  async readAloud() {
    return (await this.page.getByTestId("read-aloud").allTextContents()).join(" ");
  }

  async saved() {
    await expect.poll(() => this.page.getByTestId("save-state").textContent()).toBe("Saved");
  }

  async readyOffline() {
    await this.tap("Menu");
    await this.sheet.getByText("Ready offline").waitFor();
    await this.tapInSheet("Close");
  }

  async saveBackup() {
    await this.go("backup");
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap("Save backup")]);
    return readFileSync(await download.path(), "utf8");
  }

  async chooseFile(text: string) {
    await this.go("import");
    const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await this.page.locator("input[type=file]").setInputFiles(file);
  }

  async restore(volumes: Volume[]) {
    await this.chooseFile(await makeBackup(volumes, new Date()));
    await this.tap("Import");
    await this.heading(/^Day \d+/).waitFor();
  }

  /** Every campaign as it is stored, by way of a backup. */
  async campaigns() {
    return JSON.parse(await this.saveBackup()).campaigns;
  }
}

export function expectText(locator: Locator) {
  return expect.poll(() => locator.innerText());
}

/** One browser for a file's tests. Each visit is to a new port, and so is a first launch with empty storage. */
export function sharedPhone() {
  let phone: Phone;
  beforeAll(async () => {
    // A tap waits for each animation to end. The offline test plays with them on.
    phone = await openPhone({ reducedMotion: "reduce" });
  });
  afterAll(() => phone.close());
  return async function visit(options: Parameters<typeof serve>[0] = {}) {
    const site = await serve(options);
    const referee = new Referee(await phone.context.newPage());
    onTestFinished(async () => {
      await referee.page.close();
      await site.stop();
      expect(referee.errors).toEqual([]);
    });
    await referee.page.goto(site.url);
    return referee;
  };
}
