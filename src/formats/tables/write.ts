import type { Row, Table } from "../../engine/tables/schema";
import { span } from "../../engine/words/words";
import { escaped } from "../markup";
import { DRAWS_ALL, OWN_MARK } from "./reading";

const COLUMNS: [heading: string, cell: (row: Row) => string | undefined][] = [
  ["Result", ({ text }) => text],
  ["How many", ({ count }) => count],
  ["Read aloud", ({ aloud }) => aloud],
  ["Referee only", ({ secret }) => secret],
  ["Chase speed", ({ speed }) => speed?.toString()],
  ["Wits", ({ wits }) => wits],
  ["Needs", ({ needs }) => needs?.join(", ")],
];

function lineOf(cells: string[]): string {
  return `| ${cells.join(" | ")} |`;
}

export function makeMarkdownTable({ name, dice, rows, drawsAll }: Omit<Table, "id">): string {
  // "How many" is always written, so that dice in a result are read back as its text.
  const columns = COLUMNS.filter(([, cell], place) => place < 2 || rows.some(cell));
  const headings = [/d/i.test(dice) ? escaped(dice) : `dice: ${dice}`, ...columns.map(([heading]) => heading)];
  return [
    `## ${escaped(name)}\n`,
    ...(drawsAll ? [`${DRAWS_ALL}\n`] : []),
    lineOf(headings),
    lineOf(headings.map(() => "---")),
    ...rows.map((row) => lineOf([span(row.from, row.to), ...columns.map(([, cell]) => escaped(cell(row) ?? ""))])),
    "",
  ].join("\n");
}

/** A file that `readTables` reads back the same. */
export function makeMarkdown(tables: readonly Omit<Table, "id">[]): string {
  return [`${OWN_MARK}\n`, ...tables.map(makeMarkdownTable)].join("\n");
}
