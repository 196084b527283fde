import { dayAt } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { choose, type Procedure } from "../../day/prompt";
import type { Step } from "../../day/steps";
import { isWooded } from "../../hex/terrain";
import { nameOf } from "../../party/party";
import type { Member, SystemState } from "../../party/schema";
import { neededADay } from "../../party/supplies";
import { type Figures, figuresOf } from "../../rules/rule";
import { atLeast, atMost, plus, type Working, workOut } from "../../rules/working";
import { stateOf } from "../../systems/system";
import { counted, listed } from "../../words/words";
import { workedOutOnce } from "../../workedOutOnce";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { positionsOf } from "../lost/bearings";
import { terrainAt } from "../march/meeting";
import { COLD, FELT, HEAT } from "./rules";
import { HOUR, makeTime } from "./sky";
import { type Forecast, forecastFor, isFalling, warmthCode } from "./weather";

export const WEATHER_PART: string = "weather";

/** Exposure is counted turn by turn, so that it comes to the same however a stretch of time is cut up. */
const TURN: number = 10;
const SLACK: number = 1e-9;

/** As a rule, only a camp has a fire or a shelter. */
export type Doing = "travelling" | "travelling without rests" | "working" | "camping" | "indoors";

/**
 * One person's state. `cold` and `heat` are shares of the way to the next wound and the next rest.
 * `wounds` are those not yet reported, and `woundsToday` all since sunrise.
 */
const FRESH = {
  cold: 0,
  heat: 0,
  isSoaked: false,
  byTheFire: 0,
  rested: 0,
  thirst: 0,
  wounds: 0,
  woundsToday: 0,
  steps: 0,
};

type Body = typeof FRESH;
export type Bodies = Map<Member, Body>;

const USUAL_GEAR = { hasFire: true, hasShelter: true, allHaveFurs: false, restsInHeat: true };

export function gearOf(world: World): typeof USUAL_GEAR {
  return stateOf(world, WEATHER_PART, USUAL_GEAR);
}

const bodyName: (member: string) => string = workedOutOnce((member) => `${WEATHER_PART}.${member}`);

export function peopleOf(world: World): Member[] {
  return partyOf(world).members.filter(({ kind, count }) => kind === "person" && count > 0);
}

export function bodyOf(world: World, { id }: Member): Body {
  return stateOf(world, bodyName(id), FRESH);
}

export function changeBody(leg: Leg, { id }: Member, change: Partial<Body> & SystemState): void {
  leg.remember(change, bodyName(id));
}

/** The fire and shelter that are at hand. */
function comfortsOf(world: World, doing: Doing): { hasFire: boolean; hasShelter: boolean } {
  const isAtHand =
    doing === "camping" || (doing === "working" && figuresOf(FELT, world.campaign.houseRules).comfortsAtWork);
  return isAtHand ? gearOf(world) : { hasFire: false, hasShelter: false };
}

/** Gives how warm it feels to a person in the party's hex, with what is the same for everyone worked out once. */
export function feltIn(
  world: World,
  doing: Doing,
): (member: Member, isSoaked: boolean, forecast: Forecast, minutes: number) => Working {
  const { allHaveFurs } = gearOf(world);
  const { hasFire, hasShelter } = comfortsOf(world, doing);
  const steps = figuresOf(FELT, world.campaign.houseRules);
  const isOnSnowCap = terrainAt(world, positionsOf(world).at).relief === "peaks";
  return (member, isSoaked, { temperature, wind, cloud, isGrey, sun }, minutes) => {
    const chills = [
      wind === "doldrum" && temperature >= steps.doldrumFrom && plus(steps.doldrum, "doldrum"),
      isGrey && plus(-steps.cloud, cloud),
      (wind === "windy" || wind === "gale") && plus(-steps.wind, wind),
      (minutes < sun[0] || minutes >= sun[1]) && plus(-steps.night, "night"),
      isOnSnowCap && plus(-steps["snow cap"], "snow cap"),
      isSoaked && plus(-steps.soaked, "soaked"),
    ];
    let warmth = chills.reduce((sum, chill) => sum + (chill ? chill.amount : 0), temperature);
    // As a rule nobody keeps furs on, or sits by the fire, to be too hot.
    const comfort = (name: "furs" | "shelter" | "fire", isAtHand: unknown) => {
      const gain = isAtHand ? Math.min(steps[name], steps.comfortsOverheat ? Infinity : Math.max(0, -warmth)) : 0;
      warmth += gain;
      return plus(gain, name);
    };
    return workOut(
      "steps",
      plus(temperature, "weather"),
      ...chills,
      comfort("furs", allHaveFurs || member.traits?.hasFurs),
      comfort("shelter", hasShelter),
      comfort("fire", hasFire),
      atLeast(steps.coldest),
      atMost(steps.warmest),
    );
  };
}

