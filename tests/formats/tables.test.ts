import { describe, expect, test } from "vitest";
import { readTables } from "../../src/formats/tables/read";

const brief = ({ name, dice, rows }) =>
  [name, dice, ...rows.map(({ from, to, text, count }) => `${from}-${to} ${text}${count ? ` ×${count}` : ""}`)].join(
    " / ",
  );
const read = async (text, wishes) => (await readTables(text, { name: "T", ...wishes })).tables.map(brief);

describe.each([
  [
    "pasted text",
    [
      [
        "a title, dashes and counts",
        "2d6 Deep woods\n2–6 2d4 wolves\n7 Boar (d3)\n8 — 12: 3d6 gp",
        "Deep woods / 2d6 / 2-6 Wolves ×2d4 / 7-7 Boar ×d3 / 8-12 3d6 gp",
      ],
      ["00", "01-50 Crows\n51-99 Rooks\n00 Roc", "T / d100 / 1-50 Crows / 51-99 Rooks / 100-100 Roc"],
      ["a count from 00", "d100\n00-49 Crows\n50-99 Rooks", "T / d100−1 / 0-49 Crows / 50-99 Rooks"],
      ["0 for ten", "1-5 Crows\n6-9 Rooks\n0 Roc", "T / d10 / 1-5 Crows / 6-9 Rooks / 10-10 Roc"],
      [
        "open ends",
        "Moods (2d6)\n3 or less Angry\n4 to 9 Wary\n10+ Kind",
        "Moods / 2d6 / 2-3 Angry / 4-9 Wary / 10-12 Kind",
      ],
      ["d66", "11-36 Fog\n41-66 Rain", "T / d66 / 11-36 Fog / 41-66 Rain"],
      ["3d6", "3-10. Fog\n11-18. Rain", "T / 3d6 / 3-10 Fog / 11-18 Rain"],
      ["d8 and d12 together", "2-10 Fog\n11-20 Rain", "T / 2d10 / 2-10 Fog / 11-20 Rain"],
      ["commas", "1-3, Wolves, hungry\n4-6, Bears", "T / d6 / 1-3 Wolves, hungry / 4-6 Bears"],
      ["results that start with numbers", "1 - 3 bears\n2 - 12 rats", "T / d2 / 1-1 3 bears / 2-2 12 rats"],
      [
        "wrapped lines",
        "1. A cart with\n12 barrels of\nale\n2. A mule",
        "T / d2 / 1-1 A cart with 12 barrels of ale / 2-2 A mule",
      ],
      [
        "numbers on lines of their own",
        "d4\nEncounter\n1-2\nWolves\n3-4\n2 bears",
        "Encounter / d4 / 1-2 Wolves / 3-4 2 bears",
      ],
      [
        "a title that starts with a number",
        "100 things in a wood\n\n1. Moss\n\n2. Fern",
        "100 things in a wood / d2 / 1-1 Moss / 2-2 Fern",
      ],
      [
        "two tables",
        "Day\n1 Hawk\n2 Hare\n\nNight\n1 Owl\n2 Bat",
        "Day / d2 / 1-1 Hawk / 2-2 Hare",
        "Night / d2 / 1-1 Owl / 2-2 Bat",
      ],
      [
        "two tables with no break",
        "1 Hawk\n2 Hare\nd2 Night\n1 Owl\n2 Bat",
        "T / d2 / 1-1 Hawk / 2-2 Hare",
        "Night / d2 / 1-1 Owl / 2-2 Bat",
      ],
      [
        "two columns of a page",
        "d6 Birds\n1 Hawk 4 Owl\n2 Kite 5 Wren\n3 Rook 6 Jay",
        "Birds / d6 / 1-1 Hawk / 2-2 Kite / 3-3 Rook / 4-4 Owl / 5-5 Wren / 6-6 Jay",
      ],
      [
        "columns set out with spaces",
        "d4   Monster    No. Appearing\n1-3  Dire wolf  2d4\n4    Troll      1",
        "T / d4 / 1-3 Dire wolf ×2d4 / 4-4 Troll ×1",
      ],
      ["bare lines", "Hawk\nHare, lame\nOwl", "T / d3 / 1-1 Hawk / 2-2 Hare, lame / 3-3 Owl"],
      ["bullets under dice", "d4 Birds\n- Hawk\n- Owl", "Birds / d4 / 1-2 Hawk / 3-4 Owl"],
      ["a list numbered all ones", "1. Hawk\n1. Owl\n1. Jay", "T / d3 / 1-1 Hawk / 2-2 Owl / 3-3 Jay"],
    ],
  ],
  [
    "Markdown",
    [
      [
        "Obsidian",
        "## Road\n| `dice: d4` | Result |\n|-|-|\n| **1-3** | `dice: 2d4` gp and [[Orc\\|an orc]] |\n| 4 | [[Road]] or [[Elf]] |\n^road",
        "Road / d4 / 1-3 {2d4} gp and an orc / 4-4 [[Road]] or Elf",
      ],
      [
        "a column for each terrain",
        "d2|Wood|Moor\n-|-|-\n1|Elk|Hare\n2|Owl|Kite",
        "Wood / d2 / 1-1 Elk / 2-2 Owl",
        "Moor / d2 / 1-1 Hare / 2-2 Kite",
      ],
      [
        "a header under an empty one, and another below",
        "|||\n|-|-|\n|d2|Wood|\n|1|Elk|\n|2|Owl|\n|d2|Moor|\n|1|Hare|\n|2|Kite|",
        "Wood / d2 / 1-1 Elk / 2-2 Owl",
        "Moor / d2 / 1-1 Hare / 2-2 Kite",
      ],
      [
        "a folded table",
        "|d4|Encounter|d4|Encounter|\n|-|-|-|-|\n|1|Elk|3|Bat|\n|2|Owl|4|Rat|",
        "T / d4 / 1-1 Elk / 2-2 Owl / 3-3 Bat / 4-4 Rat",
      ],
      [
        "the result first",
        "|Monster|Wood|Moor|\n|-|-|-|\n|Elk|1-4|-|\n|Owl|5-6|1|\n|Kite|—|2-6|",
        "Wood / d6 / 1-4 Elk / 5-6 Owl",
        "Moor / d6 / 1-1 Owl / 2-6 Kite",
      ],
      [
        "a blank line after every row",
        "|d2|Result|\n\n|-|-|\n\n|1|Elk|\n\n|2|Owl|\n\n|d1|Moor|\n|-|-|\n|1|Hare|",
        "T / d2 / 1-1 Elk / 2-2 Owl",
        "Moor / d1 / 1-1 Hare",
      ],
      ["weights", "---\ndice: 20\n---\n|Result|Weight|\n|-|-|\n|Elk|3|\n|Owl|1|", "T / d4 / 1-3 Elk / 4-4 Owl"],
      [
        "a price list beside it",
        "|Item|Cost|\n|-|-|\n|Rope|5|\n|Mule|30|\n\n# Sky\n|d6+Season|Result|\n|-|-|\n|<=2|Rain|\n|>2|Sun|",
        "Sky / d6 / 1-2 Rain / 3-6 Sun",
      ],
    ],
  ],
  [
    "a spreadsheet",
    [
      [
        "a title, blank rows and semicolons",
        '\ufeffFen;;\r\n;;\r\nd6;Monster;No. Appearing\r\n1-4;"Eel; giant";2-12\r\n5-6;Hag;1',
        "Fen / d6 / 1-4 Eel; giant ×2d6 / 5-6 Hag ×1",
      ],
      ["tabs and loose quotes", '1\t"Help!" cries a man\n2\tOwl', 'T / d2 / 1-1 "Help!" cries a man / 2-2 Owl'],
      ["two ends", "Min,Max,Result\n1,3,Elk\n4,4,Owl", "T / d4 / 1-3 Elk / 4-4 Owl"],
      ["ranges turned to dates", "Roll,Result\n3-Jan,Elk\n4,Owl", "T / d4 / 1-3 Elk / 4-4 Owl"],
      ["counts with no header", "1,Elk,2d4\n2,Owl,1", "T / d2 / 1-1 Elk ×2d4 / 2-2 Owl ×1"],
      ["pipes, quotes and a blank row", '"1-3"|"Elk ### Shy"\n\n"4"|"Owl"', "T / d4 / 1-3 Elk / 4-4 Owl"],
      ["rows in any order", "Roll,Result\n4,Owl\n1-3,Elk", "T / d4 / 1-3 Elk / 4-4 Owl"],
    ],
  ],
  [
    "Foundry",
    [
      [
        "markup",
        JSON.stringify({
          name: "Den",
          formula: "1d2",
          results: [{ type: 0, range: [1, 2], text: "<p>[[/r 1d4]] @UUID[Actor.x]{rats} &amp; caf&eacute;</p>" }],
        }),
        "Den / d2 / 1-2 {1d4} rats & café",
      ],
      [
        "a pack whose tables link by id",
        [
          {
            _id: "a",
            name: "Den",
            formula: "d2",
            results: [{ type: "document", name: "Old name", documentUuid: "RollTable.b", range: [1, 2] }],
          },
          { _id: "b", name: "Loot", results: [{ type: "text", name: "", description: "<p>Coins</p>", range: [1, 4] }] },
        ]
          .map((each) => JSON.stringify(each))
          .join("\n"),
        "Den / d2 / 1-2 [[Loot]]",
        "Loot / d4 / 1-4 Coins",
      ],
      [
        "a code fence, and ranges as text",
        '```json\n{"name":"Den","results":[{"text":"Rats","range":["1","4"]}]}\n```',
        "Den / d4 / 1-4 Rats",
      ],
    ],
  ],
])("%s", (_, cases) => {
  test.each(cases)("with %s", async (_, text, ...tables) => {
    expect(await read(text)).toEqual(tables);
  });
});

