import { columnAndRow } from "../../engine/hex/grid";
import { landOf, setBits, setGround } from "../../engine/hex/land";
import { makeGround, parseGround } from "../../engine/hex/terrain";
import { FLAGS } from "../../engine/hex/ways";
import { Refusal } from "../../engine/refusal";
import { cellsOf } from "../csv";
import { quoted } from "../quoted";
import { findLayout, guessRoles, type Layout, MAIN_TEXT, parseNumber, parsePair, ROLES, type Role } from "./keyColumns";
import { BATCH, type MapReading } from "./reading";
import { limitListed, type Survey } from "./survey";
import { isOnlyTerrain, siteIn, terrainIn } from "./words";

const MOST_COLUMNS: number = 100;

function askRoles(survey: Survey, layout: Layout, records: string[][]): Role[] {
  const width = records.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  if (width > MOST_COLUMNS) throw new Refusal("This key is over the limit of 100 columns.");
  const columns = Array.from({ length: width }, (): string[] => []);
  for (const cells of records) {
    for (let place = 0; place < width; place++) {
      const examples = columns[place] as string[];
      const cell = examples.length < 200 && cells[place]?.trim();
      if (cell) examples.push(cell.slice(0, 200));
    }
  }
  return guessRoles(layout, columns).map((guess, place) => {
    const [example] = columns[place] ?? [];
    if (!example) return guess;
    const heading = layout.header[place]?.trim();
    const label = `Column ${place + 1}${heading ? `, ${quoted(heading)}` : ""}`;
    const role = survey.ask("columns", label, ROLES, guess, quoted(example));
    if (role === "not used") survey.leaveOut(label);
    return role;
  });
}

export async function readHexKey(text: string, survey: Survey): Promise<MapReading> {
  const { onto, pause } = survey.wishes;
  const layout = findLayout(text) as Layout;
  const all = await cellsOf(text, layout.delimiter);
  const records = all.slice(layout.first);
  const [one = 0, other = -1] = layout.numbers;
  limitListed(records, (cells) => cells[one] && `${cells[one]} ${cells[other]}`);
  const leave = (cells: string[], place: number): void => {
    const words = cells.filter((cell) => /[^\s:-]/.test(cell)).join(" | ");
    if (words) survey.leaveOut(`Row ${place + 1}: ${quoted(words)}`);
  };
  all.slice(0, Math.max(0, layout.first - 1)).forEach(leave);
  await pause?.(0.1);
  const roles = askRoles(survey, layout, records);
  const [number = -1, across = -1, down = -1] = ROLES.slice(0, 3).map((role) => roles.indexOf(role));
  if (number < 0 && (across < 0 || down < 0))
    throw new Refusal("One column must be the hex number, or two must be the column and the row.");
  const pointOf = (cells: string[]): [number, number] | undefined =>
    parseNumber(cells[number]) ?? parsePair(cells[across], cells[down]);

  if (!onto) survey.askLayout();
  const isAxial =
    number < 0 &&
    layout.header[across]?.trim().toLowerCase() === "q" &&
    survey.ask(
      "layout",
      "q and r are",
      ["column and row", "axial"],
      records.some((cells) => pointOf(cells)?.some((part) => part < 0)) ? "axial" : "column and row",
    ) === "axial";
  const isSwapped = number >= 0 && survey.grid.isRowFirst;
  const keepsGround =
    onto &&
    roles.includes("terrain") &&
    survey.ask("layout", "Where both give a terrain, use", ["the map’s", "the key’s"], "the map’s") === "the map’s";
  const secretCount = roles.filter((role) => role === "secret").length;

  for (const [place, cells] of records.entries()) {
    if (place % BATCH === 0) await pause?.(place / records.length);
    const point = pointOf(cells);
    if (!point) {
      leave(cells, place + layout.first);
      continue;
    }
    const cellsFor = (wanted: Role): string[] =>
      roles.flatMap((role, column) => {
        const [cell, heading] = [role === wanted && cells[column]?.trim(), layout.header[column]?.trim()];
        const isTitled = role === "secret" && secretCount > 1 && heading && !MAIN_TEXT.test(heading);
        return cell ? (isTitled ? `${heading}: ${cell}` : cell) : [];
      });
    const [first, second] = isAxial ? columnAndRow(survey.grid, { q: point[0], r: point[1] }) : point;
    const hex = isSwapped ? survey.addHex(second, first) : survey.addHex(first, second);
    const [ground = "", kind = "", name = "", region = "", hidden = ""] = (
      ["terrain", "kind of site", "name", "region", "hidden"] as const
    ).map((role) => cellsFor(role).join(" "));

    const site = siteIn(kind) ?? siteIn(ground);
    const hasRiver = /\briver/i.test(ground);
    const terrain = ground && (site || hasRiver ? terrainIn(ground) : survey.terrainOf(ground));
    const old = landOf(survey.world).ground(hex);
    if (terrain && (old === 0 || (onto && !keepsGround))) {
      const population = old ? parseGround(old).population : terrain.population;
      setGround(survey.world, hex, makeGround({ ...terrain, population }));
    }
    if (hasRiver) setBits(survey.world, hex, FLAGS.river, true);
    if (region) survey.addToRegion(region, hex);
    const asides = [ground, kind].filter((words) => !isOnlyTerrain(words));
    survey.addKey(hex, {
      name,
      site,
      aloud: cellsFor("read aloud").join("\n"),
      secret: [...asides, ...cellsFor("secret")].join("\n"),
      isHidden: hidden !== "" && !/^(no?|false|0|-)$/i.test(hidden),
    });
  }
  if (!onto) survey.askOfUnlisted();
  return survey.finish();
}
