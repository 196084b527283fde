import { gzipSync } from "node:zlib";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { campaignsUnder } from "../../src/content/wilds/campaigns";
import { makeHexNumber, parseHexNumber } from "../../src/engine/hex/grid";
import { DIRECTIONS, neighbour } from "../../src/engine/hex/hex";
import { keyAt, landOf, setGround, setKey } from "../../src/engine/hex/land";
import { withNewMap } from "../../src/engine/hex/newMap";
import { COVERS, makeGround, PLAINS, parseGround, RELIEFS, terrainName, WETNESSES } from "../../src/engine/hex/terrain";
import { hasSide } from "../../src/engine/hex/ways";
import { Refusal } from "../../src/engine/refusal";
import { world as worldSchema } from "../../src/engine/world/schema";
import { textOfFile } from "../../src/formats/file";
import { mapFormatOf, readMap } from "../../src/formats/maps/read";
import { makeTextMapper } from "../../src/formats/maps/writeTextMapper";
import { hexKey, perilousShores, textMapper, worldographerXml, wxx } from "./mapFiles";

const { newCampaign, sampleCampaign } = campaignsUnder("bx");

async function read(file, wishes = {}) {
  const text = await textOfFile(new Blob([file]), () => false);
  const format = mapFormatOf(text);
  if (!format) throw new Refusal("No map.");
  const reading = await readMap(text, format, wishes);
  const { map } = reading;
  const at = (number) => parseHexNumber(map.grid, number);
  const around = (number, sides) => sides.map((side) => makeHexNumber(map.grid, neighbour(at(number), side))).sort();
  const exits = (number, kind) => DIRECTIONS.filter((side) => hasSide(landOf(map).ways(at(number)), kind, side));
  return {
    ...reading,
    terrain: (number) => terrainName(parseGround(landOf(map).ground(at(number)))),
    key: (number) => keyAt(map, at(number)),
    neighbours: (number) => around(number, DIRECTIONS).join(" "),
    leads: (number, kind) => around(number, exits(number, kind)).join(" "),
  };
}

const note = (options) => `# Our land\n\n\`\`\`text-mapper\n${options}\n0202 forest "Notes/Oak|Old Oak"\n\`\`\`\nMore.`;
const EVEN_DOWN = "0102 0103 0201 0203 0302 0303";
const ODD_DOWN = "0101 0102 0201 0203 0301 0302";
const EVEN_RIGHT = "0102 0201 0203 0301 0302 0303";
const ODD_RIGHT = "0101 0102 0103 0201 0203 0302";

test.each([
  ["Text Mapper", "0202 forest", EVEN_DOWN],
  ["Obsidian, swapped", note("option swap-even-odd"), ODD_DOWN],
  ["Obsidian, horizontal", note("option horizontal"), EVEN_RIGHT],
  ["Obsidian, both", note("option horizontal\noption swap-even-odd"), ODD_RIGHT],
  ["Worldographer columns", wxx(worldographerXml(4, 4)), ODD_DOWN],
  ["Worldographer columns from 1", wxx(worldographerXml(4, 4, { numbering: 'numberFirstCol="1"' })), EVEN_DOWN],
  ["Worldographer rows", wxx(worldographerXml(4, 4, { orientation: "ROWS" })), ODD_RIGHT],
  ["Worldographer, row first", wxx(worldographerXml(4, 4, { numbering: 'numberOrder="ROW_COL"' })), ODD_RIGHT],
  ["Perilous Shores even-r", perilousShores(3, 3), EVEN_RIGHT],
  ["Perilous Shores odd-q", perilousShores(3, 3, { layout: "odd-q" }), ODD_DOWN],
  ["a hex key", hexKey(3, 3), EVEN_DOWN],
])("the neighbours of 0202 in %s", async (_, file, neighbours) => {
  expect((await read(file)).neighbours("0202")).toBe(neighbours);
});

