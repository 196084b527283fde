import type { Leg } from "../../day/leg";
import { chance, type Outcome, type Procedure, roll, rollAmong } from "../../day/prompt";
import { keyAt, mapTruly, setKey } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import { type Foe, makeFoe, onCard, rollFoe } from "../../parts/encounters/encounter";
import { percentile } from "../../parts/march/flight";
import { terrainAt } from "../../parts/march/meeting";
import { span } from "../../words/words";
import { HOLDINGS } from "./rules";

const SIZES = [
  { from: 1, to: 35, text: "Small", holders: [45, 60, 70], seen: "a lone tower inside a ditch" },
  { from: 36, to: 80, text: "Medium", holders: [30, 50, 65], seen: "a keep with a curtain wall" },
  { from: 81, to: 100, text: "Large", holders: [15, 40, 60], seen: "a great fortress, wall within wall" },
];

const HOLDERS = ["Empty", "A monster’s", "Held by common folk", "A character’s"] as const;

function asking(id: string, part: string, label: string, question: string): ReturnType<typeof onCard> {
  return { ...onCard(id, part, label, question), rule: HOLDINGS.id };
}

/** Whether an encounter here turns out to be a patrol or a fortress. */
export function* rollHolding(leg: Leg, id: string, hex: Hex): Procedure<"patrol" | "fortress" | null> {
  const { patrolsUpTo, fortressesUpTo } = leg.figures(HOLDINGS);
  const isInhabited = terrainAt(leg.world, hex).population !== "wilderness";
  const [kind, upTo] = isInhabited ? (["patrol", patrolsUpTo] as const) : (["fortress", fortressesUpTo] as const);
  const prompt = {
    ...asking(id, "holding", isInhabited ? "Patrol?" : "Fortress?", `Is it a ${kind}?`),
    hint: `It is on ${span(1, upTo)}.`,
  };
  return (yield* chance(20, upTo, ["Yes", "No"], prompt)) ? kind : null;
}

export function* rollPatrol(id: string): Procedure<Foe> {
  const level = (who: string, dice: string): Procedure<number> =>
    roll(dice, asking(id, who, `Level of ${who}`, `What level is the ${who}?`));
  const number = (who: string, dice: string): Procedure<number> =>
    roll(dice, { ...asking(id, who, "How many", `How many ${who}?`), unit: who });
  const officers = `a leader of level ${yield* level("leader", "d3+5")}, a lieutenant of ${yield* level("lieutenant", "d2+3")}, a serjeant of ${yield* level("serjeant", "d2+1")}`;
  const [veterans, soldiers] = [yield* number("veterans", "d2+2"), yield* number("soldiers", "d12+12")];
  const hasCleric = yield* percentile(
    id,
    "caster",
    "With them",
    "A cleric or a magic-user?",
    40,
    ["A cleric", "A magic-user"],
    HOLDINGS.id,
  );
  const caster = hasCleric
    ? `a cleric of level ${yield* level("cleric", "d2+5")}`
    : `a magic-user of level ${yield* level("magic-user", "d4+4")}`;
  return {
    text: "Patrol",
    number: veterans + soldiers + 4,
    most: 32,
    speed: 18,
    wits: "clever",
    aloud: "Riders under one pennant come on in column, with scouts out to either side.",
    secret: `It has ${officers}, ${veterans} veterans, ${soldiers} soldiers and ${caster}. They want names and business.`,
  };
}

export function* findFortress(leg: Leg, id: string, hex: Hex, lead: string | undefined): Procedure {
  const size = yield* rollAmong("d100", SIZES, asking(id, "size", "Size", "How big is the fortress?"));
  const tops = [...size.holders, 100];
  const outcomes: Outcome[] = HOLDERS.map((text, place) => ({
    from: (tops[place - 1] ?? 0) + 1,
    to: tops[place] ?? 100,
    text,
  }));
  const { text: held } = yield* rollAmong("d100", outcomes, asking(id, "held", "Held", "Who holds it?"));
  const tableId = {
    "A monster’s": "wilds.fortress monsters",
    "Held by common folk": "wilds.Men",
    "A character’s": "wilds.fortress masters",
  }[held];
  const holder =
    tableId &&
    (yield* rollFoe(
      leg,
      id,
      leg.tables.find((table) => table.id === tableId),
    ));
  const secret =
    `${size.text} fortress. ${held}${holder ? `: ${makeFoe(holder)}. ${holder.secret ?? ""}` : "."}`.trim();

  leg.tell(lead, `You sight ${size.seen}.`);
  leg.confide(secret);
  leg.report("encounter", `${size.text} fortress, ${held.toLowerCase()}`, { secret: true, rule: HOLDINGS.id });
  leg.happened("Found: a fortress");
  const old = keyAt(leg.world, hex);
  const key = old
    ? { ...old, secret: `${old.secret}\n${secret}`.trim() }
    : { name: "", site: "castle" as const, aloud: `You sight ${size.seen}.`, secret };
  leg.change((world) => {
    setKey(world, hex, key);
    if (!leg.party.astray) mapTruly(world, hex, "told of");
  });
}
