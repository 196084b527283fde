import { dateOf, dayAt } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { chance, choose, type Procedure, roll, toggle } from "../../day/prompt";
import { parseDice, rangeOf } from "../../dice/notation";
import { keyAt } from "../../hex/land";
import { isHilly, isMountainous, isWooded } from "../../hex/terrain";
import { BUSHCRAFT_PART, bushcraftOf, openWaterAt, terrainHere, watersAround } from "../../parts/bushcraft/country";
import {
  announce,
  askHowItEnds,
  askWhichTable,
  type Foe,
  onCard,
  ownTableAt,
  reactionsOf,
  rollFoe,
  rollReaction,
  rollSurprise,
  type Surprise,
} from "../../parts/encounters/encounter";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import { positionsOf } from "../../parts/lost/bearings";
import { rollNamedFoe, wildsAt } from "../../parts/march/meeting";
import type { Doing } from "../../parts/weather/exposure";
import { HOUR, isNight, seasonOf } from "../../parts/weather/sky";
import { BLIND, forecastFor, isFalling } from "../../parts/weather/weather";
import { headCount } from "../../party/supplies";
import { eachFace, facesOn } from "../../rules/bands";
import { makeWorking, plus, times, workOut } from "../../rules/working";
import { consult } from "../../tables/consult";
import type { Table } from "../../tables/schema";
import { evenTable } from "../../tables/table";
import { counted } from "../../words/words";
import { passTime } from "./clock";
import { CHECKS, DISTANCE, FORCED, INCIDENT, NIGHT } from "./rules";
import { stepsLost } from "./sight";
import { masteryOf } from "./travel";

/** How far the party can make things out in fog or darkness. */
const YARDS_SEEN_BLIND: number = 10;

/** These must suit any creature, by night or in fog. */
const SOUNDS: string[] = [
  "You hear something moving, out where you can’t see.",
  "Something out of sight comes a little closer, and stops.",
  "You hear a sound that none of you made.",
  "The small noises all stop, and you hear a larger one.",
  "Something is out there. You can tell roughly where, and no more.",
  "You hear it before you see it, and you don’t see it yet.",
  "Whoever has the best ears holds up a hand. Then you all hear it.",
];

/** "3 in the afternoon" */
function spokenHour(minutes: number): string {
  const hour = Math.round(minutes / HOUR) % 24;
  if (hour % 12 === 0) return hour ? "noon" : "midnight";
  return `${hour % 12} ${hour < 12 ? "in the morning" : hour < 18 ? "in the afternoon" : hour < 22 ? "in the evening" : "at night"}`;
}

/** What each pair of faces says of the ground: 1–2, 3–4, 5–6. */
const FEATURES = {
  Trees: ["Thick trees", "Scattered trees", "A clearing"],
  Undergrowth: ["Shoulder high", "Chest high", "Knee high"],
  Water: ["Waist deep", "Murky, knee deep", "Calf deep"],
  Shore: ["The party is nearer the water", "Both are along the water’s edge", "The others are in the water"],
  Height: ["The party is lower", "Level with each other", "The party is higher"],
  Slope: ["A gentle rise", "A steep rise", "A sheer face"],
} as const;

/** The table that the referee has assigned here, or else the ground's list, cut to the rows that `dice` can reach. */
function* listHere(leg: Leg, id: string, dice?: string, isOutOfTurn?: boolean): Procedure<Table | undefined> {
  const hex = positionsOf(leg.world).at;
  const own = yield* ownTableAt(leg, id, { hex }, isNight(leg.world, leg.party.minutes));
  const usual = own?.id ?? `mastery.${wildsAt(leg.world, hex)}`;
  const wanted = isOutOfTurn ? yield* askWhichTable(leg, id, usual) : usual;
  const list = leg.tables.find((table) => table.id === wanted);
  // Only a list of eight is ordered for the night's dice and the stalker's.
  if (!list || !dice || own || wanted !== usual || !/^1?d8$/i.test(list.dice.trim())) return list;
  const [lowest, highest] = rangeOf(parseDice(dice));
  return { ...list, dice, rows: list.rows.filter(({ from, to }) => to >= lowest && from <= highest) };
}

