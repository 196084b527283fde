import type { Leg } from "../../day/leg";
import { chance, type Procedure, roll, rollAmong } from "../../day/prompt";
import { parseDice, rangeOf } from "../../dice/notation";
import { keyAt, mapTruly, setKey } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import { type Foe, makeFoe, onCard, rollFoe } from "../../parts/encounters/encounter";
import { percentile } from "../../parts/march/chase";
import { terrainAt } from "../../parts/march/meeting";
import { bandedOn, facesOn } from "../../rules/bands";
import { FORTRESS_SIZE, FORTRESSES, HOLDINGS, PATROLS } from "./rules";

function asking(
  id: string,
  part: string,
  label: string,
  question: string,
  rule: string = PATROLS.id,
): ReturnType<typeof onCard> {
  return { ...onCard(id, part, label, question), rule };
}

/** Whether an encounter here turns out to be a patrol or a fortress. */
export function* rollHolding(leg: Leg, id: string, hex: Hex): Procedure<"patrol" | "fortress" | null> {
  const { sides, patrolsUpTo, fortressesUpTo } = leg.figures(HOLDINGS);
  const isInhabited = terrainAt(leg.world, hex).population !== "wilderness";
  const [kind, upTo] = isInhabited ? (["patrol", patrolsUpTo] as const) : (["fortress", fortressesUpTo] as const);
  const prompt = {
    ...asking(id, "holding", isInhabited ? "Patrol?" : "Fortress?", `Is it a ${kind}?`, HOLDINGS.id),
    hint: `It is on ${facesOn(upTo, sides)}.`,
  };
  if (yield* chance(sides, upTo, ["Yes", "No"], prompt)) return kind;
  leg.takeOffCard(prompt.id);
  return null;
}

export function* rollPatrol(leg: Leg, id: string): Procedure<Foe> {
  const { hasCleric: clericChance, ...dice } = leg.figures(PATROLS);
  const level = (who: keyof typeof dice): Procedure<number> =>
    roll(dice[who], asking(id, who, `Level of ${who}`, `What level is the ${who}?`));
  const number = (who: keyof typeof dice): Procedure<number> =>
    roll(dice[who], { ...asking(id, who, "How many", `How many ${who}?`), unit: who });
  const officers = `a leader of level ${yield* level("leader")}, a lieutenant of ${yield* level("lieutenant")}, a serjeant of ${yield* level("serjeant")}`;
  const [veterans, soldiers] = [yield* number("veterans"), yield* number("soldiers")];
  const hasCleric = yield* percentile(
    id,
    "caster",
    "With them",
    "A cleric or a magic-user?",
    clericChance,
    ["A cleric", "A magic-user"],
    PATROLS.id,
  );
  const caster = hasCleric
    ? `a cleric of level ${yield* level("cleric")}`
    : `a magic-user of level ${yield* level("magic-user")}`;
  return {
    text: "Patrol",
    number: veterans + soldiers + 4,
    most: [dice.veterans, dice.soldiers].reduce((most, each) => most + rangeOf(parseDice(each))[1], 4),
    speed: 18,
    wits: "clever",
    aloud: "Riders under one pennant come on in column, with scouts out to either side.",
    secret: `It has ${officers}, ${veterans} veterans, ${soldiers} soldiers and ${caster}. They want names and business.`,
  };
}

export function* findFortress(leg: Leg, id: string, hex: Hex, lead: string | undefined): Procedure {
  const size = yield* rollAmong(
    ...bandedOn(FORTRESSES, leg.figures(FORTRESS_SIZE)),
    asking(id, "size", "Size", "How big is the fortress?", FORTRESS_SIZE.id),
  );
  const holders = bandedOn(size.holders, leg.figures(size.held));
  const { text: held } = yield* rollAmong(...holders, asking(id, "held", "Held", "Who holds it?", size.held.id));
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
  if (!leg.figures(HOLDINGS).staysOnMap) return;
  const old = keyAt(leg.world, hex);
  const key = old
    ? { ...old, secret: `${old.secret}\n${secret}`.trim() }
    : { name: "", site: "castle" as const, aloud: `You sight ${size.seen}.`, secret };
  leg.change((world) => {
    setKey(world, hex, key);
    if (!leg.party.astray) mapTruly(world, hex, "told of");
  });
}
