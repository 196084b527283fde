import type { Leg } from "../../day/leg";
import { chance, type Option, type Procedure, roll, rollAmong } from "../../day/prompt";
import { parseDice, rangeOf } from "../../dice/notation";
import { makeHexNumber } from "../../hex/grid";
import { distance, hexId, within } from "../../hex/hex";
import { keyAt, setKey } from "../../hex/land";
import type { Hex, Holder, Key } from "../../hex/schema";
import { type Meeting, onCard } from "../../parts/encounters/encounter";
import { positionsOf } from "../../parts/lost/bearings";
import { makeOdds, percentile } from "../../parts/march/chase";
import { doesPartyFlee, type Occasion } from "../../parts/march/meeting";
import type { Walk } from "../../parts/march/walk";
import { bandedOn, facesOn } from "../../rules/bands";
import { counted, listed, withCommas } from "../../words/words";
import { gridOf } from "../../world/world";
import { askOdds, evade, evasionChance } from "./evasion";
import { type Calling, guardsIn, HOLDERS, OCCUPANTS, type Occupant } from "./holders";
import { CASTLES, REACTIONS, RETINUE_DICE, RETINUES, TOLLS } from "./rules";

/** Inches a turn, for a chase. Guards that aren't listed ride. */
const GUARD_SPEEDS: Map<string, number> = new Map(
  Object.entries({
    griffons: 30,
    rocs: 48,
    hippogriffs: 36,
    dragons: 24,
    wyverns: 24,
    giants: 12,
    ogres: 9,
    basilisks: 6,
    lycanthropes: 15,
    gargoyles: 15,
    "tree-folk": 6,
    trolls: 12,
    "white apes": 12,
    spectres: 30,
  }),
);
const MOUNTED: number = 18;

const DEMANDS: Record<Calling, { wants(toll: string, tithe: number): string; options: Option[] }> = {
  fighter: {
    wants: (toll) => `a joust, or else a toll of ${toll} gold pieces`,
    options: [
      { value: "jousted", label: "Jousted", action: "They jousted" },
      { value: "paid", label: "Paid", action: "They paid the toll" },
    ],
  },
  "magic-user": {
    wants: (toll) => `a magic item, or else a toll of ${toll} gold pieces`,
    options: [
      { value: "gave", label: "Gave an item", action: "They gave an item" },
      { value: "paid", label: "Paid", action: "They paid the toll" },
    ],
  },
  cleric: {
    wants: (_, tithe) => `a tithe: ${tithe === 10 ? "a tenth" : `${tithe}%`} of all your money and jewels`,
    options: [{ value: "paid", label: "Tithed", action: "They paid the tithe" }],
  },
};

const REFUSALS: Option[] = [
  { value: "fought", label: "Fought", action: "They fought" },
  { value: "fled", label: "Fled", action: "They fled" },
];

/**
 * Checks each castle within two hexes of the move, up to this share of it, as the party comes closest.
 * Without a walk, it checks those around the party.
 */
export function* passCastles(leg: Leg, walk?: Walk, upToShare: number = 1): Procedure {
  // A trial would pay each toll and go on.
  if (leg.trialLuck) return;
  const isChecked = (hex: Hex): boolean => leg.lines.some(({ prompt }) => prompt === `castle.${hexId(hex)}`);
  const nextApproach = () => {
    const stops = walk?.stops.slice(leg.figures(CASTLES).onlyAtDusk ? -1 : 0) ?? [
      { hex: positionsOf(leg.world).at, share: 1 },
    ];
    const approaches = stops.flatMap(({ hex: from, share }) =>
      within(from, 2).flatMap((hex) => {
        const key = keyAt(leg.world, hex);
        const away = distance(from, hex);
        const isDue =
          key?.site === "castle" && !key.isFriendly && stops.every((other) => distance(other.hex, hex) >= away);
        return isDue && share <= upToShare && !isChecked(hex) ? [{ hex, key, away, share }] : [];
      }),
    );
    return approaches[0];
  };
  for (let planned = nextApproach(); planned; planned = nextApproach()) {
    if (walk) yield* walk.tellUpTo(planned.share);
    // The party may have halted short of it.
    const approach = nextApproach();
    if (approach && (yield* checkCastle(leg, approach, { walk, share: approach.share }))) return;
  }
}

/** True if the party ran. */
function* checkCastle(
  leg: Leg,
  { hex, key, away }: { hex: Hex; key: Key; away: number },
  occasion: Occasion,
): Procedure<boolean> {
  const { sides, inTheHex, oneAway, twoAway, keepsHolder } = leg.figures(CASTLES);
  const id = `castle.${hexId(hex)}`;
  const upTo = [inTheHex, oneAway, twoAway][away] ?? 0;
  const title = key.name || `The castle in ${makeHexNumber(gridOf(leg.world), hex)}`;
  const comesOut = yield* chance(sides, upTo, [`${title}: they come out`, `${title}: nobody stirs`], {
    id,
    step: "point",
    label: "Castle",
    question: "Does anyone ride out?",
    hint: `${title}, ${away === 0 ? "in this hex" : `${counted(away, "hex", "hexes")} away`}: on ${facesOn(upTo, sides)}.`,
    isHintSecret: true,
    rule: CASTLES.id,
    secret: true,
  });
  if (!comesOut && away > 0) return false;
  const holder = (keepsHolder && key.holder) || (yield* rollHolder(leg, id, hex, key));
  leg.confide(`${title}: ${makeHolder(holder)}`);
  return comesOut && (yield* meetHolder(leg, id, holder, occasion));
}