export function* rollStalker(leg: Leg, id: string): Procedure<string> {
  const list = yield* listHere(leg, id, leg.figures(NIGHT).stalkers);
  return list
    ? (yield* consult(list, leg.tables, { id, step: "point", label: "Stalker", rule: NIGHT.id })).text
    : "Something";
}

function* rollWhatComes(leg: Leg, id: string, isFromLair: boolean, isOutOfTurn: boolean): Procedure<Foe> {
  const { stalker } = bushcraftOf(leg.world);
  if (
    isOutOfTurn &&
    stalker &&
    (yield* toggle(
      { id: `${id}.stalker`, step: "encounter", group: id, label: "It is the stalker", rule: NIGHT.id },
      true,
    ))
  ) {
    leg.remember({ stalker: "" }, BUSHCRAFT_PART);
    if (stalker !== "Something") return yield* rollNamedFoe(leg, id, stalker);
  }
  const dweller =
    isFromLair &&
    (keyAt(leg.world, positionsOf(leg.world).at)?.dweller ?? { name: "What lives in the lair", count: "1" });
  if (dweller) return yield* rollNamedFoe(leg, id, dweller.name, dweller.count);
  return yield* rollFoe(
    leg,
    id,
    yield* listHere(leg, id, isNight(leg.world, leg.party.minutes) ? leg.figures(NIGHT).list : undefined, isOutOfTurn),
  );
}

/** True if it breaks off what the party was doing. With no `doing`, it is out of turn. */
export function* encounter(
  leg: Leg,
  id: string,
  { doing, isFromLair = false }: { doing?: Doing; isFromLair?: boolean },
): Procedure<boolean> {
  const lead = `It is about ${spokenHour(leg.party.minutes)}.`;
  const foe = yield* rollWhatComes(leg, id, isFromLair, !doing);
  if (foe.text === INCIDENT) return yield* incident(leg, id, doing, lead);
  const isNightCamp = doing === "camping" && isNight(leg.world, leg.party.minutes);
  if (isNightCamp && (yield* takesBait(leg, id, foe))) return false;

  if (leg.countedUnplayed()) return false;
  const rolled = yield* rollSurprise(leg, id);
  const surprise = doing === "travelling" && masteryOf(leg.world).isForced ? onForcedMarch(leg, rolled) : rolled;
  if (surprise !== rolled) leg.conclude(`${id}.foeSurprise`, "Forced march: the party is surprised instead");
  const yards = yield* rollDistance(leg, id);
  const meeting = { id, foe, surprise, yards, reaction: yield* rollReaction(id, reactionsOf(leg, COMMON_REACTIONS)) };
  const isUnseen = stepsLost(leg.world).value >= BLIND && yards > YARDS_SEEN_BLIND;
  // What comes to a camp was not, until just now, doing something else.
  const secret = isNightCamp && foe.secret?.startsWith("Until just now") ? undefined : foe.secret;
  const aloud = isUnseen ? leg.phrase("unseen", SOUNDS, leg.day + leg.encounters) : foe.aloud;
  announce(leg, { ...meeting, foe: { ...foe, secret, aloud } }, lead);
  if (isUnseen) leg.confide(foe.aloud && `Once they can be seen: ${foe.aloud}`);
  if (isNightCamp) yield* confideMotive(leg, id, foe);
  const breaksOff = yield* askToBreakOff(id, doing);
  return (yield* askHowItEnds(meeting)) === "fled" || breaksOff;
}

function* confideMotive(leg: Leg, id: string, { wits }: Foe): Procedure {
  const all = leg.tables.find((table) => table.id === `mastery.motives ${wits === "animal" ? "beasts" : "others"}`);
  const rows = rowsThatFit(leg, all, "camping");
  if (!all || rows.length === 0) return;
  const motives = rows.length < all.rows.length ? evenTable("motives", all.name, rows) : all;
  const asking = { id: `${id}.motive`, step: "encounter", label: "Motive", rule: NIGHT.id, isFlavour: true } as const;
  leg.confide(`If they mean harm: ${(yield* consult(motives, leg.tables, asking)).text}`);
}

