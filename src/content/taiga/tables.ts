import { RELIEFS, RESULTS, type Result } from "../../engine/systems/taiga/rules";
import type { Table } from "../../engine/tables/schema";
import { evenTable } from "../../engine/tables/table";
import { capitalised } from "../../engine/words/words";
import type { Creature } from "../wilds/writing";

/** How many faces of the d100 give each result, from flat country to high mountains. */
const WIDTHS: Record<Result, number[]> = {
  "animal sign": [6, 8, 7, 3, 2],
  "animal trail": [5, 5, 3, 1, 0],
  bog: [6, 3, 2, 1, 0],
  dungeon: [1, 1, 2, 2, 3],
  encampment: [1, 1, 1, 0, 0],
  "fishing pond": [6, 5, 3, 1, 0],
  footpath: [2, 1, 0, 0, 0],
  forage: [10, 5, 2, 1, 0],
  "fresh water": [3, 5, 3, 2, 2],
  friend: [2, 1, 1, 1, 0],
  game: [3, 3, 4, 3, 1],
  grazer: [10, 5, 1, 1, 0],
  hazard: [2, 5, 6, 9, 17],
  monster: [1, 3, 4, 5, 4],
  "next hex": [8, 12, 13, 23, 28],
  orientation: [8, 10, 24, 30, 34],
  predator: [5, 7, 9, 6, 1],
  "sacred place": [1, 1, 1, 0, 0],
  shelter: [0, 2, 2, 3, 4],
  "tool use": [4, 3, 3, 2, 1],
  waterway: [15, 13, 8, 5, 3],
  wildfire: [1, 1, 1, 1, 0],
};

const HAPPENSTANCE: Table[] = RELIEFS.map((relief, column) => {
  let to = 0;
  const rows = RESULTS.flatMap((result) => {
    const from = to + 1;
    to += WIDTHS[result][column] ?? 0;
    return from <= to ? [{ from, to, text: capitalised(result) }] : [];
  });
  return { id: `taiga.${relief}`, name: `Taiga happenstance (${relief})`, dice: "d100", rows };
});

function list(id: string, name: string, texts: string): Table {
  return evenTable(
    `taiga.${id}`,
    `Taiga ${name}`,
    texts.split("; ").map((text) => ({ text })),
  );
}

function creatures(id: string, rows: Creature[]): Table {
  return evenTable(
    `taiga.${id}`,
    `Taiga ${id}`,
    rows.map(([text, count, speed, wits, aloud]) => ({ text, count, speed, wits, aloud })),
  );
}

export const TAIGA_TABLES: Table[] = [
  ...HAPPENSTANCE,
  list("signs", "animal sign", "[[Taiga game]]; [[Taiga light grazers]]; [[Taiga heavy grazers]]; [[Taiga predators]]"),
  list("game", "game", "Hare; Grouse; Ptarmigan; Squirrel; Capercaillie; Marten"),
  list("light", "light grazers", "Roe deer; Musk deer; Reindeer; Wild sheep"),
  list("heavy", "heavy grazers", "Moose; Wood bison; Wapiti; Musk ox"),
  creatures("predators", [
    ["Wolves", "2d4", 18, "animal", "Grey shapes are trotting along on both sides of you."],
    ["Brown bear", "1", 12, "animal", "A bear stands up out of the bushes to get your scent."],
    ["Lynx", "1", 15, "animal", "A cat with tufted ears is watching from a leaning trunk."],
    ["Wolverine", "1", 12, "animal", "Something low and dark lifts its head from a carcass, and growls."],
    ["Tiger", "1", 15, "animal", "Some of the stripes between the birches are moving."],
    ["Bear with cubs", "1", 12, "animal", "Two cubs go up a tree. Their mother is on the other side of you."],
  ]),
  creatures("monsters", [
    ["Trolls", "d3", 12, "dim", "A mossy boulder scratches itself."],
    ["Goblin trappers", "2d6", 9, "clever", "Small figures in untanned furs are resetting a man-sized snare."],
    ["Frost wolves", "d4", 18, "clever", "Where the white muzzles breathe, the needles turn to rime."],
    [
      "Wood warden",
      "1",
      12,
      "clever",
      "An old man with a beard of lichen is exactly as tall as whichever tree he passes.",
    ],
    ["Bog dead", "d6", 6, "dim", "Leather-brown faces turn toward you, with cords still round their necks."],
    ["Werebear", "1", 12, "clever", "A bear is sitting on a log, lacing a boot."],
    ["Hunger spirit", "1", 24, "clever", "Something very tall and very thin calls one of you by name."],
    ["Lindworm", "1", 9, "dim", "A fallen trunk slides forward, and goes on sliding."],
  ]),
  evenTable("taiga.entrances", "Taiga dungeon entrances", [
    { text: "Sinkhole", aloud: "Whole trees lean in over a sinkhole." },
    { text: "Barrow door", aloud: "A slab has slipped from the end of a long mound." },
    { text: "Mine adit", aloud: "Rotten props hold open a tunnel in a bank." },
    { text: "Stair under roots", aloud: "A toppled pine has torn the lid off a stair." },
    { text: "Crack in a crag", aloud: "A split in the rock is furred with frost." },
    { text: "Dry well", aloud: "Iron rungs go down a well, with no house near it." },
  ]),
  list(
    "depths",
    "dungeon depths",
    "Ice caves, {d3+1} levels deep; A chieftain’s tomb of {2d4} chambers; Copper workings, with {3d6} galleries; A bear cult’s shrine of {2d6} rooms; The cellars of a vanished fort, {3d6} in all; A warren of {4d6} dens, held by: [[Taiga monsters]]",
  ),
  list(
    "maladies",
    "maladies",
    "Bruised, 1 damage; Gashed, {d4} damage; Twisted ankle, 1 damage and lame for {d4+1} days; Wrenched shoulder, no shield or bow for {d4+1} days; A bad fall, {d6} damage; Winded, and something is lost from the pack",
  ),
  list(
    "adventurers",
    "lone adventurers",
    "Aune Halfmitten; Old Pekko; Sister Varvara; Torvald the Late; Ilka Redsleeve; Mattis Crow; Dunya Longshanks; Eskil Nine-Toes",
  ),
];
