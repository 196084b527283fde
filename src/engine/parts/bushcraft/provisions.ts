import { dateOf, dayAt } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { type Asking, chance, type Procedure, roll, rollAmong, rollWithFaces } from "../../day/prompt";
import type { Luck } from "../../dice/luck";
import { MOST_DICE, parseDice, rangeOf } from "../../dice/notation";
import { filledTo } from "../../party/supplies";
import { banded, bandedOn } from "../../rules/bands";
import { figuresOf } from "../../rules/rule";
import { makeWorking, over, plus, times, type Working, workOut } from "../../rules/working";
import { capitalised, counted, listed } from "../../words/words";
import type { World } from "../../world/schema";
import { positionsOf } from "../lost/bearings";
import { HOUR, sunOn } from "../weather/sky";
import { forecastFor } from "../weather/weather";
import {
  addToPacks,
  bushcraftOf,
  isInBadlands,
  knownHere,
  learnHere,
  openWaterAt,
  terrainHere,
  type Water,
  watersAround,
} from "./country";
import { FISHING, FOODSTUFF, FORAGE_DICE, FORAGING, HUNTING, SOURCES, WATER, WATER_SOURCES } from "./rules";

/** More foragers than this are rolled for in one throw. */
const MOST_ASKED: number = 12;

function asking(
  id: string,
  label: string,
  question: string,
  rule: string,
  follows: boolean = true,
): Asking & { follows: boolean } {
  return { id, step: "point", label, question, rule, follows, isDetail: true };
}

function rollOdds(sides: number, odds: Working, outcomes: [string, string], asked: Asking): Procedure<boolean> {
  return chance(sides, odds.value, outcomes, {
    ...asked,
    working: odds.terms.length > 1 ? makeWorking(odds) : `${odds.value} ${odds.unit}`,
  });
}

/** An hour's search. True if there is water, which fills the skins. */
export function* findWater(leg: Leg, id: string): Procedure<boolean> {
  const { sides, findsUpTo, pondSides, pondHasFishUpTo, nearWater, heat, drySteps, badlandsSteps, canRunDry } =
    leg.figures(WATER);
  let source = openWaterAt(leg.world, positionsOf(leg.world).at) ?? knownHere(leg.world).water;
  if (!source) {
    const isNearWater = watersAround(leg.world).length > 0;
    const isHot = forecastFor(leg.world, dayAt(leg.party.minutes)).temperature >= 2;
    const odds = workOut(
      `in ${sides}`,
      plus(findsUpTo, "base"),
      isNearWater && plus(nearWater, "wet hex next door"),
      isHot && plus(-heat, "heat"),
    );
    if (!(yield* rollOdds(sides, odds, ["Water", "None"], asking(id, "Water", "Do they find water?", WATER.id, false))))
      return false;
    const sources = bandedOn(
      SOURCES.map((row, place) => ({ ...row, place })),
      leg.figures(WATER_SOURCES),
    );
    const { place } = yield* rollAmong(...sources, asking(`${id}.source`, "Source", "What kind?", WATER.id));
    const stepsDown = isInBadlands(leg.world) ? badlandsSteps : isNearWater ? 0 : drySteps;
    if (canRunDry && stepsDown > place) {
      leg.conclude(`${id}.source`, "Dried up");
      return false;
    }
    source = SOURCES[Math.max(0, place - stepsDown)]?.text ?? "rain-basin";
    const hasFish =
      source === "pond"
        ? yield* chance(
            pondSides,
            pondHasFishUpTo,
            ["Fish", "No fish"],
            asking(`${id}.fish`, "Pond", "Are there fish in it?", WATER.id),
          )
        : source === "stream";
    learnHere(leg, { water: source, hasFish });
  }
  const water = leg.party.supplies.find((supply) => supply.id === "water");
  const { daysOfSkins } = bushcraftOf(leg.world);
  const room = water ? filledTo(daysOfSkins, water, leg.party.members) - water.amount : 0;
  addToPacks(leg, "water", room);
  const gain =
    room > 0 ? `: skins filled for ${counted(daysOfSkins, "day")}` : water ? ": the skins are already full" : "";
  leg.report("point", `Water from a ${source}${gain}`, { rule: WATER.id });
  leg.tell(`You ${room > 0 ? "fill your skins" : "drink"} at a ${source}.`);
  return true;
}

/** The best water to fish from this hex. A lake next door can be fished from its shore. */
export function fishingWater(world: World): Water | null {
  const { water, hasFish } = knownHere(world);
  const { fishesFromShore } = figuresOf(FISHING, world.campaign.houseRules);
  if (fishesFromShore && watersAround(world).includes("lake")) return "lake";
  return openWaterAt(world, positionsOf(world).at) ?? (hasFish && water ? water : null);
}

