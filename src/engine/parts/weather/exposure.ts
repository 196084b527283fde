import { dayAt } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { choose, type Procedure } from "../../day/prompt";
import { isWooded } from "../../hex/terrain";
import { nameOf } from "../../party/party";
import type { Member, SystemState } from "../../party/schema";
import { dailyUse } from "../../party/supplies";
import { type Figures, figuresOf } from "../../rules/rule";
import { atLeast, atMost, plus, type Working, workOut } from "../../rules/working";
import { stateOf } from "../../systems/system";
import { counted, listed } from "../../words/words";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { positionsOf } from "../lost/bearings";
import { terrainAt } from "../march/meeting";
import { COLD, FELT, HEAT } from "./rules";
import { HOUR } from "./sky";
import { type Forecast, forecastFor, isFalling, warmthCode } from "./weather";

export const WEATHER_PART: string = "weather";

/** Exposure is counted turn by turn, so that it comes to the same however a stretch of time is cut up. */
const TURN: number = 10;
const SLACK: number = 1e-9;

/** Only a camp has a fire or a shelter. */
export type Doing = "travelling" | "working" | "camping" | "indoors";

/** One person's state. `cold` and `heat` are shares of the way to the next wound and the next rest. */
const FRESH = { cold: 0, heat: 0, isSoaked: false, byTheFire: 0, rested: 0, thirst: 0, wounds: 0 };

type Body = typeof FRESH;

export function gearOf(world: World): {
  hasFire: boolean;
  hasShelter: boolean;
  allHaveFurs: boolean;
  restsInHeat: boolean;
} {
  return stateOf(world, WEATHER_PART, { hasFire: true, hasShelter: true, allHaveFurs: false, restsInHeat: true });
}

export function peopleOf(world: World): Member[] {
  return partyOf(world).members.filter(({ kind, count }) => kind === "person" && count > 0);
}

export function bodyOf(world: World, { id }: Member): Body {
  return stateOf(world, `${WEATHER_PART}.${id}`, FRESH);
}

export function changeBody(leg: Leg, { id }: Member, change: Partial<Body> & SystemState): void {
  leg.remember(change, `${WEATHER_PART}.${id}`);
}

/** Gives how warm it feels to a person in the party's hex, with what is the same for everyone worked out once. */
export function feltIn(
  world: World,
  doing: Doing,
): (member: Member, isSoaked: boolean, forecast: Forecast, minutes: number) => Working {
  const { hasFire, hasShelter, allHaveFurs } = gearOf(world);
  const { coldest, warmest } = figuresOf(FELT, world.campaign.houseRules);
  const isOnSnowCap = terrainAt(world, positionsOf(world).at).relief === "peaks";
  return (member, isSoaked, { temperature, wind, cloud, isGrey, sun }, minutes) => {
    const chills = [
      wind === "doldrum" && temperature >= 1 && plus(1, "doldrum"),
      isGrey && plus(-1, cloud),
      (wind === "windy" || wind === "gale") && plus(-1, wind),
      (minutes < sun[0] || minutes >= sun[1]) && plus(-1, "night"),
      isOnSnowCap && plus(-1, "snow cap"),
      isSoaked && plus(-1, "soaked"),
    ];
    const bare = chills.reduce((sum, chill) => sum + (chill ? chill.amount : 0), temperature);
    // Nobody keeps furs on, or sits by the fire, to be too hot.
    const comforts = [
      (allHaveFurs || member.traits?.hasFurs) && "furs",
      doing === "camping" && hasShelter && "shelter",
      doing === "camping" && hasFire && "fire",
    ]
      .flatMap((comfort) => (comfort ? [plus(1, comfort)] : []))
      .slice(0, Math.max(0, -bare));
    return workOut("steps", plus(temperature, "weather"), ...chills, ...comforts, atLeast(coldest), atMost(warmest));
  };
}

export interface Exposure {
  bodies: Map<Member, Body>;
  /** Earlier than was asked for if the heat calls for a rest. */
  until: number;
  isRestDue: boolean;
}

