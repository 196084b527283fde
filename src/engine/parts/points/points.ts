import type { Leg } from "../../day/leg";
import { type Procedure, roll } from "../../day/prompt";
import type { Party } from "../../party/schema";
import { fillIn } from "../../tables/consult";
import { unrolled } from "../../tables/table";
import { withParty } from "../../world/quickChange";
import { wording } from "../wording/later";
import { hasFound, isExplored, isSacred, pointIn } from "./regions";
import { POINT_COUNTS, POINT_ROLL } from "./rules";
import type { Point, Region } from "./schema";

export interface Find {
  point: Point;
  isDeep: boolean;
  isNew: boolean;
}

/** Where each face of the region's die leads, given what the party has met. */
function findsByFace(leg: Leg, region: Region): Find[] {
  const { deepInOrder, revisits } = leg.figures(POINT_ROLL);
  const isUnmet = (point: Point): boolean => !hasFound(leg.party, point);
  const deep = region.deep.filter(isUnmet);
  return region.shallow.map((point, place) => {
    const instead = deep[deepInOrder ? 0 : place % deep.length] ?? (!revisits && region.shallow.find(isUnmet));
    return findAt(leg.party, region, (!isUnmet(point) && instead) || point);
  });
}

export function findAt(party: Party, region: Region, point: Point): Find {
  return { point, isDeep: region.deep.includes(point), isNew: !hasFound(party, point) };
}

export function makeFind({ point, isDeep, isNew }: Find): string {
  if (!isNew) return `${point.name} again`;
  if (!isDeep) return point.name;
  return `${isSacred(point) ? "Sacred site" : "Deep"}: ${point.name}`;
}

export function* rollPoint(leg: Leg, region: Region, id: string, label: string): Procedure<Find> {
  const finds = findsByFace(leg, region);
  const face = yield* roll(`d${finds.length}`, {
    id,
    step: "point",
    label,
    question: "What do they come upon?",
    hint: `${label}, ${region.name}. A repeat leads to a deep point, if one is left.`,
    outcomes: finds.map((find, index) => ({ from: index + 1, to: index + 1, text: makeFind(find) })),
    rule: POINT_ROLL.id,
    secret: true,
    isHintSecret: true,
  });
  // The referee may have marked a point as found while the die was waiting.
  const find = findsByFace(leg, region)[face - 1] ?? (finds[0] as Find);
  leg.conclude(id, makeFind(find));
  return find;
}

/** A point's name is a heading, and would not sit in a sentence by itself. */
function revisit(leg: Leg, point: Point, lead: string): void {
  const { aloud, secret, below } = point.asFound ?? point;
  const back = leg.phrase("revisit", wording.get().RETURNS, leg.day + leg.readAloud.length);
  leg.tell(
    lead,
    back.replace("#", () => `“${point.name}”`),
  );
  leg.confide(
    unrolled(`${point.name}, first found on Day ${leg.party.knows.points[point.id]}: ${aloud} ${secret}`.trim()),
  );
  leg.confide(below && unrolled(`Below: ${below}`));
}

export function* visit(leg: Leg, region: Region, { point, isDeep, isNew }: Find, id: string, lead: string): Procedure {
  const fill = (text: string, part: string): Procedure<string> =>
    fillIn(leg.trialLuck ? "" : text, leg.tables, { id: `${id}.${part}`, step: "point", rule: POINT_ROLL.id });
  if (!isNew) {
    if (!leg.trialLuck) revisit(leg, pointIn(leg.world, region, point) ?? point, lead);
    return;
  }
  const asFound = {
    aloud: yield* fill(point.aloud, "aloud"),
    secret: yield* fill(point.secret, "secret"),
    below: yield* fill(point.below ?? "", "below"),
  };
  leg.tell(lead, asFound.aloud || `${point.name}.`);
  leg.confide(asFound.secret && `${point.name}: ${asFound.secret}`);
  leg.confide(asFound.below && `Below: ${asFound.below}`);
  const { knows } = leg.party;
  const points = { ...knows.points, [point.id]: leg.day };
  leg.world = withParty(leg.world, { ...leg.party, knows: { ...knows, points } });
  const isAsWritten =
    asFound.aloud + asFound.secret + asFound.below === point.aloud + point.secret + (point.below ?? "");
  if (!isAsWritten && !leg.trialLuck)
    leg.change((world) => {
      const kept = pointIn(world, region, point);
      if (kept) kept.asFound = asFound;
    });
  leg.happened(`Found: ${point.name}`);
  if (isDeep && isExplored(leg.party, region)) {
    leg.report("point", `${region.name} is fully explored`, { rule: POINT_COUNTS.id, secret: true });
    leg.happened(`Fully explored: ${region.name}`);
  }
}
