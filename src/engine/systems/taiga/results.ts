import type { Leg } from "../../day/leg";
import { checkAll, type Procedure, roll, rollAmong } from "../../day/prompt";
import { findBearings, positionsOf } from "../../parts/lost/bearings";
import { placeName } from "../../parts/march/course";
import { facesOn } from "../../rules/bands";
import { capitalised, counted, listed } from "../../words/words";
import { comeToTheEdge, resume } from "./crossing";
import { isForageInSeason, isInSeason } from "./happenstance";
import { meetHazard, meetWildfire } from "./hazards";
import { meetFriend, meetGame, meetGrazer, meetMonster, rollOn } from "./meetings";
import { asNamed, chanceIn100, changeFindsHere, type Effect, followUp, heal, keep, type Moment } from "./moment";
import { topUpWater } from "./packs";
import { isTaiga, say, type Topic, tellOf } from "./prose";
import { ANIMALS, BOG, DUNGEON, FORAGE, HAVENS, HINTERLAND, ORIENTATION, PACKS, POND, type Result } from "./rules";
import { findsHere, foundHere, howManyAre, taigaOf } from "./travel";

/** These stop Travel on. So does any encounter, and anything that was searched for. */
const WORTH_A_STOP: Result[] = [
  "dungeon",
  "encampment",
  "footpath",
  "forage",
  "friend",
  "hazard",
  "sacred place",
  "wildfire",
];

/** A result that is only told and kept. Its use comes later. */
function plain(what: Result & Topic, then?: (leg: Leg) => void): Effect {
  return (leg, moment): undefined => {
    tellOf(leg, moment, what);
    keep(leg, moment, what, capitalised(what));
    then?.(leg);
  };
}

const EFFECTS: Record<Result, Effect> = {
  *"animal sign"(leg, moment) {
    const animal = (yield* rollOn(leg, moment, "signs", "Whose sign?", ANIMALS.id)).text.toLowerCase();
    const isRead = howManyAre(leg.world, "isTracker") > 0;
    tellOf(leg, moment, "animal sign", isRead && `To a tracker it is plain: ${animal}.`);
    if (!isRead) leg.confide(`The sign, which none of them can read: ${animal}.`);
    keep(leg, moment, "animal sign", isRead ? `Animal sign: ${animal}` : "Animal sign");
  },
  "animal trail": plain("animal trail"),
  bog(leg, moment): undefined {
    const { actionsLost, costsAtDusk } = leg.figures(BOG);
    const isInTheWay = !moment.isSought && moment.course !== "rest" && (costsAtDusk || moment.when !== "evening");
    const costs = isInTheWay && !foundHere(leg.world, "bog");
    tellOf(leg, moment, "bog", !costs && "Forewarned, you keep clear of it.");
    keep(leg, moment, "bog", "Bog");
    if (costs) leg.remember({ owed: taigaOf(leg.world).owed + actionsLost });
    leg.conclude(
      moment.id,
      asNamed(moment, "bog", `Bog: ${costs ? counted(actionsLost, "action") : "no action"} lost`),
    );
  },
  *dungeon(leg, moment) {
    const entrance = yield* rollOn(leg, moment, "entrances", "What is the way in?", DUNGEON.id);
    const below = yield* rollOn(leg, moment, "depths", "What lies below?", DUNGEON.id);
    tellOf(leg, moment, "dungeon", entrance.aloud ?? `${entrance.text}.`);
    leg.confide(`Below: ${below.text}.`);
    keep(leg, moment, "dungeon", `Dungeon: ${entrance.text.toLowerCase()}. ${below.text}`);
  },
  *encampment(leg, moment) {
    const figures = leg.figures(HINTERLAND);
    const isInUse =
      isInSeason(leg, figures) &&
      (yield* chanceIn100(
        figures.inUse,
        ["In use", "Empty"],
        followUp(moment, "inUse", "Is anyone there?", HINTERLAND.id),
      ));
    const hunters = isInUse
      ? yield* roll(figures.hunters, followUp(moment, "hunters", "How many hunters?", HINTERLAND.id))
      : 0;
    const who = counted(hunters, "hunter");
    tellOf(
      leg,
      moment,
      "encampment",
      hunters ? `The tents are up, and you count ${hunters === 1 ? "one hunter" : who}.` : "The ashes are long cold.",
      "A footpath leads away from it.",
    );
    keep(leg, moment, "footpath", "Footpath");
    keep(
      leg,
      moment,
      "encampment",
      `Encampment, ${hunters ? `with ${who}` : "empty"}`,
      hunters ? { kind: "occupied" } : {},
    );
  },
  "fishing pond": findPond,
  footpath: plain("footpath"),
  *forage(leg, moment) {
    if (!isForageInSeason(leg)) {
      say(leg, "bare");
      leg.conclude(moment.id, "Forage, but out of season");
      return;
    }
    const left = yield* roll(leg.figures(FORAGE).days, {
      ...followUp(moment, "days", "How long will it last?", FORAGE.id),
      unit: "days",
    });
    tellOf(leg, moment, "forage", `It will stand ${left === 1 ? "a day" : counted(left, "day")} of picking.`);
    keep(leg, moment, "forage", "Forage", { left });
  },
  "fresh water"(leg, moment): undefined {
    const { firstThawMonth: firstMonth, lastThawMonth: lastMonth } = leg.figures(PACKS);
    tellOf(leg, moment, isTaiga(leg) && isInSeason(leg, { firstMonth, lastMonth }) ? "meltwater" : "fresh water");
    keep(leg, moment, "fresh water", "Fresh water");
    topUpWater(leg);
  },
  friend: meetFriend,
  game: meetGame,
  grazer: meetGrazer,
  hazard: meetHazard,
  monster: (leg, { id, row }) => meetMonster(leg, `${id}.met`, {}, undefined, row),
  "next hex": comeToTheEdge,
  orientation: plain("orientation", (leg) => {
    if (!leg.party.astray) return;
    leg.move(findBearings);
    leg.tell(`You are not where you thought: this is ${placeName(leg.world, positionsOf(leg.world).at)}.`);
    leg.report("lost", "They know where they are again", { rule: ORIENTATION.id });
    leg.happened("They find their bearings");
  }),
  predator: (leg, { id, row }) => meetMonster(leg, `${id}.met`, {}, "predators", row),
  "sacred place": plain("sacred place", (leg) => heal(leg, leg.figures(HAVENS).sacredHeals, "The sacred place")),
  shelter: plain("shelter"),
  "tool use": plain("tool use"),
  waterway: plain("waterway", topUpWater),
  wildfire: meetWildfire,
};

