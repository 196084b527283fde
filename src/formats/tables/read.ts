import { Refusal } from "../../engine/refusal";
import { DEEPEST_CALL } from "../../engine/tables/consult";
import { withCalls } from "../../engine/tables/edit";
import { nameKey } from "../../engine/tables/table";
import { counted, listed } from "../../engine/words/words";
import { MOST_BYTES } from "../file";
import { quoted } from "../quoted";
import { unwrapped } from "../unwrapped";
import { isFoundryYaml, isJson, readFoundry } from "./foundry";
import { isRuled, readDocument } from "./markdown";
import { type Harvest, OWN_MARK, type Reading, type ReadTable, type Wishes } from "./reading";
import { readSpreadsheet, separatorOf, withTabs } from "./spreadsheet";
import { callSubTables } from "./subTables";

const MOST_LINES: number = 120_000;

/** Reads every table in a text, whose format is told from its content, or refuses it and says why. */
export async function readTables(given: string, wishes: Wishes = {}): Promise<Reading> {
  if (given.length > MOST_BYTES) throw new Refusal("This is over the limit of 25 MB.");
  const text = given.replace(/^\ufeff/, "").replace(/\r\n?|[\u2028\u2029\f]/g, "\n");
  if (text.trim() === "") throw new Refusal("There is no text to read.");
  if (text.includes("\0") || text.startsWith("%PDF"))
    throw new Refusal("This is not plain text. Copy the table and paste it, or save it as UTF-8.");
  if (/^\s*<(\?xml|!doctype|html|svg|map|table)/i.test(text))
    throw new Refusal("This is HTML or XML. Open it, then copy the table and paste it.");
  if (/^# .*\n\n## Day \d+ · /.test(text))
    throw new Refusal(
      "This is a journal that Daymarch exported, for reading. To bring a campaign back, import its backup.",
    );

  const harvest: Harvest = { wishes, tables: [], loose: [], unused: [] };
  const format = await gather(text, harvest);
  await wishes.pause?.(0.8);
  const { loose, unused, columns } = harvest;
  const tables = harvest.tables.length > 0 ? harvest.tables : loose.splice(0);
  for (const { name, rows } of loose) {
    unused.push(
      `${counted(rows.length, "line")} with no dice${name && ` under ${quoted(name)}`}, from ${quoted(rows[0]?.text ?? "")}`,
    );
  }
  if (tables.length === 0) {
    throw new Refusal(
      `No table was found. ${format === "Foundry" ? unused[0] : "Put each result on a line of its own, as in “1-3 Wolves”."}`,
    );
  }
  giveNames(tables, wishes.name || "Pasted table");
  if (!text.startsWith(OWN_MARK)) callSubTables(tables);
  checkDepth(linkCalls(tables, wishes.known ?? [], text.startsWith(OWN_MARK)));
  await wishes.pause?.(1);
  return { format, tables, unused, columns };
}

async function gather(text: string, harvest: Harvest): Promise<Reading["format"]> {
  const bare = unwrapped(text);
  if (isJson(bare)) {
    await readFoundry(bare, harvest);
    return "Foundry";
  }
  if (isFoundryYaml(bare))
    throw new Refusal("This Foundry table is YAML. In Foundry, export it as JSON, and import that.");
  const lines = text.split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Refusal("This is over the limit of 120,000 lines, at 10,000 rows a table.");
  const isMarkdown = lines.some(isRuled);
  const tabbed = isMarkdown ? "" : withTabs(text);
  const separator = separatorOf(tabbed);
  if (separator) await readSpreadsheet(tabbed, separator, harvest);
  else await readDocument(text, harvest);
  return separator ? "CSV" : isMarkdown ? "Markdown" : "text";
}

function giveNames(tables: ReadTable[], unnamed: string): void {
  const taken = new Set<string>();
  for (const table of tables) {
    const name = (table.name || unnamed).replaceAll("\n", " ");
    table.name = name;
    for (let copy = 2; taken.has(nameKey(table.name)); copy++) table.name = `${name} ${copy}`;
    taken.add(nameKey(table.name));
  }
}

/** A link to anything but a table is left as its words. Gives the calls that each table makes. */
function linkCalls(tables: ReadTable[], known: readonly { name: string }[], isOwn: boolean): Map<string, Set<string>> {
  const names = new Set([...tables, ...known].map(({ name }) => nameKey(name)));
  const calls = new Map<string, Set<string>>();
  for (const table of tables) {
    const [called, missing] = [new Set<string>(), new Set<string>()];
    table.rows = withCalls(table.rows, (link) => {
      // Obsidian links to a heading or a block within a note.
      const parts = link.split(/#\^?|\^/).filter(Boolean);
      const name = isOwn ? link : [link, ...parts.toReversed()].find((part) => names.has(nameKey(part)));
      if (name) called.add(nameKey(name));
      else missing.add(quoted(link));
      return name ? `[[${name}]]` : parts.join(": ");
    });
    const some = [...missing].slice(0, 5).concat(missing.size > 5 ? `${missing.size - 5} more` : []);
    if (missing.size > 0) table.guesses.push(`Kept as text, since no table has the name: ${listed(some)}.`);
    calls.set(nameKey(table.name), called);
  }
  return calls;
}

function checkDepth(calls: Map<string, Set<string>>): void {
  for (const start of calls.keys()) {
    const depths = new Map([[start, 1]]);
    for (const [name, depth] of depths) {
      if (depth > DEEPEST_CALL) throw new Refusal(`${quoted(start)} calls tables past the limit of 20 deep.`);
      for (const next of calls.get(name) ?? []) if (!depths.has(next)) depths.set(next, depth + 1);
    }
  }
}
