// What the benchmark times after each launch. Add an entry to time more.
import type { Places } from "./campaigns.ts";
import { FORECAST } from "./forecast.ts";
import { GENERATE } from "./generate.ts";
import {
  button,
  hexMap,
  openTab,
  pickHex,
  playToMorning,
  RARE_WORD,
  tabLink,
  waitUntilSaved,
  zoomOut,
} from "./screens.ts";
import type { Result, Stopwatch } from "./stopwatch.ts";

export interface Scenario {
  name: string;
  /** How many times it is run after each launch. Once, unless given. */
  repeats?: number;
  /** Gets to the right screen, and gives the milliseconds of one go. Null is a go that showed nothing new. */
  time(watch: Stopwatch): Promise<number | null>;
}

const NEXT_STEP: Result = { selector: "h1, li, [data-testid=primary]" };
export const DAY_SCREEN: Result = { selector: "h1", pattern: /^Day \d/ };

export const BIG_BUTTON: Scenario = {
  name: "Tap the big button",
  repeats: 4,
  time: (watch) => watch.tap(watch.page.getByTestId("primary"), NEXT_STEP),
};

export function fromMorning(name: string): Scenario {
  return {
    name,
    async time(watch) {
      await playToMorning(watch.page);
      return watch.tap(button(watch.page, name), NEXT_STEP);
    },
  };
}

export function opening(tab: string, result: Result = { selector: "h1", pattern: new RegExp(tab) }): Scenario {
  return { name: `Open ${tab}`, time: (watch) => watch.tap(tabLink(watch.page, tab), result) };
}

function searching(name: string, result: Result): Scenario {
  return {
    name,
    async time(watch) {
      await watch.page.getByRole("searchbox").fill("");
      await watch.page.locator("[aria-busy=false] > article:nth-child(2)").waitFor();
      return watch.input(() => watch.page.keyboard.insertText(RARE_WORD), result);
    },
  };
}

const EVERYWHERE: Scenario[] = [
  BIG_BUTTON,
  fromMorning("Roll the day"),
  fromMorning("Travel on"),
  { name: "Undo Travel on", time: (watch) => watch.tap(button(watch.page, "Undo"), NEXT_STEP) },
  opening("Map"),
  opening("Party"),
  opening("Journal", { selector: "article h2", pattern: /^Day \d/ }),
  searching("Search the journal, first paint", { selector: "article h2" }),
  searching("Search the journal back to Day 1", {
    selector: "[aria-busy=false] > article:only-child h2",
    pattern: /^Day 1 /,
  }),
  {
    name: "Tap a d20",
    repeats: 3,
    async time(watch) {
      await openTab(watch.page, "Dice");
      return watch.tap(button(watch.page, "d20"), { selector: "[data-testid=dice-result]" });
    },
  },
];

/** Each press of Zoom out shrinks a hex by a third, from a radius of 30 pixels to 13, to 6, and to the least. */
const PANS: Scenario[] = Object.entries({ near: 0, "at middle zoom": 2, far: 2, "at the furthest": 6 }).map(
  ([zoom, presses]) => ({
    name: `Pan ${zoom}, 95th-percentile frame`,
    async time(watch) {
      await zoomOut(watch.page, presses);
      return watch.pan(hexMap(watch.page));
    },
  }),
);

function onHexes({ home, far }: Places): Scenario[] {
  return [
    {
      name: "Set a far destination",
      async time(watch) {
        // Later in the day, the route would not be planned until tomorrow.
        await playToMorning(watch.page);
        await pickHex(watch.page, far);
        const time = await watch.tap(button(watch.page, "Set as course"), DAY_SCREEN);
        await button(watch.page, "Undo").tap();
        return time;
      },
    },
    {
      name: "Open a hex with its history",
      async time(watch) {
        await pickHex(watch.page, home);
        const history = { selector: "dialog section", pattern: /Day 1:|earlier days/ };
        const time = await watch.tap(watch.page.locator(".picked-hex button").first(), history);
        await button(watch.page, "Close").tap();
        return time;
      },
    },
    ...PANS,
    {
      name: "Paint a hex",
      async time(watch) {
        // A tap straight after a pan only stops the fling.
        await tabLink(watch.page, "Paint").click();
        await button(watch.page, "Desert").tap();
        const time = await watch.tap(hexMap(watch.page), { selector: ".paint-word" });
        if (await watch.page.getByText(/^Desert: /).isVisible()) await button(watch.page, "Undo").tap();
        await waitUntilSaved(watch.page);
        return time;
      },
    },
  ];
}

/** They run in this order after a launch, which opens on the Day screen. Each starts where the last left off. */
export function scenariosFor(places: Places | undefined): Scenario[] {
  return [...EVERYWHERE, FORECAST, ...(places ? onHexes(places) : []), GENERATE];
}