/** Plays a result out, whether it was chanced on or searched for. True if it cancels the action under way. */
export function* meet(leg: Leg, result: Result, moment: Moment): Procedure<boolean> {
  const known = findsHere(leg.world).found.length;
  // An encounter confides its row's note itself.
  if (result !== "monster" && result !== "predator") leg.confide(moment.row?.secret);
  const effect = EFFECTS[result](leg, moment);
  const cancels = effect && (yield* effect);
  const found = result === "next hex" ? [] : findsHere(leg.world).found.slice(known);
  if (found.some(({ what, kind }) => what === "footpath" || kind === "labourers"))
    changeFindsHere(leg, (finds) => Object.assign(finds, { isHinterland: true }));
  if (found.length > 0 && WORTH_A_STOP.includes(result) && !moment.isSought) leg.happened(capitalised(result));
  return cancels === true;
}

function* findPond(leg: Leg, moment: Moment): Procedure {
  const figures = leg.figures(POND);
  const sizes = [
    { text: "Large pond", to: figures.largePondUpTo, dice: figures.largePond, unit: "acre" },
    { text: "Pool", to: figures.poolUpTo, dice: figures.pool, unit: "acre", isBroad: true },
    { text: "Small lake", to: figures.smallLakeUpTo, dice: figures.smallLake, unit: "half square mile", isBroad: true },
    { text: "Large lake", to: figures.largeLakeUpTo, dice: figures.largeLake, unit: "square mile", isBroad: true },
    { text: "Small pond", to: 100, dice: "", unit: "" },
  ];
  const outcomes = sizes
    .map((size, place) => ({ ...size, from: Math.max(0, ...sizes.slice(0, place).map(({ to }) => to)) + 1 }))
    .filter(({ from, to }) => from <= to);
  const { text, dice, unit, isBroad } = yield* rollAmong(
    "d100",
    outcomes,
    followUp(moment, "size", "What size of water?", POND.id),
  );
  const area = dice ? yield* roll(dice, { ...followUp(moment, "area", "How large?", POND.id), unit: `${unit}s` }) : 0;
  const extent = unit.startsWith("half")
    ? counted(area / 2, "square mile")
    : dice
      ? counted(area, unit)
      : "under an acre";
  tellOf(leg, moment, "fishing pond", `It is a ${text.toLowerCase()}, ${dice ? "of about " : ""}${extent}.`);
  keep(leg, moment, "fishing pond", `${text}, ${extent}`, {
    left: figures.days,
    ...(isBroad && { kind: "pool or lake" }),
  });
}

/** Half a day on an animal trail, with an even chance of each of three things. */
export function* followTrail(leg: Leg, moment: Moment): Procedure {
  const { sides, trailFaces } = leg.figures(ANIMALS);
  const sources: Result[] = ["forage", "fresh water", "shelter"];
  const checks = sources.map((label) => ({ label, sides, from: 1, to: Math.min(trailFaces, sides) }));
  const hits = yield* checkAll(checks, {
    ...followUp(moment, "leads", "Where does the trail lead?", ANIMALS.id),
    hint: `One die each for forage, fresh water and shelter. It leads there on ${facesOn(trailFaces, sides)}.`,
    follows: false,
  });
  const met = hits.map(({ label }) => label).filter((what) => !findsHere(leg.world).ruledOut.includes(what));
  changeFindsHere(leg, ({ found }) => {
    const trail = found.find(({ what, kind }) => what === "animal trail" && !kind);
    if (trail) Object.assign(trail, { kind: "followed trail", text: "Animal trail, followed" });
  });
  leg.conclude(`${moment.id}.leads`, `The trail leads to ${listed(met) || "nothing"}`);
  resume(leg);
  say(leg, "following", met.length === 0 && "It frays out into nothing.");
  for (const what of met) yield* meet(leg, what, { ...moment, id: `${moment.id}.${what}` });
}