function* askToBreakOff(id: string, doing: Doing | undefined): Procedure<boolean> {
  return (
    (doing === "travelling" || doing === "working") &&
    (yield* toggle({ id: `${id}.halts`, step: "encounter", group: id, label: "Halt here", rule: CHECKS.id }))
  );
}

export function tellBrokenOff(leg: Leg, doing: Doing): void {
  const wordings =
    doing === "travelling"
      ? ["The march is broken off.", "You get no further for now.", "That puts a stop to the march."]
      : ["The work is left where it lies.", "What you were doing goes unfinished."];
  leg.tell(leg.phrase("broken off", wordings, leg.day + leg.encounters));
}

function onForcedMarch(leg: Leg, surprise: Surprise): Surprise {
  return surprise.foe && (surprise.foeFace ?? 0) <= leg.figures(FORCED).turnsSurpriseUpTo
    ? { ...surprise, party: true, foe: false }
    : surprise;
}

function* takesBait(leg: Leg, id: string, foe: Foe): Procedure<boolean> {
  if (!masteryOf(leg.world).setsBait) return false;
  const { sides, baitUpTo, baitRations } = leg.figures(NIGHT);
  const asking = {
    ...onCard(id, "bait", "Bait", "Do they take the bait and go?"),
    hint: `They do on ${facesOn(baitUpTo, sides)}.`,
    rule: NIGHT.id,
  };
  if (!(yield* chance(sides, baitUpTo, ["Taken", "Ignored"], asking))) return false;
  leg.changeParty(({ supplies }) => {
    for (const supply of supplies) if (supply.id === "food") supply.amount = Math.max(0, supply.amount - baitRations);
  });
  leg.report("encounter", `${foe.text}: the bait, ${counted(baitRations, "ration")}, is taken`, {
    rule: NIGHT.id,
    secret: true,
  });
  leg.tell("In the night, something makes off with the bait.");
  leg.happened("The bait is taken");
  return true;
}

function featuresHere(leg: Leg): (keyof typeof FEATURES)[] {
  const terrain = terrainHere(leg.world);
  const isByWater =
    openWaterAt(leg.world, positionsOf(leg.world).at) === "river" || watersAround(leg.world).includes("lake");
  const has: Record<keyof typeof FEATURES, boolean> = {
    Trees: isWooded(terrain),
    Undergrowth: isWooded(terrain) && terrain.cover !== "woods",
    Water: terrain.wetness === "marsh",
    Shore: isByWater,
    Height: isHilly(terrain) || isMountainous(terrain),
    Slope: isMountainous(terrain),
  };
  return (Object.keys(has) as (keyof typeof FEATURES)[]).filter((feature) => has[feature]);
}