/** What the weather would do to each person between two times. It changes nothing, so it also serves as a warning. */
export function exposureOver(world: World, from: number, to: number, doing: Doing): Exposure {
  const { houseRules } = world.campaign;
  const [cold, heat]: Figures[] = [figuresOf(COLD, houseRules), figuresOf(HEAT, houseRules)];
  const { hasFire, hasShelter } = gearOf(world);
  const isCamped = doing === "camping";
  const hasShade = isCamped && (hasShelter || isWooded(terrainAt(world, positionsOf(world).at)));
  const felt = feltIn(world, doing);
  const bodies = new Map((doing === "indoors" ? [] : peopleOf(world)).map((member) => [member, bodyOf(world, member)]));
  let forecast = forecastFor(world, dayAt(from));
  const mustRest = (): boolean => doing === "travelling" && [...bodies.values()].some(({ heat }) => heat >= 1 - SLACK);
  let now = from;
  for (; now < to && !mustRest(); now += TURN) {
    if (dayAt(now) !== dayAt(now - TURN)) forecast = forecastFor(world, dayAt(now));
    const isRainedOn = isFalling(forecast, now) && !(isCamped && hasShelter);
    for (const [member, body] of bodies) {
      if (now === forecast.sun[0] || body.byTheFire >= HOUR) body.isSoaked = false;
      body.isSoaked ||= isRainedOn;
      body.byTheFire = isCamped && hasFire && !isRainedOn ? body.byTheFire + TURN : 0;
      const steps = felt(member, body.isSoaked, forecast, now).value;
      const code = warmthCode(steps);

      body.cold += TURN / Number(cold?.[code] ?? Infinity);
      const wounds = Math.floor(body.cold + SLACK);
      body.wounds += wounds;
      body.cold = Math.max(0, body.cold - wounds);

      body.thirst = Math.max(body.thirst, steps - 1 - Number(hasShade));
      body.rested = isCamped ? body.rested + TURN : 0;
      if (body.rested >= HOUR) body.heat = 0;
      if (doing === "travelling") body.heat += TURN / HOUR / Number(heat?.[code] ?? Infinity);
      if (body.byTheFire >= HOUR) body.isSoaked = false;
    }
  }
  // A rest that falls due as they stop is owed only if they go on.
  return { bodies, until: Math.min(now, to), isRestDue: now < to };
}

/** "2 to Ann and Bo; 1 to Porters" */
function makeWounds(world: World, wounds: [Member, number][]): string {
  const amounts = [...new Set(wounds.map(([, amount]) => amount))].filter(Boolean).sort((a, b) => b - a);
  return amounts
    .map((amount) => {
      const hurt = wounds.filter(([, each]) => each === amount).map(([member]) => nameOf(member));
      return `${amount} damage to ${hurt.length === peopleOf(world).length ? "everyone" : listed(hurt)}`;
    })
    .join("; ");
}

/** What the cold would do over a stretch to come, or "" for nothing. */
export function harmAhead(world: World, from: number, to: number, doing: Doing): string {
  const { bodies } = exposureOver(world, from, to, doing === "travelling" ? "working" : doing);
  return makeWounds(
    world,
    [...bodies].map(([member, body]) => [member, body.wounds - bodyOf(world, member).wounds]),
  );
}

/** The waterskins that this thirst calls for, and how many of them are left once the day's usual water is set aside. */
function extraWater(world: World, bodies: [Member, Body][]): { extra: number; drunk: number } {
  const { supplies, members } = partyOf(world);
  const water = supplies.find(({ id, isUsed }) => id === "water" && isUsed);
  if (!water) return { extra: 0, drunk: 0 };
  const extra = bodies.reduce((sum, [{ count }, { thirst }]) => sum + count * thirst, 0);
  return { extra, drunk: Math.max(0, Math.min(extra, water.amount - dailyUse(water, members).value)) };
}

/** What the party would lack on a march to come, and so have to save against heatstroke. */
export function wantInHeat(world: World, from: number, to: number): "water" | "rest" | null {
  const { extra, drunk } = extraWater(world, [...exposureOver(world, from, to, "working").bodies]);
  if (drunk < extra) return "water";
  return !gearOf(world).restsInHeat && exposureOver(world, from, to, "travelling").isRestDue ? "rest" : null;
}

export function wound(leg: Leg, { id }: Member, damage: number): void {
  leg.changeParty(({ members }) => {
    const hitPoints = members.find((member) => member.id === id)?.hitPoints;
    if (hitPoints) hitPoints.now = Math.max(Math.min(0, hitPoints.now), hitPoints.now - damage);
  });
}

/** Moves the party's clock on, and lets the weather do what it will. True if the heat now calls for a rest. */
export function endure(leg: Leg, to: number, doing: Doing): boolean {
  const { bodies, until, isRestDue } = exposureOver(leg.world, leg.party.minutes, to, doing);
  for (const [member, body] of bodies) {
    const damage = body.wounds - bodyOf(leg.world, member).wounds;
    if (damage > 0) wound(leg, member, damage);
  }
  leg.changeParty((party) => {
    party.minutes = until;
    for (const [{ id }, body] of bodies) party.systems[`${WEATHER_PART}.${id}`] = body;
  });
  const wounds = makeWounds(
    leg.world,
    [...bodies].map(([member, body]) => [member, body.wounds]),
  );
  if (wounds) leg.tally("cold", `Cold: ${wounds}`, COLD.id);
  return isRestDue;
}

/** Those in heavy armour fail. The other saves are rolled at the table. */
export function* saveAgainstHeat(leg: Leg, id: string, why: string): Procedure {
  const people = peopleOf(leg.world);
  const armoured = people.filter(({ traits }) => traits?.hasHeavyArmour);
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
  for (const member of people) changeBody(leg, member, { thirst: 0, wounds: 0, isSoaked: false });
  if (extra === 0) return;
  leg.changeParty(({ supplies }) => {
    for (const supply of supplies) if (supply.id === "water") supply.amount -= drunk;
  });
  leg.report("end", `Heat: ${counted(extra, "more waterskin")}`, { rule: HEAT.id });
  if (drunk < extra) yield* saveAgainstHeat(leg, "thirst", "Too little water");
}