export interface Exposure {
  bodies: Bodies;
  /** Earlier than was asked for if the heat calls for a rest. */
  until: number;
  isRestDue: boolean;
}

/** What the weather would do to each person between two times. It changes nothing, so it also serves as a warning. */
export function exposureOver(world: World, from: number, to: number, doing: Doing, start?: Bodies): Exposure {
  const { houseRules } = world.campaign;
  const [cold, heat]: Figures[] = [figuresOf(COLD, houseRules), figuresOf(HEAT, houseRules)];
  const { hasFire, hasShelter } = comfortsOf(world, doing);
  const { dryingHours, driesAtDawn } = figuresOf(FELT, houseRules);
  const isCamped = doing === "camping";
  const hasShade =
    isCamped && ((hasShelter && heat?.shelterShades) || isWooded(terrainAt(world, positionsOf(world).at)));
  const felt = feltIn(world, doing);
  const bodies = new Map(
    (doing === "indoors" ? [] : peopleOf(world)).map((member) => [
      member,
      { ...(start?.get(member) ?? bodyOf(world, member)) },
    ]),
  );
  let forecast = forecastFor(world, dayAt(from));
  let isSpent = [...bodies.values()].some(({ heat }) => heat >= 1 - SLACK);
  const mustRest = (): boolean => doing === "travelling" && isSpent;
  const people = [...bodies].map(([member, body]) => ({ member, body, moment: -1, steps: 0, chill: 0, strain: 0 }));
  let now = from;
  for (; now < to && !mustRest(); now += TURN) {
    if (dayAt(now) !== dayAt(now - TURN)) forecast = forecastFor(world, dayAt(now));
    const isRainedOn = isFalling(forecast, now) && !hasShelter;
    // How it feels changes only with the date, the sun and a soaking.
    const light = dayAt(now) * 8 + Number(now >= forecast.sun[0]) * 4 + Number(now >= forecast.sun[1]) * 2;
    for (const person of people) {
      const { member, body } = person;
      if (driesAtDawn && now === forecast.sun[0]) body.isSoaked = false;
      body.isSoaked ||= isRainedOn;
      body.byTheFire = hasFire && !isRainedOn ? body.byTheFire + TURN : 0;
      if (person.moment !== light + Number(body.isSoaked)) {
        person.moment = light + Number(body.isSoaked);
        person.steps = felt(member, body.isSoaked, forecast, now).value;
        const code = warmthCode(person.steps);
        person.chill = TURN / Number(cold?.[code] ?? Infinity);
        person.strain = TURN / HOUR / Number(heat?.[code] ?? Infinity);
      }
      const { steps, chill, strain } = person;

      if (steps !== body.steps && !cold?.carriesOver) body.cold = 0;
      body.steps = steps;
      body.cold += chill;
      const wounds = Math.floor(body.cold + SLACK);
      body.wounds += wounds;
      body.woundsToday += wounds;
      body.cold = Math.max(0, body.cold - wounds);

      body.thirst = Math.max(body.thirst, steps - 1 - Number(hasShade));
      body.rested = isCamped ? body.rested + TURN : 0;
      if (body.rested >= HOUR) body.heat = 0;
      if (doing === "travelling") body.heat += strain;
      isSpent ||= body.heat >= 1 - SLACK;
      if (body.byTheFire >= dryingHours * HOUR) body.isSoaked = false;
    }
  }
  // As a rule, a rest that falls due as they stop is owed only if they go on.
  return { bodies, until: Math.min(now, to), isRestDue: now < to || (heat?.restsOnStopping === true && mustRest()) };
}

/** "2 to Ann and Bo; 1 to Porters" */
export function makeWounds(world: World, wounds: (readonly [Member, number])[]): string {
  const amounts = [...new Set(wounds.map(([, amount]) => amount))].filter(Boolean).sort((a, b) => b - a);
  return amounts
    .map((amount) => {
      const hurt = wounds.filter(([, each]) => each === amount).map(([member]) => nameOf(member));
      return `${amount} damage to ${hurt.length === peopleOf(world).length ? "everyone" : listed(hurt)}`;
    })
    .join("; ");
}

/** The waterskins that this thirst calls for, and how many of them are left once the day's usual water is set aside. */
function extraWater(world: World, bodies: [Member, Body][]): { extra: number; drunk: number } {
  const { supplies, members } = partyOf(world);
  const water = supplies.find(({ id, isUsed }) => id === "water" && isUsed);
  if (!water) return { extra: 0, drunk: 0 };
  const { skinsAStep } = figuresOf(HEAT, world.campaign.houseRules);
  const extra = bodies.reduce((sum, [{ count }, { thirst }]) => sum + count * thirst * skinsAStep, 0);
  return { extra, drunk: Math.max(0, Math.min(extra, water.amount - neededADay(water, members))) };
}

