import Papa from "papaparse";
import { terrainIn } from "./words";

export const ROLES = [
  "hex number",
  "column",
  "row",
  "terrain",
  "name",
  "kind of site",
  "read aloud",
  "secret",
  "hidden",
  "region",
  "not used",
] as const;

export type Role = (typeof ROLES)[number];

export interface Layout {
  delimiter: string;
  header: string[];
  /** The place of the first record after the header. */
  first: number;
  /** The columns that say which hex a record is about: one, or else the column and the row. */
  numbers: number[];
}

export const MAIN_TEXT: RegExp = /^(desc|text|contents?|details?|notes?|entry|key$)/i;

const HEX: RegExp = /^hex(es|no|nr|num|number|id|key|ref|code|coords?|coordinates?|location|xxyy)?$/;
const [ACROSS, DOWN] = [/^(hex)?(x|q|col|column)$/, /^(hex)?(y|r|row)$/];

const HEADINGS: [RegExp, Role][] = [
  [/author|credit|contributor|link|url|timestamp|^$|^id$/, "not used"],
  [/terrain|biome|landscape|^ground|^land$|^(hex)?type$|vegetation/, "terrain"],
  [/aloud|boxed|player|public/, "read aloud"],
  [/^(is)?(hidden|gmonly)$/, "hidden"],
  [/^(region|area|province|realm|zone)(name)?$/, "region"],
  [/^(site|feature|location|poi|settlement)(type|kind)$|^(icon|kind)$/, "kind of site"],
  [/name$|^(title|label|feature|settlement|site|place|location|landmark|poi)s?$/, "name"],
];

function bare(heading: string = ""): string {
  return heading.toLowerCase().replace(/\(.*|[^\p{L}]/gu, "");
}

function isMostly<Item>(items: Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** Reads "0407", "004007", "04.07", "4,7" and "D7", and "407" or "7" where a spreadsheet has dropped the zeros. */
export function parseNumber(cell: string = ""): [number, number] | undefined {
  const text = cell.trim().replace(/^(hex)?[\s#'([]*|[)\]:]$/gi, "");
  const lettered = /^([A-Z])-?(\d{1,3})$/i.exec(text);
  if (lettered) return [Number.parseInt(lettered[1] ?? "", 36) - 9, Number(lettered[2])];
  const [, first, second] =
    /^(\d{0,2}?)(\d\d?)$/.exec(text) ??
    /^(\d{2,3})(\d{3})$/.exec(text) ??
    /^(-?\d{1,4}) ?[.,/_: -] ??(-?\d{1,4})$/.exec(text) ??
    [];
  return second === undefined ? undefined : [Number(first), Number(second)];
}

export function parsePair(across: string = "", down: string = ""): [number, number] | undefined {
  return [across, down].every((cell) => /^\s*-?\d{1,4}(\.0+)?\s*$/.test(cell))
    ? [Number(across), Number(down)]
    : undefined;
}

/** As in "4, 7, 407". */
function isAfterItsParts(cells: string[], column: number): boolean {
  const [across, down] = parsePair(cells[0], cells[1]) ?? [];
  return column > 1 && across !== undefined && `${across * 100 + (down ?? 0)}` === cells[column]?.trim();
}

function layoutOf(records: string[][]): Omit<Layout, "delimiter"> | undefined {
  const filled = (rows: string[][]): string[][] => rows.filter((cells) => cells.filter((cell) => cell.trim())[1]);
  for (const [place, header] of records.slice(0, 40).entries()) {
    if (header.length < 2) continue;
    const below = records.slice(place + 1).filter((cells) => cells.length > 1);
    const [hex = -1, across = -1, down = -1] = [HEX, ACROSS, DOWN].map((name) =>
      header.findIndex((cell) => name.test(bare(cell))),
    );
    const holds = (column: number, test: (cells: string[]) => unknown): boolean =>
      isMostly(
        below.filter((cells) => cells[column]?.trim()),
        test,
      );
    if (holds(hex, (cells) => parseNumber(cells[hex]))) return { header, first: place + 1, numbers: [hex] };
    if (holds(across, (cells) => parsePair(cells[across], cells[down])))
      return { header, first: place + 1, numbers: [across, down] };
  }

  // With no heading to go by, the numbers must look like nothing that is rolled.
  const rows = filled(records);
  for (let column = 0; column < 8; column++) {
    const cellOf = (cells: string[]): string => cells[column]?.trim() ?? "";
    const isNumber = (cells: string[]): boolean =>
      /^(0\d{3}|0\d\.\d\d|[1-9]\d?[0-5]\d|\d\d\.\d\d|0\d{5})$/.test(cellOf(cells)) || isAfterItsParts(cells, column);
    const numbered = rows.filter(isNumber);
    const first = records.indexOf(numbered[0] ?? []);
    const header = filled(records.slice(0, first)).at(-1) ?? [];
    const isD666 = numbered.every((cells) => /^[1-6]{3}$/.test(cellOf(cells)));
    const namesDice = header.some((cell) => /^(\d*d[\d%]+|roll|dice|die)$/i.test(cell.trim()));
    // As in "3, Chest, 250", where the number is an amount.
    const isAmount =
      column > 0 &&
      !numbered.some((cells) => cellOf(cells).startsWith("0")) &&
      !isMostly(numbered, (cells) => isAfterItsParts(cells, column));
    if (isMostly(rows, isNumber) && !isD666 && !namesDice && !isAmount)
      return { header, first: header.length > 0 ? records.indexOf(header) + 1 : 0, numbers: [column] };
  }
  return undefined;
}

/** Undefined unless the text is a hex key. */
export function findLayout(text: string): Layout | undefined {
  const opening = text.slice(0, 200_000);
  if (/^\s*(\{|\[\s*[{"\d[])/.test(opening)) return undefined;
  for (const delimiter of ["\t", ";", ",", "|"]) {
    if (!opening.includes(delimiter)) continue;
    const layout = layoutOf(Papa.parse<string[]>(opening, { delimiter, newline: "\n", preview: 200 }).data);
    if (layout) return { ...layout, delimiter };
  }
  return undefined;
}

/** What each column holds, by its heading or else by its cells. */
export function guessRoles({ header, numbers }: Layout, columns: string[][]): Role[] {
  const lengths = columns.map((cells) => cells.join("").length / (cells.length || 1));
  const longest = lengths.indexOf(Math.max(...lengths));
  const roles: Role[] = [];
  for (const [place, cells] of columns.entries()) {
    const heading = bare(header[place]);
    const guess = (): Role => {
      if (numbers.includes(place)) return numbers.length === 1 ? "hex number" : numbers[0] === place ? "column" : "row";
      if (cells.length === 0 || ACROSS.test(heading) || DOWN.test(heading)) return "not used";
      if (heading === "type" && !isMostly(cells, terrainIn)) return "kind of site";
      const named = heading && HEADINGS.find(([words]) => words.test(heading))?.[1];
      if (named) return named === "name" && (roles.includes("name") || (lengths[place] ?? 0) > 60) ? "secret" : named;
      if (MAIN_TEXT.test(heading)) return "secret";
      const isShort = (lengths[place] ?? 0) < 25;
      if (isShort && !roles.includes("terrain") && isMostly(cells, terrainIn)) return "terrain";
      if (heading) return "secret";
      if (isMostly(cells, (cell) => /^(https?:|[\d\s./:-]*$)/.test(cell))) return "not used";
      if (!isShort || place === longest) return "secret";
      return place < longest && !roles.includes("name") && new Set(cells).size > cells.length * 0.8
        ? "name"
        : "not used";
    };
    roles.push(guess());
  }
  return roles;
}
