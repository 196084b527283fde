import { openPhone, serve } from "../browser/harness.ts";
import { hexKey, perilousShores, textMapper, worldographerXml, wxx } from "../formats/mapFiles.ts";
import { button, waitUntilInstalled, waitUntilSaved } from "./screens.ts";
import { Stopwatch } from "./stopwatch.ts";

const ROUNDS = 3;

const times = <Item>(count: number, make: (place: number) => Item): Item[] =>
  Array.from({ length: count }, (_, place) => make(place + 1));
const rows = (make: (roll: number) => string): string => times(100, make).join("\n");

/** Maps of 1,000 hexes and files of 5 tables of 100 rows, each `scale` times over. */
const FILES: Record<string, (scale: number) => string | Buffer> = {
  "Text Mapper": (scale) => textMapper(...sides(scale)),
  Worldographer: (scale) => wxx(worldographerXml(...sides(scale))),
  "Perilous Shores": (scale) => perilousShores(...sides(scale)),
  "a hex key": (scale) => hexKey(...sides(scale)),
  "plain tables": (scale) => tables(scale, (name) => `d100 ${name}\n${rows((roll) => `${roll}. Grey wolves`)}`),
  "Markdown tables": (scale) =>
    tables(scale, (name) => `# ${name}\n\n| d100 | Result |\n|-|-|\n${rows((roll) => `| ${roll} | Grey wolves |`)}`),
  "CSV tables": (scale) => tables(scale, (name) => `${name},\nd100,Result\n${rows((roll) => `${roll},Grey wolves`)}`),
  "Foundry tables": (scale) =>
    tables(scale, (name) =>
      JSON.stringify({ name, formula: "1d100", results: times(100, (roll) => ({ range: [roll, roll], text: "Elk" })) }),
    ),
};

function sides(scale: number): [number, number] {
  return scale === 1 ? [40, 25] : [100, 10 * scale];
}

function tables(scale: number, make: (name: string) => string): string {
  return times(5 * scale, (place) => make(`Wood ${place}`)).join("\n\n");
}

/** From choosing the file to its preview, and from Import to the next screen, as a Markdown table of medians. */
export async function timeImports(): Promise<string> {
  const site = await serve();
  const { page, close } = await openPhone({ reducedMotion: "reduce" });
  try {
    const watch = await Stopwatch.on(page);
    await page.goto(site.url);
    await button(page, "Try a sample").tap();
    await page.getByRole("button", { name: /^B\/X/ }).tap();
    await waitUntilInstalled(page);
    const once = async (buffer: Buffer): Promise<number> => {
      await page.evaluate(() => location.assign("#/import"));
      const input = page.getByLabel("File");
      await input.waitFor();
      const preview = { selector: "[data-testid=import-preview] h2", pattern: /\d (hexes|tables)/ };
      const read = await watch.input(
        () => input.setInputFiles({ name: "own", mimeType: "text/plain", buffer }),
        preview,
      );
      const stored = await watch.tap(button(page, "Import"), { selector: "h1", pattern: /Map|Tables/ });
      await waitUntilSaved(page);
      await button(page, "Undo").tap();
      await page.getByText(/^Undid/).waitFor();
      return (read ?? Number.NaN) + (stored ?? Number.NaN);
    };
    const median = async (file: string | Buffer): Promise<number> => {
      const taken: number[] = [];
      while (taken.length < ROUNDS) taken.push(await once(Buffer.from(file)));
      return taken.sort((a, b) => a - b)[ROUNDS >> 1] as number;
    };
    const lines = ["| Import | Usual size | Ten times that | Ratio |", "|---|--:|--:|--:|"];
    for (const [name, make] of Object.entries(FILES)) {
      const [usual, large] = [await median(make(1)), await median(make(10))];
      lines.push(`| ${name} | ${usual.toFixed(0)} ms | ${large.toFixed(0)} ms | ${(large / usual).toFixed(1)} |`);
    }
    return lines.join("\n");
  } finally {
    await close();
    await site.stop();
  }
}