/** What the party would lack on a march to come, and so have to save against heatstroke. */
export function wantInHeat(world: World, from: number, to: number): "water" | "rest" | null {
  const { extra, drunk } = extraWater(world, [...exposureOver(world, from, to, "travelling without rests").bodies]);
  if (drunk < extra) return "water";
  return !gearOf(world).restsInHeat && exposureOver(world, from, to, "travelling").isRestDue ? "rest" : null;
}

const FALLEN: string = "Down to 0 hit points: ";

/** Takes off hit points, and says so if that is the last of them. Infinity takes all that are left. */
export function wound(leg: Leg, member: Member, damage: number, step: Step = "point"): void {
  const { stopsAtZero } = leg.figures(COLD);
  let isFelled = false;
  leg.changeParty(({ members }) => {
    const hitPoints = members.find(({ id }) => id === member.id)?.hitPoints;
    if (!hitPoints) return;
    const floor = stopsAtZero || damage === Infinity ? Math.min(0, hitPoints.now) : -99;
    isFelled = hitPoints.now > 0 && hitPoints.now <= damage;
    hitPoints.now = Math.max(floor, hitPoints.now - damage);
  });
  if (!isFelled) return;
  const last = leg.lines.at(-1);
  if (last?.text.startsWith(FALLEN)) last.text += `, ${nameOf(member)}`;
  else leg.warn(step, FALLEN + nameOf(member), { rule: COLD.id });
  leg.happened(FALLEN + nameOf(member));
}

/** Moves the party's clock on, and lets the weather do what it will. True if the heat now calls for a rest. */
export function endure(leg: Leg, to: number, doing: Doing, step?: Step): boolean {
  const { bodies, until, isRestDue } = exposureOver(leg.world, leg.party.minutes, to, doing);
  for (const [member, body] of bodies) {
    const damage = body.wounds - bodyOf(leg.world, member).wounds;
    if (damage > 0) wound(leg, member, damage, step);
  }
  const systems = { ...leg.party.systems };
  for (const [{ id }, body] of bodies) systems[bodyName(id)] = body;
  leg.setParty({ minutes: until, systems });
  return isRestDue;
}

/** Says what the cold has done since it was last reported, so that each line is taken off hit points once. */
export function reportCold(leg: Leg, step: Step = "point"): void {
  if (leg.trialLuck) return;
  const people = peopleOf(leg.world);
  const wounds = makeWounds(
    leg.world,
    people.map((member) => [member, bodyOf(leg.world, member).wounds]),
  );
  if (!wounds) return;
  for (const member of people) changeBody(leg, member, { wounds: 0 });
  const text = `Cold ${step === "end" ? "in the night" : `until ${makeTime(leg.party.minutes)}`}: ${wounds}`;
  leg.warn(step, text, { rule: COLD.id });
  leg.happened(text);
}

/** Those in heavy armour fail. The other saves are rolled at the table. */
export function* saveAgainstHeat(leg: Leg, id: string, why: string): Procedure {
  const people = peopleOf(leg.world);
  const armoured = people.filter(({ traits }) => traits?.hasHeavyArmour && leg.figures(HEAT).armourFails);
  for (const member of armoured) wound(leg, member, Infinity);
  for (const member of people) changeBody(leg, member, { heat: 0 });
  const fallen =
    armoured.length > 0 ? ` In heavy armour, and so at 0 hit points: ${listed(armoured.map(nameOf))}.` : "";
  leg.warn("point", `${why}: save against heatstroke.${fallen}`, { rule: HEAT.id });
  leg.happened("Heatstroke");
  yield* choose({
    id,
    step: "point",
    label: "Heatstroke",
    question: "Saves against heatstroke",
    hint: `Anyone who fails drops to 0 hit points. Enter it under Losses.${fallen}`,
    rule: HEAT.id,
    layout: "ending",
    options: [{ value: "rolled", label: "Saves are rolled" }],
    suggested: "rolled",
    weight: "decision",
    isDetail: true,
  });
}

/** Drinks the extra water that the day's heat called for, and starts the next day's counts. */
export function* slakeThirst(leg: Leg): Procedure {
  const people = peopleOf(leg.world);
  const { extra, drunk } = extraWater(
    leg.world,
    people.map((member) => [member, bodyOf(leg.world, member)]),
  );
  for (const member of people)
    changeBody(leg, member, { thirst: 0, woundsToday: 0, ...(leg.figures(FELT).driesAtDawn && { isSoaked: false }) });
  if (extra === 0) return;
  leg.changeParty(({ supplies }) => {
    for (const supply of supplies) if (supply.id === "water") supply.amount -= drunk;
  });
  leg.report("end", `Heat: ${counted(extra, "more waterskin")}`, { rule: HEAT.id });
  if (drunk < extra) yield* saveAgainstHeat(leg, "thirst", "Too little water");
}
