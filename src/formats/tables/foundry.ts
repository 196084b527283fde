import { Refusal } from "../../engine/refusal";
import { tableDiceFaults } from "../../engine/tables/check";
import { coverageOf } from "../../engine/tables/coverage";
import type { Row } from "../../engine/tables/schema";
import { counted } from "../../engine/words/words";
import { plainText } from "../markup";
import { quoted } from "../quoted";
import { diceIn, parseCount } from "./ranges";
import { type Harvest, keep, limitRows } from "./reading";
import { settled, weighted } from "./rough";

type Fields = Record<string, unknown>;

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function textOf(...values: unknown[]): string {
  return values.find((value): value is string => typeof value === "string" && value !== "") ?? "";
}

export function isJson(text: string): boolean {
  return /^\s*(\[\s*)?\{\s*["}]/.test(text);
}

export function isFoundryYaml(text: string): boolean {
  return /^results:/m.test(text) && /^(formula|_id):/m.test(text);
}

function documentsIn(text: string): unknown[] {
  try {
    // A pack has one whole table on each line.
    const lines = text.split("\n").filter((line) => line.trim());
    const isPack = lines.length > 1 && /^\{.*\}$/.test(lines[0]?.trim() ?? "");
    return (isPack ? lines : [text]).flatMap((each) => JSON.parse(each));
  } catch {
    throw new Refusal("This JSON has been cut short or altered, and can’t be read to its end.");
  }
}

function resultOf(result: Fields, names: Map<unknown, string>): Omit<Row, "from" | "to"> {
  const [name = "", description = ""] = [textOf(result.name, result.text), textOf(result.description)].map(plainText);
  const target = textOf(result.documentUuid, result.documentCollection, result.collection);
  const isLink = result.type !== 0 && result.type !== "text";
  const linked = isLink && names.get(textOf(result.documentId, result.resultId, target.split(".").at(-1)));
  // A link into a pack may be to a table or to a monster, so its name decides later.
  const mayBeTable = isLink && name && /table/i.test(target);
  const text = linked || mayBeTable ? `[[${linked || name}]]` : name || description;
  const flags = fieldsOf(fieldsOf(result.flags)["better-rolltables"]);
  const count = parseCount(textOf(flags["brt-result-custom-quantity"], fieldsOf(flags["brt-result-formula"]).formula));
  return { text, ...(count && { count }), ...(name && description && name !== description && { secret: description }) };
}

/** Reads RollTables of any version, by the fields that are present. */
export async function readFoundry(text: string, harvest: Harvest): Promise<void> {
  const found = documentsIn(text)
    .map(fieldsOf)
    .flatMap<Fields>((each) => {
      const inside = each.tables ?? each.entries ?? each.items;
      return Array.isArray(inside) && !each.results ? inside.map(fieldsOf) : each;
    });
  // In a pack, a later line replaces or deletes an earlier one.
  const byId = new Map<unknown, Fields>(found.map((each, place) => [each._id ?? place, each]));
  const documents = [...byId.values()].filter((each) => !each.$$deleted);
  const tables = documents.filter(({ results }) => Array.isArray(results));
  if (tables.length === 0) throw new Refusal("This is not a Foundry RollTable: it has no list of results.");
  const names = new Map(tables.map(({ _id, name }) => [_id, plainText(textOf(name))]));

  for (const [place, document] of documents.entries()) {
    await harvest.wishes.pause?.((0.8 * place) / documents.length);
    const name = plainText(textOf(document.name));
    if (!Array.isArray(document.results)) {
      if (!document.range) harvest.unused.push(`${quoted(name)} is not a table.`);
      continue;
    }
    limitRows(document.results.length, name);
    const results = document.results.flatMap<Fields>((each) =>
      typeof each === "string" ? (byId.get(each) ?? []) : fieldsOf(each),
    );
    const absent = document.results.length - results.length;
    if (absent > 0)
      harvest.unused.push(
        `${quoted(name)} keeps ${counted(absent, "result")} in other files. Export it from Foundry instead.`,
      );
    const description = plainText(textOf(document.description));
    if (description) harvest.unused.push(`The description of ${quoted(name)}: ${quoted(description)}`);

    const ranged = results.flatMap<Row>((result) => {
      const [from = Number.NaN, to = from] = Array.isArray(result.range)
        ? result.range.map((end) => Number.parseInt(typeof end === "object" ? "" : end, 10))
        : [];
      return Number.isSafeInteger(from) && Number.isSafeInteger(to) ? { from, to, ...resultOf(result, names) } : [];
    });
    const weights = results.map(({ weight }) => (Number.isSafeInteger(weight) ? Math.max(1, Number(weight)) : 1));
    const rows =
      ranged.length > 0
        ? ranged
        : weighted(
            results.map((each) => resultOf(each, names)),
            weights,
          );
    if (rows.length < results.length)
      harvest.unused.push(`${counted(results.length - rows.length, "result")} of ${quoted(name)} with no range.`);
    if (rows.length === 0) {
      if (absent === 0) harvest.unused.push(`${quoted(name)} has no results.`);
      continue;
    }

    const formula = textOf(document.formula);
    const dice = tableDiceFaults(formula).length > 0 ? diceIn(formula)?.dice : formula;
    const guesses = dice && dice !== formula ? [`${quoted(formula)} is rolled as ${dice}.`] : [];
    if (ranged.length === 0) guesses.push("The results have no ranges, so the odds follow their weights.");
    if (document.replacement === false) guesses.push("A result can come up again, though in Foundry it can’t.");
    const table = settled({ name, dice, rows, guesses, hasCounts: true });
    if (coverageOf(table).overlaps.length > 0) {
      table.drawsAll = true;
      table.guesses.push("Where rows overlap, all of them are drawn, as in Foundry.");
    }
    keep(harvest, table);
  }
}
