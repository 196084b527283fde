import type { Leg } from "../../day/leg";
import { type Procedure, roll } from "../../day/prompt";
import { landOf } from "../../hex/land";
import { hasRiverThrough } from "../../hex/ways";
import { positionsOf } from "../../parts/lost/bearings";
import { filledTo, headCount } from "../../party/supplies";
import { makeWorking, plus, workOut } from "../../rules/working";
import { counted } from "../../words/words";
import { daysOfFood } from "./actions";
import { resume } from "./crossing";
import { changeFindsHere, followUp } from "./moment";
import { say } from "./prose";
import { FORAGE, PACKS, POND, type Result } from "./rules";
import { findsHere, foundHere, howManyAre } from "./travel";

const DRINKABLE: string[] = ["fresh water", "waterway", "fishing pond"];

function addFood(leg: Leg, rations: number, from: string, rule: string, working?: string): void {
  leg.changeParty(({ supplies }) => {
    for (const supply of supplies) if (supply.id === "food") supply.amount += rations;
  });
  leg.report("point", `${from}: ${counted(rations, "ration")}`, { rule, working });
}

export function addMeat(leg: Leg, pounds: number): void {
  addFood(leg, pounds / leg.figures(PACKS).poundsARation, `${pounds} lb of meat`, PACKS.id);
}

export function topUpWater(leg: Leg): void {
  const { world, party } = leg;
  const hasWater =
    findsHere(world).found.some(({ what }) => DRINKABLE.includes(what)) ||
    hasRiverThrough(landOf(world).ways(positionsOf(world).at));
  const water = party.supplies.find(({ id }) => id === "water");
  const { days } = leg.figures(PACKS);
  const full = water ? filledTo(days, water, party.members) : 0;
  if (!hasWater || !water || water.amount >= full) return;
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
  if (daysOfFood(leg.world) >= leg.figures(PACKS).days) resume(leg);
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
