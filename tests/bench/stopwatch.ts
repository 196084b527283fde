import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { CDPSession, Locator, Page } from "playwright-core";

export const SLOWDOWN = 4;
/** A person's pace: the last tap's saving and animation are over. */
const PAUSE = 300;
const PAN = { milliseconds: 1200, radius: 90 };

/** An input is answered once the text under a CSS selector matches the pattern or, with none, has changed. */
export interface Result {
  selector: string;
  pattern?: RegExp;
}

declare const probe: {
  launch: Promise<number>;
  time: Promise<number | null>;
  frames: Promise<number[]>;
  watch(result: Result): void;
  watchFrames(): void;
};

async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Works probe.js from outside. The CPU is slowed only while something is timed, so getting there is quick. */
export class Stopwatch {
  private constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  /** Call it before the page is loaded. */
  static async on(page: Page): Promise<Stopwatch> {
    await page.addInitScript({ path: fileURLToPath(new URL("probe.js", import.meta.url)) });
    return new Stopwatch(page, await page.context().newCDPSession(page));
  }

  launch(url: string): Promise<number> {
    return this.slowly(async () => {
      await this.page.goto(url, { waitUntil: "commit" });
      // Playwright's own waiting would run in the page, and slow the launch that is being timed.
      await sleep(1000);
      await this.page.getByTestId("primary").waitFor();
      return this.page.evaluate(() => probe.launch);
    });
  }

  input(give: () => Promise<unknown>, result: Result): Promise<number | null> {
    return this.slowly(async () => {
      await this.page.evaluate((awaited) => probe.watch(awaited), result);
      await give();
      return this.page.evaluate(() => probe.time);
    });
  }

  async tap(target: Locator, result: Result): Promise<number | null> {
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await middleOf(target);
    // A bare touch: a locator's tap does checks of its own inside the event.
    return this.input(() => this.page.touchscreen.tap(x, y), result);
  }

  /** Drags a finger once round a circle, and gives the 95th-percentile frame. */
  async pan(target: Locator): Promise<number | null> {
    const { x, y } = await middleOf(target);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", turns: number): Promise<unknown> => {
      const angle = turns * 2 * Math.PI;
      const finger = { x: x + PAN.radius * Math.sin(angle), y: y + PAN.radius * Math.cos(angle) };
      return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [finger] });
    };
    const frames = await this.slowly(async () => {
      await this.page.evaluate(() => probe.watchFrames());
      await touch("touchStart", 0);
      const moves: Promise<unknown>[] = [];
      // A finger doesn't wait for the page.
      for (const start = Date.now(); Date.now() - start < PAN.milliseconds; await sleep(12)) {
        moves.push(touch("touchMove", (Date.now() - start) / PAN.milliseconds));
      }
      await Promise.all([...moves, touch("touchEnd", 1)]);
      return this.page.evaluate(() => probe.frames);
    });
    return frames.sort((a, b) => a - b)[Math.ceil(frames.length * 0.95) - 1] ?? null;
  }

  async slowly<Value>(timed: () => Promise<Value>): Promise<Value> {
    await sleep(PAUSE);
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const value = await timed();
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return value;
  }
}
