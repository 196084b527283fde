// What the benchmark times: a launch and every tap below, on every campaign below. Add an entry to time more.
import type { Locator, Page } from "playwright-core";

export interface Campaign {
  name: string;
  /** Takes a first launch to the Day screen. Runs once, at full speed. */
  open(page: Page): Promise<void>;
}

export interface Tap {
  name: string;
  /** Brings the target on screen. Runs before each tap, and is not timed. */
  reach?(page: Page): Promise<void>;
  target(page: Page): Locator;
  /** A CSS selector. The tap is answered when a change to the text of its matches has been painted. */
  result: string;
}

/** The first is the new campaign, with which the others are compared. */
export const CAMPAIGNS: Campaign[] = [
  {
    name: "Expedition sample",
    async open(page) {
      await page.getByRole("button", { name: "Try a sample" }).tap();
      await page.getByRole("button", { name: /^Expedition/ }).tap();
    },
  },
];

export const BIG_BUTTON: Tap = {
  name: "Tap the big button",
  target: (page) => page.getByTestId("primary"),
  result: "h1, li, [data-testid=primary]",
};

/** They run in this order after each launch, which opens on the Day screen. */
export const TAPS: Tap[] = [
  BIG_BUTTON,
  {
    name: "Tap a d20",
    reach: (page) => page.getByRole("link", { name: "Dice", exact: true }).tap(),
    target: (page) => page.getByRole("button", { name: "d20", exact: true }),
    result: "[data-testid=dice-result]",
  },
];
