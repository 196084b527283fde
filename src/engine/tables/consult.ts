import { type Asking, type Outcome, type Procedure, roll } from "../day/prompt";
import { formulaOf } from "../dice/throw";
import { Refusal } from "../refusal";
import { type WhileUnchanged, whileUnchanged } from "../workedOutOnce";
import type { Row, Table } from "./schema";
import { INSERTS, rowFor, tableCalled, unrolled } from "./table";

export const DEEPEST_CALL: number = 20;
// Depth alone is no limit on "roll twice", which doubles at each level.
const MOST_CALLS: number = 100;

export type Result = Omit<Row, "from" | "to">;
type Place = Pick<Asking, "id" | "step" | "group" | "rule"> & { isFlavour?: boolean };

interface Calls {
  tables: readonly Table[];
  depth: number;
  made: { count: number };
}

const NOTES: RegExp = /\((“[^”]*” has no (dice|row)|no table called “[^”]*”|stopped: “[^”]*” keeps)[^()]*\)/g;

/** What a damaged table said of itself in this text. It is for the referee only. */
export function notesIn(text: string): string {
  return text.match(NOTES)?.join(" ") ?? "";
}

export function withoutNotes(text: string): string {
  return text.replace(NOTES, "").trim();
}

/** Rolls on a table, and on whatever the row calls. A damaged table gives a result that says so, never an error. */
export function consult(table: Table, tables: readonly Table[], ask: Place & { label: string }): Procedure<Result> {
  return rollOn(table, ask, { tables, depth: 1, made: { count: 0 } });
}

/** Rolls the dice and tables inside a text. The part of a key that is called "aloud" is left without notes. */
export function* fillIn(text: string, tables: readonly Table[], place: Place): Procedure<string> {
  const filled = yield* fill(text, place, { tables, depth: 0, made: { count: 0 } });
  return place.id.endsWith(".aloud") ? withoutNotes(filled) : filled;
}

const outcomesOf: WhileUnchanged<Outcome[]> = whileUnchanged();

function* rollOn(table: Table, ask: Place & { label: string }, calls: Calls): Procedure<Result> {
  if (!canBeRolled(table.dice)) return { text: `(“${table.name}” has no dice that can be rolled)` };
  const total = yield* roll(table.dice, {
    ...ask,
    question: `Roll on ${table.name}`,
    outcomes: outcomesOf([table.rows], "", () =>
      table.rows.map(({ from, to, text }) => ({ from, to, text: unrolled(text) })),
    ),
    follows: true,
    secret: true,
  });
  const drawn = table.drawsAll ? table.rows.filter((each) => rowFor([each], total)) : [];
  const row = drawn[1] ? drawnTogether(drawn) : rowFor(table.rows, total);
  if (!row) return { text: `(“${table.name}” has no row for ${total})` };

  const { from, to, ...own } = row;
  const part = (name: string): Place => ({ ...ask, id: `${ask.id}.${name}` });
  const onlyCall = /^\s*\[\[([^[\]]*)\]\]\s*$/.exec(row.text)?.[1];
  // A row that only passes the roll on takes the other table's details wherever it has none of its own.
  const called = onlyCall ? yield* call(onlyCall, part("next"), calls) : undefined;
  const result: Result = { ...called, ...own, text: called?.text ?? (yield* fill(row.text, part("text"), calls)) };
  const inPassage = (name: string): Place => ({ ...part(name), group: undefined, isFlavour: true });
  if (row.aloud) result.aloud = yield* fill(row.aloud, inPassage("aloud"), calls);
  if (row.secret) result.secret = yield* fill(row.secret, inPassage("secret"), calls);
  const notes = notesIn(result.aloud ?? "");
  if (notes) {
    result.aloud = withoutNotes(result.aloud ?? "");
    result.secret = `${result.secret ?? ""} ${notes}`.trim();
  }
  if (result.count && !canBeRolled(result.count)) result.count = "1";
  return result;
}

function drawnTogether(rows: Row[]): Row {
  const text = rows.map(({ text, count }) => (count ? `${text} ({${count}})` : text)).join("; ");
  return { from: 0, to: 0, text, secret: rows.flatMap(({ secret }) => secret || []).join(" ") };
}

function* call(name: string, place: Place, calls: Calls): Procedure<Result> {
  const table = tableCalled(calls.tables, name);
  if (!table) return { text: `(no table called “${name}”)` };
  if (calls.depth >= DEEPEST_CALL || ++calls.made.count > MOST_CALLS) {
    return { text: `(stopped: “${table.name}” keeps calling tables)` };
  }
  return yield* rollOn(table, { ...place, label: table.name }, { ...calls, depth: calls.depth + 1 });
}

function* fill(text: string, place: Place, calls: Calls): Procedure<string> {
  if (!/[{[]/.test(text)) return text;
  let filled = "";
  let copiedTo = 0;
  for (const [index, match] of [...text.matchAll(INSERTS)].entries()) {
    const [insert, dice, tableName] = match;
    const here = { ...place, id: `${place.id}.${index}` };
    filled += text.slice(copiedTo, match.index);
    copiedTo = match.index + insert.length;
    if (tableName !== undefined) {
      filled += (yield* call(tableName, here, calls)).text;
    } else if (dice && canBeRolled(dice)) {
      const unit = /^\s*([\p{L}-]+)/u.exec(text.slice(copiedTo))?.[1];
      const asking = { label: "In the text", question: "How many?", unit, isFlavour: true };
      filled += yield* roll(dice, { ...here, ...asking, group: undefined, follows: true, secret: true });
    } else {
      filled += insert;
    }
  }
  return filled + text.slice(copiedTo);
}

function canBeRolled(text: string): boolean {
  try {
    formulaOf(text);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
