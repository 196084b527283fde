import type { Wilds } from "../../engine/parts/march/meeting";
import { INCIDENT } from "../../engine/systems/mastery/rules";
import type { Table } from "../../engine/tables/schema";
import { evenTable } from "../../engine/tables/table";
import { capitalised } from "../../engine/words/words";
import { CREATURE_TABLES } from "../wilds/tables";
import { INCIDENTS } from "./incidents";

/** Rows 2 to 8, with "*" for the animals of that ground. Row 2 comes only by day, and rows 3 to 6 can stalk. */
const LISTS: Record<Wilds, [animals: string, types: string]> = {
  "settled land": ["plains", "Townsfolk, Men, Men, *, Lycanthropes, Townsfolk, Undead"],
  plains: ["plains", "Flyers, *, *, Men, Giants, Undead, Dragons"],
  woods: ["woods", "Men, *, *, Giants, Lycanthropes, Fey, Undead"],
  jungle: ["jungle", "Flyers, *, *, Men, Giants, Undead, Dragons"],
  hills: ["mountains", "Flyers, *, Men, Giants, Giants, Fey, Dragons"],
  mountains: ["mountains", "Flyers, *, *, Giants, Giants, Undead, Dragons"],
  marsh: ["swamp", "Men of the water, *, *, Swimmers, Giants, Undead, Fey"],
  desert: ["desert", "Flyers, *, *, Men of the desert, Giants, Undead, Dragons"],
  water: ["river", "Flyers, *, Swimmers, Swimmers, Men of the water, Undead, Dragons"],
};

const MOTIVES = {
  beasts: [
    "they want a pack animal, to drag home.",
    "they want the food, and will tear the packs for it.",
    "they wait for someone to leave the camp.",
    "the camp is on their den, and they want it gone.",
  ],
  others: [
    "they mean to lead the animals away.",
    "they are after the treasure, quietly.",
    "they want one sleeper, alive.",
    "they count heads, and go for friends.",
    "they ask to share the camp, and wait for the watch to nod.",
    "one of them means to take a sleeper’s place, and shape.",
  ],
};

export const MASTERY_TABLES: Table[] = [
  ...Object.entries(LISTS).map(([ground, [animals, types]]) => {
    const calls = types
      .replaceAll("*", `Animals of the ${animals}`)
      .split(", ")
      .map((list) => ({ text: `[[${list}]]` }));
    return evenTable(`mastery.${ground}`, `${capitalised(ground)} encounters`, [{ text: INCIDENT }, ...calls]);
  }),
  ...Object.entries(MOTIVES).map(([kind, motives]) =>
    evenTable(
      `mastery.motives ${kind}`,
      `Night motives (${kind})`,
      motives.map((text) => ({ text, ...(text.includes("animal") && { needs: ["animals"] }) })),
    ),
  ),
  evenTable(
    "mastery.incidents",
    "Wilderness incidents",
    INCIDENTS.map(([text, needs, aloud, secret]) => ({
      text,
      aloud,
      secret,
      needs: needs.split(" ").filter(Boolean),
    })),
  ),
  ...CREATURE_TABLES,
];