export function makeHolder({ title, stance, garrison }: Holder): string {
  return `${title}, ${stance}. ${garrison}`;
}

function* rollHolder(leg: Leg, id: string, hex: Hex, key: Key): Procedure<Holder> {
  const { stanceSides, hostileUpTo, guards: wallDice } = leg.figures(CASTLES);
  const asking = (part: string, label: string, question: string) => ({
    ...onCard(id, part, label, question),
    rule: CASTLES.id,
  });
  const occupant = yield* rollAmong(...bandedOn(OCCUPANTS, leg.figures(HOLDERS)), {
    ...asking("holder", "Holder", "Who holds the castle?"),
    rule: HOLDERS.id,
  });
  const isHostile =
    !occupant.alignment &&
    (yield* chance(
      stanceSides,
      hostileUpTo,
      ["Hostile", "Neutral"],
      asking("stance", "Alignment", "Hostile or neutral?"),
    ));
  const men = yield* roll(wallDice, { ...asking("men", "On the walls", "How many men hold the walls?"), unit: "men" });
  const { dice, text: guards } = yield* rollAmong("d4", guardsIn(leg.figures(occupant.guards)), {
    ...asking("guards", "Guards", "Which special guards?"),
    rule: occupant.guards.id,
  });
  const guardCount = yield* roll(dice, asking("guardCount", "How many", `How many ${guards}?`));

  const retinue: string[] = [];
  const retinueDice = leg.figures(RETINUE_DICE);
  for (const [post, percent] of Object.entries(leg.figures(RETINUES))) {
    const [calling, who = ""] = post.split("’s ");
    if (calling !== occupant.calling) continue;
    const [level = "1", count] = [retinueDice[post], retinueDice[`${who}s`]];
    if (
      !(yield* percentile(
        id,
        who,
        `Has ${who}`,
        `Is there any ${who} in the retinue?`,
        percent,
        ["Yes", "No"],
        RETINUES.id,
      ))
    )
      continue;
    const number = yield* roll(count ?? "1", asking(`${who}Count`, "How many", `How many ${who}s?`));
    retinue.push(
      `${counted(number, who)} of level ${yield* roll(level, asking(`${who}Level`, "Level", `What level is the ${who}?`))}`,
    );
  }
  const garrison = `Guards: ${guards} (${guardCount}). On the walls: ${men} men, half with crossbows and half heavy foot. Retinue: ${listed(retinue) || "none"}.`;
  const holder = {
    title: occupant.text,
    stance: occupant.alignment ?? (isHostile ? "hostile" : "neutral"),
    garrison,
    guards,
    guardCount,
  };
  leg.change((world) => setKey(world, hex, { ...key, holder }));
  return holder;
}

/** True if the party ran. */
function* meetHolder(
  leg: Leg,
  id: string,
  { title, stance, guards, guardCount }: Holder,
  occasion: Occasion,
): Procedure<boolean> {
  const occupant = OCCUPANTS.find((each) => each.text === title) ?? (OCCUPANTS[0] as Occupant);
  const demand = DEMANDS[occupant.calling];
  const { tithe, ...tolls } = leg.figures(TOLLS);
  const toll = yield* roll({ ...tolls, cleric: "0" }[occupant.calling], {
    ...onCard(id, "toll", "Toll", "How much is the toll?"),
    unit: "gp",
    rule: TOLLS.id,
  });
  const leader = { fighter: "someone in full armour", "magic-user": "a robed figure", cleric: "someone in vestments" }[
    occupant.calling
  ];
  leg.tell(
    `A company comes out from a castle to bar your way, led by ${leader}. A herald demands ${demand.wants(withCommas(toll), tithe)}.`,
  );
  leg.report("encounter", `${title}, ${stance}, ${toll > 0 ? `toll ${withCommas(toll)} gp` : `tithe ${tithe}%`}`, {
    secret: true,
    rule: CASTLES.id,
  });
  leg.happened(`Stopped by a castle’s ${title}`);

  const most = rangeOf(
    parseDice(guardsIn(leg.figures(occupant.guards)).find(({ text }) => text === guards)?.dice ?? "1"),
  )[1];
  const meeting: Meeting = {
    id,
    foe: {
      text: title,
      number: guardCount,
      most: Math.max(most, guardCount),
      speed: GUARD_SPEEDS.get(guards) ?? MOUNTED,
    },
    surprise: { party: false, foe: false, face: 0 },
    yards: 0,
    reaction: REACTIONS.reactions[1] as Meeting["reaction"],
  };
  const odds = yield* askOdds(leg, meeting);
  const flees = yield* doesPartyFlee(meeting, occasion, {
    hint: makeOdds(evasionChance(leg, meeting, odds)),
    options: [...demand.options, ...REFUSALS],
    suggested: "paid",
  });
  if (flees) yield* evade(leg, meeting, odds);
  return flees;
}
