import type { Leg } from "../../day/leg";
import { choose, type Procedure } from "../../day/prompt";
import type { Step } from "../../day/steps";
import { nameOf } from "../../party/party";
import type { Member, SystemState } from "../../party/schema";
import { counted, listed } from "../../words/words";
import { type Body, bodyName, bodyOf, type Doing, exposureOver, extraWater, makeWounds, peopleOf } from "./exposure";
import { COLD, FELT, HEAT } from "./rules";
import { makeTime } from "./sky";

// What the weather does to the party, once `exposure.ts` has worked it out.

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
  leg.addSupply("water", -drunk);
  leg.report("end", `Heat: ${counted(extra, "more waterskin")}`, { rule: HEAT.id });
  if (drunk < extra) yield* saveAgainstHeat(leg, "thirst", "Too little water");
}

export function changeBody(leg: Leg, { id }: Member, change: Partial<Body> & SystemState): void {
  leg.remember(change, bodyName(id));
}