test("says what it guessed and what it left out", async () => {
  const { tables, unused } = await readTables("Roll,Result\n2-7,Elk\nsee below,Owl\n8-12,Bat");
  expect(tables[0].guesses).toEqual([expect.stringMatching(/guessed.*2d6/)]);
  expect(unused).toEqual(["Line 3: “see below | Owl”"]);
});

test("the referee can overrule the meaning of the columns", async () => {
  const { tables } = await readTables("d2,Beast,Mood\n1,Elk,Shy\n2,Owl,Cross", { columns: "details" });
  expect(tables.map(({ rows }) => rows[0])).toEqual([{ from: 1, to: 1, text: "Elk", secret: "Mood: Shy" }]);
});

test("Foundry’s overlapping rows are all drawn", async () => {
  const results = ["Rats", "A cave"].map((text) => ({ type: 0, text, range: [1, 2] }));
  expect((await readTables(JSON.stringify({ name: "Den", formula: "d2", results }))).tables[0].drawsAll).toBe(true);
});

const numbered = (count) => Array.from({ length: count }, (_, place) => `${place + 1} Thing`).join("\n");
const chain = (count) =>
  Array.from({ length: count }, (_, place) => `# T${place}\n1 [[T${place + 1}]]\n2 End\n`).join("\n");