/** The first dice are the distance. Each die is also read as a feature of the ground, with more for mixed ground. */
function* rollDistance(leg: Leg, id: string): Procedure<number> {
  const { dice, yardsAPip } = leg.figures(DISTANCE);
  const features = featuresHere(leg);
  if (features.length === 0) {
    const asking = { ...onCard(id, "distance", "Distance", "How far off?"), unit: "yards", rule: DISTANCE.id };
    return yield* roll(`${dice}d6×${yardsAPip}`, asking);
  }
  const faces: number[] = [];
  for (let place = 0; place < Math.max(dice, features.length); place++) {
    // A lone feature is read twice, for here and for there.
    const feature = features[place] ?? (place < 2 ? features[0] : undefined);
    const label = feature ? `${feature}${features.length === 1 ? [" here", " there"][place] : ""}` : "Further";
    const question =
      place < dice
        ? `How far off? Die ${place + 1} of ${dice}${feature ? `, also for: ${label.toLowerCase()}` : ""}`
        : `The ground: ${label.toLowerCase()}`;
    // A slope's height is the die before it, times 10, 20 or 30 feet.
    const feet = (pair: number): string =>
      feature === "Slope" ? ` of ${(faces.at(-1) ?? 1) * (pair + 1) * 10} feet` : "";
    const outcomes = feature
      ? FEATURES[feature].map((text, pair) => ({ from: pair * 2 + 1, to: pair * 2 + 2, text: text + feet(pair) }))
      : eachFace(6, String);
    faces.push(
      yield* roll("d6", {
        ...onCard(id, `distance${place + 1}`, label, question),
        outcomes,
        rule: DISTANCE.id,
      }),
    );
  }
  const [first = 0, ...others] = faces.slice(0, dice);
  const yards = workOut("yards", plus(first, ""), ...others.map((face) => plus(face, "")), times(yardsAPip, ""));
  leg.report("encounter", `${yards.value} yards`, {
    label: "Distance",
    group: id,
    working: makeWorking(yards),
    rule: DISTANCE.id,
    secret: true,
    isDetail: true,
  });
  return yards.value;
}

/** Every condition that an incident or a motive might need, and whether it holds now. */
function conditions(leg: Leg, doing: Doing | undefined): Record<string, boolean> {
  const { world, party } = leg;
  const terrain = terrainHere(world);
  const forecast = forecastFor(world, dayAt(party.minutes));
  return {
    [doing ?? "travelling"]: true,
    [seasonOf(dateOf(world.campaign.calendar, leg.day))]: true,
    [forecast.fall]: isFalling(forecast, party.minutes),
    cloud: forecast.isGrey,
    dry: !forecast.isGrey,
    wind: forecast.wind === "windy" || forecast.wind === "gale",
    cold: forecast.temperature <= -2,
    hot: forecast.temperature >= 2,
    trees: isWooded(terrain),
    open: !isWooded(terrain),
    marsh: terrain.wetness === "marsh",
    hills: isHilly(terrain),
    mountains: isMountainous(terrain),
    desert: terrain.cover === "desert",
    water: openWaterAt(world, positionsOf(world).at) !== null,
    animals: headCount(party.members, "animal") > 0,
  };
}

function rowsThatFit(leg: Leg, table: Table | undefined, doing: Doing | undefined): Table["rows"] {
  const holds = conditions(leg, doing);
  return table?.rows.filter(({ needs = [] }) => needs.every((need) => holds[need])) ?? [];
}

function* incident(leg: Leg, id: string, doing: Doing | undefined, lead: string): Procedure<boolean> {
  const rows = rowsThatFit(
    leg,
    leg.tables.find((table) => table.id === "mastery.incidents"),
    doing,
  );
  if (rows.length === 0) return false;
  const { text, aloud, secret } = yield* consult(evenTable("incidents", "the incidents that fit", rows), leg.tables, {
    ...onCard(id, "incident", "Incident", ""),
    rule: CHECKS.id,
  });
  leg.encounterBegins = { readAloud: leg.readAloud.length, secrets: leg.secrets.length };
  leg.tell(lead, aloud);
  leg.confide(secret && `${text}: ${secret}`);
  leg.report("encounter", text, { secret: true });
  leg.happened(text);
  const breaksOff = yield* askToBreakOff(id, doing);
  const options = [
    { value: "on", label: "Go on" },
    ...[1, 2, 4].map((hours) => ({ value: `${hours}`, label: `Lose ${hours} h` })),
  ];
  const hoursLost = Number(
    yield* choose({
      ...onCard(id, "ending", "Ended", "What comes of it?"),
      rule: CHECKS.id,
      layout: "ending",
      options,
      suggested: "on",
      weight: "decision",
      tells: true,
    }),
  );
  if (hoursLost > 0 && (doing === "travelling" || doing === "working"))
    yield* passTime(leg, { minutes: hoursLost * HOUR, doing: "working" });
  return breaksOff;
}