/** The hour that has just ended. Gives the foodstuff caught. */
export function* fishAnHour(leg: Leg, id: string): Procedure<number> {
  const { sides, bitesUpTo, atTwilight, twilightHours, size: dice, watersDiffer } = leg.figures(FISHING);
  const middle = leg.party.minutes - HOUR / 2;
  const isTwilight = sunOn(leg.world, dayAt(middle)).some((edge) => Math.abs(edge - middle) < twilightHours * HOUR);
  const odds = workOut(`in ${sides}`, plus(bitesUpTo, "base"), isTwilight && plus(atTwilight, "near dawn or dusk"));
  if (
    !(yield* rollOdds(
      sides,
      odds,
      ["A fish", "No bite"],
      asking(id, "Fishing", "Do they get a bite?", FISHING.id, false),
    ))
  )
    return 0;
  const size = (part: string): Procedure<number> =>
    roll(dice, asking(`${id}.${part}`, "Size", "How big is the fish?", FISHING.id));
  const [water, face] = [fishingWater(leg.world), yield* size("size")];
  if (!watersDiffer) return face;
  const [least, most] = rangeOf(parseDice(dice));
  if (water === "pond") return face === most ? least : face;
  if (water === "river") return face === least ? most : face;
  if (water !== "lake") return face;
  const second = yield* size("size2");
  return face === second ? face + second : Math.max(face, second);
}

/** The referee gave only a total, and finds go by the faces: throws the dice, and turns some until they come to it. */
function facesMaking(total: number, dice: number, sides: number, luck: Luck): number[] {
  const faces = Array.from({ length: dice }, () => luck(sides));
  let short = faces.reduce((left, face) => left - face, total);
  return faces.map((face) => {
    const turned = Math.min(sides, Math.max(1, face + short));
    short -= turned - face;
    return turned;
  });
}

export function* forage(leg: Leg, id: string, people: number): Procedure {
  const { forestTimes, barrenOver, roundsUp, dryUpTo, foodUpTo, herbUpTo } = leg.figures(FORAGING);
  const monthsFromSummer = Math.abs(dateOf(leg.world.campaign.calendar, leg.day).month - 7) - 1;
  const sides = Object.values(leg.figures(FORAGE_DICE))[Math.min(4, Math.max(0, monthsFromSummer))] ?? 20;
  const outcomes = banded([
    { from: 1, to: dryUpTo, text: "Dry rations" },
    { from: 3, to: foodUpTo, text: "Foodstuff" },
    { from: 5, to: herbUpTo, text: "A useful herb" },
    { from: 6, to: sides, text: "Nothing" },
  ]);
  const { rations: feeds } = leg.figures(FOODSTUFF);
  const edibleUpTo = Math.max(dryUpTo, foodUpTo);
  const faces: number[] = [];
  if (people > MOST_ASKED) {
    const all = { ...asking(id, "Foraging", "What do they find?", FORAGING.id), isFlavour: true };
    const dice = Math.min(people, MOST_DICE);
    const thrown = yield* rollWithFaces(`${dice}d${sides}`, all);
    faces.push(...(thrown.faces ?? facesMaking(thrown.total, dice, sides, leg.luck(id, 0))));
  } else {
    for (let who = 1; who <= people; who++) {
      faces.push(
        yield* roll(`d${sides}`, {
          ...asking(`${id}.${who}`, `Forager ${who}`, `What does forager ${who} find?`, FORAGING.id, who > 1),
          outcomes,
          usesFace: true,
        }),
      );
    }
  }
  const terrain = terrainHere(leg.world);
  const food = workOut(
    "rations",
    plus(
      faces.reduce((sum, face) => sum + (face <= dryUpTo ? face : face <= foodUpTo ? face * feeds : 0), 0),
      "found",
    ),
    (terrain.cover === "forest" || terrain.cover === "jungle") && times(forestTimes, "forest"),
    (terrain.cover === "desert" || isInBadlands(leg.world)) && over(barrenOver, "barren ground"),
  );
  const [rations, herbs] = [
    (roundsUp ? Math.ceil : Math.floor)(food.value),
    faces.filter((face) => face > edibleUpTo && face <= herbUpTo).length,
  ];
  addToPacks(leg, "food", rations);
  addToPacks(leg, "herbs", herbs);
  const found = listed(
    [rations > 0 ? counted(rations, "ration") : [], herbs > 0 ? counted(herbs, "useful herb") : []].flat(),
  );
  leg.report("point", `Foraging: ${found || "nothing"}`, {
    rule: FORAGING.id,
    working: makeWorking({ ...food, value: rations }),
  });
  leg.tell(found ? `What you gather comes to ${found}.` : "You turn up nothing fit to eat.");
}

export function* hunt(leg: Leg, id: string): Procedure {
  const { sides, findsUpTo, yields } = leg.figures(HUNTING);
  const isFound = yield* rollOdds(
    sides,
    workOut(`in ${sides}`, plus(findsUpTo, "base")),
    ["Game", "No game"],
    asking(id, "Hunting", "Do they find game?", HUNTING.id, false),
  );
  const { rations: feeds } = leg.figures(FOODSTUFF);
  const meat = isFound
    ? yield* roll(yields, {
        ...asking(`${id}.yield`, "Meat", "How much meat?", HUNTING.id),
        unit: feeds === 1 ? "rations" : "foodstuff",
      })
    : 0;
  const rations = meat * feeds;
  const quarry = meat < 9 ? "hares and fowl" : meat < 16 ? "a young deer" : meat < 23 ? "a boar" : "an elk";
  addToPacks(leg, "food", rations);
  leg.report("point", isFound ? `${capitalised(quarry)}: ${counted(rations, "ration")}` : "Hunting: no game", {
    rule: HUNTING.id,
  });
  leg.tell(
    isFound
      ? `The hunt brings in ${quarry}, enough for ${counted(rations, "ration")}.`
      : "The hunt finds only old tracks.",
  );
}
