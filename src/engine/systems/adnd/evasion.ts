import { DAYS_A_MOON, daysSinceFullMoon, moonLength } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { choose, type Procedure, toggle } from "../../day/prompt";
import { askHowItEnds, ENDING_OPTIONS, type Meeting, onCard, sideWithSurprise } from "../../parts/encounters/encounter";
import { rollEvasion } from "../../parts/encounters/evading";
import { positionsOf } from "../../parts/lost/bearings";
import {
  askWhoIsFaster,
  beCaught,
  type Faster,
  fleeAHex,
  getAway,
  oddsBySurprise,
  percentile,
} from "../../parts/march/chase";
import { terrainAt } from "../../parts/march/meeting";
import { headCount } from "../../party/supplies";
import { plus, type Working, workOut } from "../../rules/working";
import { capitalised } from "../../words/words";
import { EVASION, GROUNDS, LIGHTS, NUMBERS, type Period, SPEEDS } from "./rules";
import { adndOf } from "./state";
import { groundOf, travel } from "./travel";

type Light = keyof typeof LIGHTS.figures;

export interface Odds {
  faster: Faster;
  light: Light;
}

function usualLight(leg: Leg, period: Period): Light {
  if (period === "morning" || period === "noon") return "daylight";
  if (period === "evening") return "twilight";
  const { calendar } = leg.world.campaign;
  const [age, days] = [daysSinceFullMoon(calendar, leg.day), moonLength(calendar)];
  const brightNights = (leg.figures(EVASION).moonDays * days) / DAYS_A_MOON;
  return Math.min(age, days - age) <= brightNights ? "bright moon" : "starlight";
}

export function* askOdds(leg: Leg, meeting: Meeting, period: Period): Procedure<Odds> {
  const faster = yield* askWhoIsFaster(meeting, leg.figures(SPEEDS)[adndOf(leg.world).mount]);
  const light = yield* choose({
    id: `${meeting.id}.light`,
    step: "encounter",
    group: meeting.id,
    label: "Light",
    question: "What is the light?",
    rule: LIGHTS.id,
    options: (Object.keys(LIGHTS.figures) as Light[]).map((value) => ({ value, label: capitalised(value) })),
    suggested: usualLight(leg, period),
    weight: "setting",
  });
  return { faster, light };
}

export function evasionChance(leg: Leg, { foe, surprise }: Meeting, { faster, light }: Odds): Working {
  const bySurprise = oddsBySurprise(surprise);
  if (bySurprise) return bySurprise;
  const figures = leg.figures(EVASION);
  const by = leg.figures(NUMBERS);
  const ground = groundOf(terrainAt(leg.world, positionsOf(leg.world).at));
  const people = headCount(leg.party.members, "person");
  return workOut(
    "%",
    plus(figures.base, "base"),
    faster === "party" && plus(figures.faster, "faster"),
    faster === "pursuers" && plus(figures.slower, "slower"),
    plus(leg.figures(GROUNDS[ground]).evasion, ground),
    plus(
      people > by.hugeOver ? by.huge : people >= by.largeFrom ? by.large : people < by.smallUnder ? by.small : 0,
      `for ${people} pursued`,
    ),
    plus(foe.number > by.manyOver ? by.many : foe.number < by.fewUnder ? by.few : 0, `for ${foe.number} pursuing`),
    plus(leg.figures(LIGHTS)[light], light),
  );
}

function* givesChase(leg: Leg, { id, foe, reaction }: Meeting, isShy: boolean): Procedure<boolean> {
  if (foe.wits !== "dim") {
    return yield* toggle(
      { id: `${id}.chases`, step: "encounter", group: id, label: "They give chase", rule: EVASION.id },
      reaction.mood !== "friendly" && !isShy,
    );
  }
  const { outnumbering, even, outnumbered } = leg.figures(EVASION);
  const people = headCount(leg.party.members, "person");
  const percent = foe.number > people ? outnumbering : foe.number === people ? even : outnumbered;
  return yield* percentile(
    id,
    "chase",
    "Chase",
    "Do they give chase?",
    percent,
    ["They give chase", "They let them go"],
    EVASION.id,
  );
}

export function* evade(leg: Leg, meeting: Meeting, odds: Odds, isShy: boolean): Procedure {
  const { id } = meeting;
  if (sideWithSurprise(meeting.surprise) === "party" || !(yield* givesChase(leg, meeting, isShy)))
    return getAway(leg, EVASION.id);

  for (let hour = 1; ; hour++) {
    const working = evasionChance(leg, meeting, odds);
    if (working.value <= 0) return yield* beCaught(leg, meeting, EVASION.id, working);
    const question = hour === 1 ? "Do they evade?" : `Hour ${hour}: do they evade?`;
    const asking = onCard(id, hour === 1 ? "evade" : `evade${hour}`, `Hour ${hour}`, question);
    if (yield* rollEvasion(leg.figures(EVASION).die, working, asking, EVASION.id)) {
      return getAway(leg, EVASION.id, working);
    }
    // One hex is as far as a chase of a few hours goes.
    if (hour === 1 && !(yield* fleeAHex(leg, travel, id, "flees", EVASION.id)))
      return yield* beCaught(leg, meeting, EVASION.id);
    const options = [{ value: "fled", label: "Run on", action: "They run on" }, ...ENDING_OPTIONS.slice(0, 2)];
    const next = yield* askHowItEnds(meeting, {
      options,
      suggested: "fled",
      part: `after${hour}`,
      question: "Still pursued. What now?",
    });
    if (next !== "fled") return;
  }
}