test("reads up to the limits", async () => {
  expect((await readTables(numbered(10_000))).tables[0].rows).toHaveLength(10_000);
  expect((await readTables(chain(20))).tables).toHaveLength(20);
});

test.each([
  ["nothing", " \n", /no text/],
  ["one sentence", "Hello there.", /No table was found/],
  ["bytes", "PK\0\0", /not plain text/],
  ["JSON cut short", '{"name":"Den","results":[{', /cut short/],
  ["JSON of another kind", '{"hexes":{}}', /not a Foundry RollTable/],
  ["results kept elsewhere", '{"name":"Den","results":["abc"]}', /other files/],
  ["CSV cut short", 'd2,Result\n1,Elk\n2,"Owl, bar', /row 3 is never closed/],
  ["too many rows", numbered(10_001), /10,000 rows/],
  ["too many dice", "1001d6 Things\n1 Elk\n2 Owl", /1,000 dice/],
  ["too deep a chain", chain(21), /20 deep/],
  ["too much text", "x".repeat(26 * 1024 * 1024), /25 MB/],
])("refuses %s", async (_, text, message) => {
  await expect(readTables(text)).rejects.toMatchObject({ name: "Refusal", message: expect.stringMatching(message) });
});

test("a Foundry table in YAML is refused, with what to do instead", async () => {
  const yaml = "name: Den\nformula: 1d2\nresults:\n  - text: Rats\n    range: [1, 2]\n";
  await expect(readTables(yaml)).rejects.toThrow("export it as JSON");
});

test("a table may have one row", async () => {
  expect(await read("Loop A\n1-6 [[Loop B]]\n\nLoop B\n1-6 [[Loop A]]")).toEqual([
    "Loop A / d6 / 1-6 [[Loop B]]",
    "Loop B / d6 / 1-6 [[Loop A]]",
  ]);
});
