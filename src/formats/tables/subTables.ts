import { listed } from "../../engine/words/words";
import { quoted } from "../quoted";
import type { ReadTable } from "./reading";

/** "F - Humanoid": a sub-table's letter or number, and a column of it. */
const POINTER: RegExp = /^([A-Z]|\d{1,2}) [-–—] (\p{L}[\p{L} ]{0,40})$/u;

/** Makes a call of each result that names exactly one sub-table, as "F - Humanoid" does "Table F: Forest: Humanoid". */
export function callSubTables(tables: ReadTable[]): void {
  const byMark = new Map<string, string[]>();
  for (const { name } of tables) {
    const mark = /table ([A-Z]|\d{1,2}):/i.exec(name)?.[1];
    if (mark && !/[[\]]/.test(name) && !byMark.get(mark)?.push(name)) byMark.set(mark, [name]);
  }
  if (byMark.size === 0) return;
  for (const table of tables) {
    const ground = table.name.split(": ").at(-1);
    const unmatched = new Set<string>();
    let hasCalls = false;
    for (const row of table.rows) {
      const [, mark = "", column] = POINTER.exec(row.text) ?? [];
      if (!column) continue;
      // A sub-table may have a column for each ground: "Human, City".
      const [only, another] = (byMark.get(mark) ?? []).filter(
        (name) => name.endsWith(`: ${column}`) || name.endsWith(`: ${column}, ${ground}`),
      );
      if (only && !another) {
        row.text = `[[${only}]]`;
        hasCalls = true;
      } else unmatched.add(quoted(row.text));
    }
    if (hasCalls) table.guesses.push("Results that name a sub-table roll on it.");
    if (unmatched.size > 0)
      table.guesses.push(`Kept as text, since no one sub-table matches: ${listed([...unmatched].slice(0, 5))}.`);
  }
}
