import type { Leg } from "../../day/leg";
import { type Procedure, roll } from "../../day/prompt";
import { landOf } from "../../hex/land";
import { hasRiverThrough } from "../../hex/ways";
import { positionsOf } from "../../parts/lost/bearings";
import { daysLeftOf } from "../../party/daysLeft";
import { filledTo, headCount } from "../../party/supplies";
import { makeWorking, plus, workOut } from "../../rules/working";
import { counted } from "../../words/words";
import { isShortOf } from "./actions";
import { resume } from "./crossing";
import { searchesIn } from "./happenstance";
import { changeFindsHere, followUp } from "./moment";
import { say } from "./prose";
import { FORAGE, PACKS, POND, type Result } from "./rules";
import { findsHere, foundHere, howManyAre } from "./travel";

const DRINKABLE: Result[] = ["fresh water", "waterway", "fishing pond"];

/** At a lower percentage, a thirsty party does better to keep walking. */
const WORTH_A_SEARCH: number = 5;

function addFood(leg: Leg, rations: number, from: string, rule: string, working?: string): void {
  leg.changeParty(({ supplies }) => {
    for (const supply of supplies) if (supply.id === "food") supply.amount += rations;
  });
  leg.report("point", `${from}: ${counted(rations, "ration")}`, { rule, working });
}

export function addMeat(leg: Leg, pounds: number): void {
  addFood(leg, pounds / leg.figures(PACKS).poundsARation, `${pounds} lb of meat`, PACKS.id);
}

function hasWaterHere({ world }: Leg): boolean {
  return (
    findsHere(world).found.some(({ what }) => DRINKABLE.includes(what as Result)) ||
    hasRiverThrough(landOf(world).ways(positionsOf(world).at))
  );
}

/** The likeliest water, if the skins are low and it is worth looking for. */
export function waterToSeek(leg: Leg): string | undefined {
  if (!isShortOf(leg, "water") || hasWaterHere(leg) || daysLeftOf(leg.party, "water") >= leg.figures(PACKS).days)
    return undefined;
  return searchesIn(leg, positionsOf(leg.world).at, DRINKABLE)
    .filter(({ chance }) => chance.value >= WORTH_A_SEARCH)
    .sort((a, b) => b.chance.value - a.chance.value)[0]?.what;
}

export function topUpWater(leg: Leg): void {
  const { party } = leg;
  const water = party.supplies.find(({ id }) => id === "water");
  const { days } = leg.figures(PACKS);
  const full = water ? filledTo(days, water, party.members) : 0;
  if (!hasWaterHere(leg) || !water || water.amount >= full) return;
  leg.changeParty(({ supplies }) => {
    for (const supply of supplies) if (supply.id === "water") supply.amount = full;
  });
  leg.report("point", `Water filled to ${counted(days, "day")}`, { rule: PACKS.id, isDetail: true });
}

/** Each day on which a pond or patch is worked takes one from it. The party moves on when it or the packs are done. */
function useUp(leg: Leg, what: Result): void {
  changeFindsHere(leg, ({ found }) => {
    const own = found.filter((find) => find.what === what);
    const find = own.some(({ lastUsed }) => lastUsed === leg.day) ? undefined : own.find(({ left }) => left);
    if (find?.left) Object.assign(find, { left: find.left - 1, lastUsed: leg.day });
  });
  if (!foundHere(leg.world, what))
    leg.tally(what, `The ${what} runs out today`, what === "forage" ? FORAGE.id : POND.id);
  if (daysLeftOf(leg.party, "food") >= leg.figures(PACKS).days) resume(leg);
}

export function* fish(leg: Leg, id: string): Procedure {
  const fishers = howManyAre(leg.world, "isFisher");
  const each = yield* roll(leg.figures(POND).landed, {
    ...followUp({ id }, "catch", "How good is the fishing?", POND.id),
    unit: "rations a fisher",
    follows: false,
    isDetail: true,
  });
  const rations = fishers > 0 ? each * fishers : Math.floor(each / 2);
  addFood(
    leg,
    rations,
    "Fishing",
    POND.id,
    fishers > 0 ? `${each} × ${counted(fishers, "fisher")}` : `${each} ÷ 2, with no fisher`,
  );
  say(leg, rations > 0 ? "fishing" : "fruitless");
  useUp(leg, "fishing pond");
}

export function gather(leg: Leg): void {
  const { rations, foragerTimes } = leg.figures(FORAGE);
  const foragers = howManyAre(leg.world, "isForager");
  const others = headCount(leg.party.members, "person") - foragers;
  const gathered = workOut(
    "rations",
    plus(others * rations, `for ${counted(others, "person", "people")}`),
    plus(foragers * rations * foragerTimes, `for ${counted(foragers, "forager")}`),
  );
  addFood(leg, gathered.value, "Gathering", FORAGE.id, makeWorking(gathered));
  say(leg, "gathering");
  useUp(leg, "forage");
}
