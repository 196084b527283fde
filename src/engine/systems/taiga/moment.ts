import type { Leg } from "../../day/leg";
import { type Asking, chance, type Procedure, type RollAsked } from "../../day/prompt";
import { chunkOf, placeOf } from "../../hex/land";
import { findsAt } from "../../parts/finds/finds";
import type { Find, HexFinds } from "../../parts/finds/schema";
import { positionsOf } from "../../parts/lost/bearings";
import type { Course } from "../../parts/march/course";
import type { Result as Rolled } from "../../tables/consult";
import { capitalised, counted } from "../../words/words";
import { ownWordsIn, resultNamedBy } from "./biome";
import { HAVENS, type Result } from "./rules";

/** How a result came about. */
export interface Moment {
  /** The roll that gave it, and the prefix of its own. */
  id: string;
  when: "morning" | "afternoon" | "evening" | "day";
  /** What the party was doing. */
  course: Course;
  isSought?: boolean;
  /** The row that gave it, which may have the referee's own words. */
  row?: Rolled;
}

/** Plays a result out. True if it takes the place of the action that was under way. */
export type Effect = (leg: Leg, moment: Moment) => Procedure<unknown> | undefined;

/** A roll that comes of a result, and is made along with it. */
export function followUp(
  { id }: Pick<Moment, "id">,
  part: string,
  question: string,
  rule: string,
): Asking & { follows: true } {
  return { id: `${id}.${part}`, step: "point", label: question.replace("?", ""), question, rule, follows: true };
}

export function chanceIn100(percent: number, outcomes: [string, string], asking: RollAsked): Procedure<boolean> {
  return chance(100, percent, outcomes, { hint: `On ${percent} or under.`, ...asking });
}

export function changeFindsHere(leg: Leg, recipe: (finds: HexFinds) => void): void {
  // Copied by hand, as this happens several times a day.
  const { world } = leg;
  const { at } = positionsOf(world);
  const old = findsAt(world, at);
  const finds = { ...old, found: old.found.map((find) => ({ ...find })), ruledOut: [...old.ruledOut] };
  recipe(finds);
  const chunk = { ...world.finds[chunkOf(at)], [placeOf(at)]: finds };
  leg.world = { ...world, finds: { ...world.finds, [chunkOf(at)]: chunk } };
}

export function ownWordsOf({ row }: Pick<Moment, "row">): string {
  return row ? ownWordsIn(row.text) : "";
}

/** Our account of a result, under the referee's name for it: "Bog: salt pan, 1 action lost". */
export function asNamed(moment: Pick<Moment, "row">, what: Result, text: string): string {
  const words = ownWordsOf(moment);
  const isNamed = words && resultNamedBy(moment.row?.text ?? "") === what;
  if (!isNamed || text.toLowerCase().includes(words.toLowerCase())) return text;
  const rest = text.replace(new RegExp(`^${what}[:,]? ?`, "i"), "");
  return `${capitalised(what)}: ${words}${rest && `, ${rest.charAt(0).toLowerCase()}${rest.slice(1)}`}`;
}

/** Puts a find on the map, and says on the checklist what it turned out to be. */
export function keep(
  leg: Leg,
  moment: Pick<Moment, "id" | "row">,
  what: Result,
  ours: string,
  more: Partial<Find> = {},
): void {
  const text = asNamed(moment, what, ours);
  changeFindsHere(leg, ({ found }) => found.push({ what, text, day: leg.day, ...more }));
  leg.conclude(moment.id, text);
}

export function heal(leg: Leg, points: number, why: string): void {
  if (points === 0) return;
  leg.changeParty(({ members }) => {
    for (const { hitPoints } of members)
      if (hitPoints && hitPoints.now > 0) hitPoints.now = Math.min(hitPoints.most, hitPoints.now + points);
  });
  leg.report("point", `${why}: each heals ${counted(points, "hit point")}`, { rule: HAVENS.id });
}

export function wound(leg: Leg, memberId: string, damage: number): void {
  leg.changeParty(({ members }) => {
    const hitPoints = members.find(({ id }) => id === memberId)?.hitPoints;
    if (hitPoints && hitPoints.now > 0) hitPoints.now = Math.max(0, hitPoints.now - damage);
  });
}
