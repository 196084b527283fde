// The slowdown barely reaches workers, so this takes the job that the app gives its worker and runs it in the page.
import type { Trial } from "../../src/engine/forecast/trial.ts";
import type { Job, Report } from "../../src/ui/forecast/worker.ts";
import type { Scenario } from "./scenarios.ts";

/** 100 trials of 10 days. No listed journey takes exactly 10, so the trials are counted to make as many days. */
const DAYS = 1000;

declare const window: Window & { Worker: typeof Worker; given: { url: string; job: Job } };

function overhearWorkers(): void {
  window.Worker = new Proxy(Worker, {
    construct(Real, [url, options]) {
      const worker = new Real(url, options);
      worker.postMessage = new Proxy(worker.postMessage, {
        apply(post, _, [job, ports]) {
          window.given = { url, job };
          return Reflect.apply(post, worker, [job, ports]);
        },
      });
      return worker;
    },
  });
}

async function timeInThePage([count, days]: number[]): Promise<number> {
  await import(window.given.url);
  const { port1, port2 } = new MessageChannel();
  const trials: Trial[] = [];
  const start = performance.now();
  await new Promise<void>((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("fault" in data) reject(new Error(data.fault));
      else if (trials.push(...data) === count) resolve();
    };
    window.postMessage({ ...window.given.job, trials: count }, "/", [port2]);
  });
  return ((performance.now() - start) * (days ?? 0)) / trials.reduce((sum, trial) => sum + trial.days, 0);
}

export const FORECAST: Scenario = {
  name: "Forecast, first 100 trials of 10 days",
  async time(watch) {
    const { page } = watch;
    await page.evaluate(overhearWorkers);
    await page.getByRole("button", { name: "Menu" }).tap();
    await page.getByRole("button", { name: /^Forecast/ }).tap();
    const sheet = page.getByRole("dialog", { name: "Forecast" });
    const another = sheet.getByRole("button", { name: /Choose another/ });
    await sheet.waitFor();
    if (await another.isVisible()) await another.tap();
    await sheet.locator(".link-row").last().tap();
    const median = Number.parseInt(await sheet.locator("dd").first().innerText(), 10) || 100;
    for (let sheets = 0; sheets < 2; sheets++) await page.getByRole("button", { name: "Close" }).last().tap();
    return watch.slowly(() => page.evaluate(timeInThePage, [Math.ceil(DAYS / median), DAYS]));
  },
};
