import type { Leg } from "../../day/leg";
import { checkAll, choose, type Procedure, roll } from "../../day/prompt";
import type { Direction } from "../../hex/schema";
import type { Find } from "../../parts/finds/schema";
import { nameOf } from "../../party/party";
import { counted } from "../../words/words";
import { meantBy } from "./crossing";
import { isInSeason } from "./happenstance";
import { rollOn } from "./meetings";
import { changeFindsHere, followUp, keep, type Moment, wound } from "./moment";
import { isTaiga, say, tellOf } from "./prose";
import { HAZARD, WILDFIRE } from "./rules";
import { findsHere } from "./travel";

/** A larger group makes one check for all. */
const MOST_CHECKED_SINGLY: number = 12;

export function* meetHazard(leg: Leg, moment: Moment): Procedure {
  const left = yield* roll(leg.figures(HAZARD).halfDays, {
    ...followUp(moment, "size", "How wide is it?", HAZARD.id),
    unit: "half-days",
  });
  tellOf(leg, moment, isTaiga(leg) && isInSeason(leg, { firstMonth: 11, lastMonth: 3 }) ? "snow" : "hazard");
  // One that was looked for is known in time to be left alone.
  if (moment.isSought) return void keep(leg, moment, "hazard", "Hazard");
  const bars = meantBy(leg.world, leg.party.journey.course);
  keep(leg, moment, "hazard", `Hazard, ${counted(left, "half-day")} across`, {
    left,
    ...(bars !== undefined && { bars }),
  });
}

/** A hazard met with no course set lies across whichever way the party tries first. */
function barring(found: Find[], meant: Direction): Find | undefined {
  return found.find(({ what, left, bars = meant }) => what === "hazard" && left && bars === meant);
}

export function isBarredByHazard(leg: Leg, meant: Direction): boolean {
  return barring(findsHere(leg.world).found, meant) !== undefined;
}

/** What a hazard that lies this way makes of an action. */
export function* faceHazard(leg: Leg, id: string, meant: Direction): Procedure<"free" | "spent" | "turned"> {
  const hazard = barring(findsHere(leg.world).found, meant);
  if (!hazard?.left || (hazard.kind === "round" && hazard.lastUsed === leg.day)) return "free";
  const { daysRound } = leg.figures(HAZARD);
  const kind =
    hazard.kind ??
    (yield* choose({
      ...followUp({ id }, "hazard", "How do they pass the hazard?", HAZARD.id),
      options: [
        {
          value: "through",
          label: "Go through",
          detail: `${counted(hazard.left, "action")}, with a Dexterity check for each`,
        },
        { value: "round", label: "Go round", detail: `${counted(daysRound, "day")}, losing an action on each` },
        { value: "back", label: "Turn back", detail: "Leave the hex another way" },
      ],
      suggested: "round",
      weight: "decision",
      tells: true,
      isDetail: true,
    }));
  const left = (kind === "round" && !hazard.kind ? daysRound : hazard.left) - 1;
  changeFindsHere(leg, ({ found }) =>
    Object.assign(barring(found, meant) ?? {}, { bars: meant }, kind !== "back" && { kind, left, lastUsed: leg.day }),
  );
  if (kind === "back") return "turned";
  say(leg, kind === "round" ? "skirting" : "scrambling", left === 0 && "At last it is behind you.");
  const toGo = left > 0 ? `, ${counted(left, kind === "round" ? "day" : "action")} to go` : "";
  leg.report("point", `An action goes on the way ${kind} the hazard${toGo}`, { rule: HAZARD.id });
  if (kind === "through") yield* checkFooting(leg, id);
  return "spent";
}

/** Gives those who fail. */
function* checkDexterity(
  leg: Leg,
  id: string,
  question: string,
  rule: string,
): Procedure<{ label: string; memberId: string }[]> {
  const { sides, dexterity } = leg.figures(HAZARD);
  const checks = leg.party.members
    .filter(({ kind }) => kind === "person")
    .flatMap((member) => {
      const rolls = member.count > MOST_CHECKED_SINGLY ? 1 : member.count;
      return Array.from({ length: rolls }, (_, place) => ({
        label: rolls > 1 ? `${nameOf(member)} ${place + 1}` : nameOf(member),
        memberId: member.id,
        sides,
        from: Math.min(sides, dexterity + Number(member.traits?.dexterity ?? 0) + 1),
        to: sides,
      }));
    });
  const asking = { ...followUp({ id }, "dexterity", question, rule), follows: false, isDetail: true };
  return checks.length > 0
    ? yield* checkAll(checks, {
        ...asking,
        hint: `A d${sides} over their Dexterity fails.`,
        words: ["Failed", "Nobody fails"],
      })
    : [];
}

function* checkFooting(leg: Leg, id: string): Procedure {
  const fallen = yield* checkDexterity(leg, id, "Who loses their footing?", HAZARD.id);
  for (const [place, { label, memberId }] of fallen.entries()) {
    const { text } = yield* rollOn(leg, { id: `${id}.fall${place}` }, "maladies", "What malady?", HAZARD.id);
    wound(leg, memberId, Number(/(\d+) damage/.exec(text)?.[1] ?? 0));
    leg.warn("point", `${label}: ${text}`, { rule: HAZARD.id });
    leg.happened(`${label}: ${text}`);
  }
}

export function* meetWildfire(leg: Leg, moment: Moment): Procedure<boolean> {
  const figures = leg.figures(WILDFIRE);
  const isAlight = isInSeason(leg, figures);
  tellOf(leg, moment, isAlight ? "wildfire" : "burn");
  keep(leg, moment, "wildfire", isAlight ? "Wildfire" : "Wildfire: an old burn");
  if (!isAlight) return false;
  changeFindsHere(leg, ({ found }) => {
    for (const find of found) if (find.what === "forage") find.left = 0;
  });
  const caught = yield* checkDexterity(leg, moment.id, "Who is caught by the fire?", WILDFIRE.id);
  for (const [place, { label, memberId }] of caught.entries()) {
    const damage = yield* roll(figures.damage, followUp(moment, `burn${place}`, "How bad a burn?", WILDFIRE.id));
    wound(leg, memberId, damage);
    leg.warn("point", `${label}: burnt, ${damage} damage`, { rule: WILDFIRE.id });
  }
  say(leg, caught.length > 0 ? "fire suffered" : "fire escaped");
  return true;
}
