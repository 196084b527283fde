import { expect, test } from "vitest";
import { parseHexNumber } from "../../src/engine/hex/grid";
import { keyAt, landOf } from "../../src/engine/hex/land";
import { parseGround, terrainName } from "../../src/engine/hex/terrain";
import { mapFormatOf, readMap } from "../../src/formats/maps/read";
import { plainText } from "../../src/formats/markup";
import { readTables } from "../../src/formats/tables/read";

const rowsOf = async (text) =>
  Object.fromEntries((await readTables(text)).tables.map(({ name, rows }) => [name, rows.map((row) => row.text)]));

test("a key written as prose is a hex key", async () => {
  const text = `The Wet March\n0101 Forest. An old mill, haunted.\nIt turns at night.\n\n**0102** Crow Keep (hills): Ogres, "hungry".\nHex 0201: Swamp. Village of Tull.`;
  const { map, unused } = await readMap(text, mapFormatOf(text));
  const hexes = ["0101", "0102", "0201"].map((number) => parseHexNumber(map.grid, number));
  expect(hexes.map((hex) => terrainName(parseGround(landOf(map).ground(hex))))).toEqual(["Forest", "Hills", "Swamp"]);
  expect(hexes.map((hex) => keyAt(map, hex))).toMatchObject([
    { name: "", secret: "An old mill, haunted.\nIt turns at night." },
    { name: "Crow Keep", site: "castle", secret: 'Ogres, "hungry".' },
    { name: "Village of Tull", site: "village" },
  ]);
  expect(unused.join()).toContain("The Wet March");
});

test.each(["1066 A king dies. Nobody mourns.\n1087 Fire. The city burns.", "0001 Gold. A lot.\n0002 Lead. More."])(
  "%j is no map",
  (text) => expect(mapFormatOf(text)?.name).not.toBe("Hex key"),
);

test("a page number takes no heading with it", async () => {
  expect(await rowsOf("Woods (d2)\n1 Elf\n2 Owl\n42\nFens (d2)\n1 Eel\n2 Hag")).toEqual({
    Woods: ["Elf", "Owl"],
    Fens: ["Eel", "Hag"],
  });
});

test("words under terrains are a table each, but not under a title", async () => {
  const rows = "\n1 Wolf Goat\n2 Bear Ogre\n3 Elf Orc";
  expect(await rowsOf(`d3 Forest Hills${rows}`)).toEqual({
    Forest: ["Wolf", "Bear", "Elf"],
    Hills: ["Goat", "Ogre", "Orc"],
  });
  for (const title of ["Forest Encounters", "Wooded Hills"])
    expect(Object.keys(await rowsOf(`d3 ${title}${rows}`))).toEqual([title]);
});

test("a Foundry save is still a save", () => {
  expect(plainText("Make a [[/save dex 12]].")).toBe("Make a dex 12 save.");
});

test("a result calls the one sub-table that it names, or is said not to", async () => {
  const { tables } = await readTables(
    "## Woods\n|d2|Result|\n|-|-|\n|1|F - Folk|\n|2|G - Folk|\n\n## Sub-Table F: Forest\n|d2|Beast|Folk|\n|-|-|-|\n|1|Boar|Elf|\n|2|Wolf|Orc|",
  );
  expect(tables[0].rows.map(({ text }) => text)).toEqual(["[[Sub-Table F: Forest: Folk]]", "G - Folk"]);
  expect(tables[0].guesses.join()).toMatch(/Kept as text.*G - Folk/);
});