describe("Text Mapper", () => {
  test("icons decide over colours, repeats merge, and an unknown word can be matched", async () => {
    const text = "0101 white fir-hill\n0102 white\n0102 keep “Frost &#38; Fang” 30\n-0102 glass\n0103 sand\nhello";
    const map = await read(text);
    expect([map.hexCount, map.terrain("0101"), map.terrain("0102")]).toEqual([4, "Wooded hills", "Snow"]);
    expect(map.key("0102")).toMatchObject({ name: "Frost & Fang", site: "castle" });
    expect([map.key("-1.2").secret, map.unused]).toEqual(["glass", ["Line 6: “hello”"]]);
    expect((await read(text, { choices: { "terrain/“glass”": "desert" } })).terrain("-1.2")).toBe("Desert");
  });

  test("a path steps between its waypoints, and may leave the map", async () => {
    const map = await read(`${textMapper(4, 4)}\n0001-0101-0303 river`);
    expect(["0101", "0201", "0302"].map((hex) => map.leads(hex, "river"))).toEqual([
      "0001 0201",
      "0101 0302",
      "0201 0303",
    ]);
  });

  test("the referee's edition reads back the same, whatever its text", async () => {
    const world = structuredClone(sampleCampaign("seed"));
    const grounds = RELIEFS.flatMap((relief) =>
      COVERS.flatMap((cover) => WETNESSES.map((wetness) => makeGround({ ...PLAINS, relief, cover, wetness }))),
    );
    for (const [place, ground] of grounds.entries()) setGround(world, { q: place - 40, r: 60 }, ground);
    const name = '<b>"A|B"</b> &#45; ```\ninclude x {d6}';
    setKey(world, { q: 0, r: 60 }, { name, site: "lair", aloud: "{2d6} <i>", secret: "a\n0101 water", isHidden: true });
    for (const layout of [{}, { top: "pointy", shifted: "odd", milesAHex: 24 }]) {
      world.campaign.grid = { ...world.campaign.grid, ...layout };
      const text = makeTextMapper(world, "referee");
      const { map, unused } = await read(text);
      expect(text).not.toMatch(/[<`]/);
      expect(unused).toHaveLength(2);
      expect([map.grid, map.keys]).toEqual([world.campaign.grid, world.keys]);
      for (const [id, { ground, ways }] of Object.entries(world.land)) {
        const onLand = ways.map((bits, place) => ground[place] && bits);
        if (ground.some(Boolean)) expect(map.land[id]).toEqual({ ground, ways: onLand });
      }
    }
  });

  test("the players' edition holds only what the party has mapped", async () => {
    const { map } = await read('0101 grass town "Home"\n0102 forest ruin "Barrow"\n0109 hill "Far"');
    const text = makeTextMapper(withNewMap(newCampaign("seed", { people: 1 }), map), "players");
    expect(text).toMatch(/0101 .*"Home"/);
    expect(text).not.toMatch(/Barrow|Far|0109|daymarch key/);
  });
});

const point = (x, y) => `<p x="${x}" y = "${y}"/>`;
const FURNISHED = worldographerXml(4, 3, {
  more: `<features>
<feature type="Classic/Settlement Town"><location viewLevel="WORLD" x="375" y="600"/><label>Ash &amp; Elm</label></feature>
<feature type="Ruins" isGMOnly="true"><location viewLevel="WORLD" x="600" y="150"/><label>Vault</label></feature>
<feature type="Cave" isGMOnly="true"><location viewLevel="WORLD" x="380" y="610"/><label>Bolthole</label></feature>
<feature type="City"><location viewLevel="KINGDOM" x="150" y="150"/></feature></features>
<shapes><shape type="Path" strokeColor="0.5,0.3,0.1,1">${point(150, 150)}${point(150, 750)}</shape>
<shape type="Path" strokeColor="0.5,0.7,1,1">${point(525, 300)}${point(675, 300)}</shape></shapes>
<notes><note x="375" y="600" title="Inn"><notetext><![CDATA[<html><head></head><body><p>Beds {cheap}</p></body></html>]]></notetext></note></notes>`,
});

test("Worldographer's terrain, places, notes and paths land in their hexes", async () => {
  const map = await read(wxx(FURNISHED));
  expect(["0000", "0001", "0002", "0100"].map(map.terrain)).toEqual(["Water", "Plains", "Forested hills", "Plains"]);
  expect(map.key("0101")).toEqual({
    name: "Ash & Elm",
    site: "town",
    aloud: "",
    secret: "Hidden here: Bolthole.\n\nCave\n\nInn: Beds (cheap)",
  });
  expect(map.key("0200")).toMatchObject({ name: "Vault", site: "ruin", isHidden: true });
  expect([map.leads("0001", "road"), map.leads("0200", "edgeRiver")]).toEqual(["0000 0002", "0201"]);
  expect(map.unused.join()).toMatch(/another level/);
  const changed = await read(FURNISHED, { choices: { "paths/Lines in #804d1a": "river" } });
  expect(changed.leads("0001", "river")).toBe("0000 0002");
});

const REALM = perilousShores(3, 3, {
  roads: { a: ["q1_r1", "q2_r1"] },
  rivers: { b: { channel: ["q2_r2:q3_r3"] } },
  features: [{ name: "Grey Fells", hexes: ["q1_r1", "q1_r2"] }],
}).replace('"r":1}', '"r":1,"town":{"name":"Eel Quay","type":"city","info":"Damp."}}');

test("Perilous Shores gives open land, towns, roads, rivers on edges and regions", async () => {
  const map = await read(REALM);
  expect(["0101", "0102", "0103"].map(map.terrain)).toEqual(["Plains", "Water", "Forest"]);
  expect(map.key("0101")).toMatchObject({ name: "Eel Quay", site: "city", secret: "Damp." });
  expect([map.leads("0101", "road"), map.leads("0202", "edgeRiver")]).toEqual(["0201", "0303"]);
  expect(map.regions.get("Grey Fells")).toHaveLength(2);
});

describe("a hex key", () => {
  const KEY =
    'Do not sort!;;\nHEX #;Terrain;Name;Notes\n101;swamp Forest ;Mill;"See [[0102]]; {d6} eels"\n101;;Weir;Slimy\n102;Hills;;\nlater;;;x';

  test.each([
    ["UTF-8 with a BOM", `\ufeff${KEY}`],
    ["UTF-16 with tabs", Buffer.from(`\ufeff${KEY.replace(/;(?! )/g, "\t").replaceAll("\n", "\r\n")}`, "utf16le")],
  ])("in %s has its rows appended and its inserts made plain", async (_, file) => {
    const map = await read(file);
    expect([map.hexCount, map.terrain("0101"), map.key("0101").name]).toEqual([2, "Swamp", "Mill"]);
    expect(map.key("0101").secret).toBe("See 0102; (d6) eels\n\nAlso here: Weir.\n\nSlimy");
    expect(map.unused).toEqual(["Row 1: “Do not sort!”", "Row 6: “later | x”"]);
  });

  test("merges onto a map without changing the original, and only once", async () => {
    const { map: onto } = await read('0101 desert tower "Spire"\n0505 water');
    const before = structuredClone(onto);
    const merged = await read(KEY, { onto });
    expect(["0101", "0102", "0505"].map(merged.terrain)).toEqual(["Desert", "Hills", "Water"]);
    expect(merged.key("0101")).toMatchObject({ name: "Spire", secret: expect.stringMatching(/Mill.*eels.*Weir/s) });
    expect(onto).toEqual(before);
    expect((await read(KEY, { onto: merged.map })).map.keys).toEqual(merged.map.keys);
  });

  test("that skips hexes leaves them to be asked for in play", async () => {
    expect((await read(KEY)).map.grid.isOnPaper).toBe(false);
    expect((await read(`${KEY}\n0505;Hills;;`)).map.grid.isOnPaper).toBe(true);
  });

  test("takes the referee's word on the shifted columns", async () => {
    const map = await read(KEY, { choices: { "layout/Columns that sit lower": "odd" } });
    expect(map.neighbours("0202")).toBe(ODD_DOWN);
  });
});

test.each([
  "01-04 forest\n05-10 hills",
  "111,Wolves\n112,Bears\n121,Boars",
  "d6,Coins\n1,100\n2,250\n3,500",
  "1,Purse,100\n2,Chest,250\n3,Hoard,500",
  "1000 gold pieces\n2000 silver pieces",
])("the table %j is not taken for a map", (text) => {
  expect(mapFormatOf(text)).toBeUndefined();
});

test.each([
  ["a picture", () => Buffer.from("\x89PNG\r\n", "latin1"), /picture.*Prepare/],
  ["a PDF", () => "%PDF-1.7", /PDF/],
  ["a zip", () => "PK\x03\x04", /zip/],
  ["nothing", () => " ", /empty/],
  ["a dungeon", () => "0101 empty door\n0102 empty\ninclude gridmapper.txt", /square grid/],
  ["a subsector", () => "Tarsus 0101 B584620-A Ag", /Traveller/],
  ["an icon set", () => '<map type="WORLD-CONFIG"></map>', /no hexes/],
  ["half a .wxx", () => wxx(FURNISHED).subarray(0, 300), /cut short/],
  ["half its XML", () => FURNISHED.slice(0, FURNISHED.indexOf("<features>")), /cut short/],
  ["half a realm", () => REALM.slice(0, 200), /cut short/],
  ["half a key", () => hexKey(2, 2).slice(0, -4), /cut short/],
  ["26 MB", () => Buffer.alloc(26 * 2 ** 20, "a"), /25 MB/],
  ["101 MB unpacked", () => gzipSync(Buffer.alloc(101 * 2 ** 20, "a"), { level: 1 }), /100 MB/],
  ["a vast .wxx", () => wxx(worldographerXml(501, 500)), /250,000/],
  ["a vast Text Mapper map", () => textMapper(501, 500), /250,000/],
  ["a vast realm", () => perilousShores(501, 500), /250,000/],
  ["a vast key", () => hexKey(501, 500), /250,000/],
  ["endless paths", () => `0101 forest\n${"01.01-9999.01-".repeat(60)}01.01 road`, /1,000,000 steps/],
])("%s is refused with its cause", { timeout: 30_000 }, async (_, make, cause) => {
  await expect(read(make())).rejects.toMatchObject({ name: "Refusal", message: expect.stringMatching(cause) });
});

const SCRAPS = ['"', "\n", "-", "<", ">", "99999", "1e99", "null", "__proto__", ",", "\t", "{", "[[", "-9999", "```"];
const cuts = fc.array(
  fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom("", ...SCRAPS), fc.string({ maxLength: 4 }))),
  { minLength: 1, maxLength: 5 },
);

test.each([
  ["Text Mapper", `${textMapper(3, 3)}\n# daymarch key 0101 {"secret":"x"}\n# daymarch edge-river 0101-0102`],
  ["Obsidian", note("option horizontal")],
  ["Worldographer", FURNISHED],
  ["packed Worldographer", wxx(FURNISHED).toString("latin1")],
  ["Perilous Shores", REALM],
  ["hex key", hexKey(3, 3)],
])("damaged %s gives a map that can be stored, or a refusal", { timeout: 60_000 }, async (name, whole) => {
  const campaign = newCampaign("seed", { people: 1 });
  const check = async (edits) => {
    const text = edits.reduce((all, [spot, length, scrap]) => {
      const from = spot % (all.length + 1);
      return all.slice(0, from) + scrap + all.slice(from + length);
    }, whole);
    const result = await read(Buffer.from(text, name.startsWith("packed") ? "latin1" : "utf8")).catch((error) => error);
    if (result instanceof Refusal) return;
    if (result instanceof Error) throw result;
    v.parse(worldSchema, withNewMap(campaign, result.map));
  };
  await fc.assert(fc.asyncProperty(cuts, check), { seed: 7, numRuns: 400 });
});
