import { dayAt } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { neighbour } from "../../hex/hex";
import { landOf } from "../../hex/land";
import { strideFrom } from "../../hex/stride";
import { positionsOf } from "../../parts/lost/bearings";
import { paceOf, shareToward } from "../../parts/march/travel";
import { bodyOf, makeWounds, wantInHeat } from "../../parts/weather/exposure";
import { HOUR, makeTime } from "../../parts/weather/sky";
import { harmOf, lookAhead, type Outlook, WHERE_COMFORTS_ARE } from "../../parts/weather/warnings";
import { forecastFor } from "../../parts/weather/weather";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { nextSunrise } from "./hours";
import { forcedDamage, masteryOf, meantBy, way } from "./travel";

/** Each kind of harm that a day threatens, by name, and what it would come to with what has been suffered already. */
export type Toll = Record<string, number>;

/** What marching until `stopAt`, or for `minutes` if that is sooner, would do to the party. */
export function harmOfMarch(
  { world, party }: Leg,
  stopAt: number,
  minutes?: number,
): { risks: string; fallen: string; outlook: Outlook; strain: number; want: string | null } {
  const outlook = lookAhead(world, party.minutes, stopAt, "travelling", minutes);
  const { until, done } = outlook;
  const { isForced, forcedMinutes } = masteryOf(world);
  const strain = isForced ? forcedDamage(world, forcedMinutes + done) - forcedDamage(world, forcedMinutes) : 0;
  const { cold, fallen } = harmOf(world, outlook, strain);
  const want = done > 0 ? wantInHeat(world, party.minutes, until) : null;
  const harms = [
    cold && `cold, ${cold}`,
    strain > 0 && `forced march, ${strain} damage to all`,
    want && `heatstroke, for want of ${want}`,
  ].filter(Boolean);
  const cause = cold && makeSoaking(world, outlook);
  const risks = harms.length > 0 ? `Marching until ${makeTime(until)} risks: ${harms.join("; ")}.${cause}` : "";
  return { risks, fallen, outlook, strain, want };
}

/** The one cause of cold that the counters don't yet show. */
function makeSoaking(world: World, { bodies = new Map() }: Outlook): string {
  const { minutes } = partyOf(world);
  const { fall, falls } = forecastFor(world, dayAt(minutes));
  const isSoaking = [...bodies].some(([member, body]) => body.isSoaked && !bodyOf(world, member).isSoaked);
  return isSoaking && falls[0] > minutes ? ` The ${fall} at ${makeTime(falls[0])} will soak them.` : "";
}

/** Infinity if the party has no course, or none that is open. */
export function minutesToNextHex({ world, party }: Leg): number {
  const { at, believed } = positionsOf(world);
  const meant = meantBy(world, party.journey.course);
  const stride = meant === undefined ? null : strideFrom(landOf(world), at, meant);
  const going = stride && paceOf(world, way).going(stride);
  const shareLeft = meant === undefined ? 1 : 1 - shareToward(party, neighbour(believed, meant));
  return going && "working" in going ? Math.round((going.working.value * HOUR * shareLeft) / 10) * 10 : Infinity;
}

/** Looks over the rest of the march and the night. It warns only of harm that is worse than the party has accepted. */
export function harmAhead(leg: Leg, stopAt: number, accepted: Toll): { warning?: string; toll: Toll } {
  const { world } = leg;
  const { risks, outlook, strain, want } = harmOfMarch(leg, stopAt);
  const dawn = lookAhead(world, outlook, nextSunrise(leg), "camping");
  const { cold, fallen } = harmOf(world, dawn, strain);
  const toll: Toll = { strain: strain && masteryOf(world).forcedToday + strain, [`no ${want}`]: Number(want !== null) };
  const byNight = [...(dawn.bodies ?? [])].map(([member, { woundsToday }]) => {
    const before = bodyOf(world, member);
    const toCome = woundsToday - before.woundsToday;
    const left = member.hitPoints?.now ?? 0;
    toll[`cold ${member.id}`] = toCome && woundsToday;
    toll[`fall ${member.id}`] = Number(left > 0 && left <= toCome + strain);
    return [member, woundsToday - (outlook.bodies?.get(member) ?? before).woundsToday] as const;
  });
  // A fall on the march has a card of its own, but one in the night has only this warning.
  const fallsTonight = fallen !== "" && leg.party.minutes >= stopAt;
  if (!fallsTonight && Object.entries(toll).every(([harm, amount]) => amount <= (accepted[harm] ?? 0)))
    return { toll: accepted };
  const night = makeWounds(world, byNight);
  const sentences = [risks, night && `Tonight’s cold: ${night}.`, fallen, cold && WHERE_COMFORTS_ARE];
  return { warning: sentences.filter(Boolean).join(" "), toll };
}
