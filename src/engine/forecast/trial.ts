import type { Leg } from "../day/leg";
import { afterLeg, interrupted, playOf, usualAnswer } from "../day/moves";
import { legProcedure } from "../day/procedures";
import type { ChoicePrompt, Procedure } from "../day/prompt";
import { type Answerer, FRESH_LEG, openLegOf, replay } from "../day/runner";
import { beforeSettingOut, hasNotSetOut } from "../day/settle";
import { luckOf } from "../dice/luck";
import { isSameHex } from "../hex/hex";
import { realise } from "../parts/lost/lost";
import { naturalWeather } from "../parts/weather/weather";
import { Refusal } from "../refusal";
import type { Rulebook } from "../systems/system";
import type { World } from "../world/schema";
import { courseFor, type Goal, hexToMakeFor, isReached, wantsWater } from "./goal";

export const MOST_DAYS: number = 120;
/** Rain that has already fallen still counts toward mud. */
const DAYS_OF_WEATHER_KEPT: number = 14;
const TRIALS_SHARING_ROUTES: number = 100;

/** One playing of the journey. */
export interface Trial {
  end: "done" | "too long" | "unknown ground" | "no way";
  days: number;
  encounters: number;
  wasLost: boolean;
  /** The ids of the supplies that were not enough on some day. */
  wants: string[];
}

/** Gives a function that plays the journey from where the campaign stands. The same seed gives the same trial. */
export function trialsOf(world: World, rulebook: Rulebook, goal: Goal): (seed: string) => Trial {
  if ("region" in goal !== (rulebook.system.ground === "regions"))
    throw new Refusal(`${rulebook.system.name} travels over ${rulebook.system.ground}, so choose one of those.`);
  const play = playOf(world, rulebook);
  const { now } = play;
  const isNewAim = "hex" in goal && !now.leg.party.astray?.isRealised;
  const aimed = isNewAim ? interrupted(play, { edit: { kind: "destination", hex: goal.hex } }) : openLegOf(world);
  // What was done before setting out is the same in every trial, so it is played only once.
  const settled = hasNotSetOut(now) ? beforeSettingOut(world, rulebook, aimed) : undefined;
  const today = settled ? { ...aimed, interruptions: [] } : aimed;
  const morning = settled?.world ?? world;
  const isTodayOver = now.prompt.kind === "describe";
  const weather = { ...world.weather };
  for (let day = Math.max(1, now.leg.day - DAYS_OF_WEATHER_KEPT); day <= now.leg.day; day++)
    weather[day] ??= naturalWeather(world, day);

  let [known, played] = [morning.known, 0];

  return (seed) => {
    // Trials share the maps and routes that they work out, which hang from this object. A new one lets them go.
    if (played++ % TRIALS_SHARING_ROUTES === 0) known = { ...morning.known };
    const trial: Trial = {
      end: "done",
      days: 0,
      encounters: settled ? 0 : -now.leg.encounters,
      wasLost: false,
      wants: [],
    };
    const luck = luckOf(seed);
    let isBaffled = false;
    let isSeekingWater = false;

    function choiceAt(prompt: ChoicePrompt, leg: Leg): string | undefined {
      const offers = (wanted: string): boolean =>
        prompt.options.some(({ value, barred }) => value === wanted && !barred);
      if (prompt.id === "course" && offers("activity") && wantsWater(leg)) {
        isSeekingWater = true;
        return "activity";
      }
      if (isSeekingWater && prompt.layout === "tiles") {
        isSeekingWater = false;
        return offers("water") ? "water" : "nothing";
      }
      if (prompt.layout === "ending" && prompt.suggested === "fled")
        return prompt.options.find(({ value, barred }) => value !== "fled" && !barred)?.value ?? prompt.suggested;
      if (prompt.layout === "palette") {
        if (world.campaign.grid?.isOnPaper) return giveUp("unknown ground");
        return stopShort(leg);
      }
      if (prompt.layout !== "rose" && !("region" in goal && prompt.id.startsWith("course"))) return prompt.suggested;
      const course = courseFor(goal, prompt, leg);
      if (course) return course;
      if ("region" in goal) return giveUp("no way");
      // In mid-march they only halt, and look for a way again in the morning.
      return prompt.id === "course" ? stopShort(leg, "rest") : "halt";
    }

    /** A dead end tells a lost party that it is lost. For any other, it is the end of the journey. */
    function stopShort(leg: Leg, answer: string = "halt"): string | undefined {
      isBaffled = true;
      const isOnOldCourse = leg.day === now.leg.day && (now.hasBegun || !isNewAim);
      return isOnOldCourse || leg.party.astray || leg.hasStrayed ? answer : giveUp("no way");
    }

    function giveUp(end: Trial["end"]): undefined {
      trial.end = end;
    }

    const answerer: Answerer = (prompt, leg) => {
      trial.wasLost ||= !("region" in goal) && leg.party.astray !== null;
      if (prompt.kind !== "choice") return usualAnswer(prompt, leg);
      const value = choiceAt(prompt, leg);
      return value === undefined ? undefined : { value };
    };

    function begin(leg: Leg): Procedure {
      // A day already begun is played in full, so that every stored answer still fits.
      if (!now.hasBegun || leg.day > now.leg.day) leg.trialLuck = luck;
      const hex = leg.day > now.leg.day && hexToMakeFor(goal, leg);
      if (hex) {
        const { astray, believed, journey } = leg.party;
        // They have come to where the place should be, and it is not there.
        if (astray && (isBaffled || isSameHex(believed.hex, hex))) realise(leg);
        if (!isSameHex(journey.destination, hex) || isBaffled || leg.day === now.leg.day + 1)
          leg.setJourney({ destination: hex, course: leg.party.astray?.isRealised ? "" : "route" });
      }
      isBaffled = false;
      return legProcedure(leg);
    }

    let start: World = { ...morning, known, weather, campaign: { ...world.campaign, seed } };
    for (let open = today; ; open = FRESH_LEG) {
      const { leg, prompt } = replay(start, rulebook, open, answerer, begin);
      trial.days = leg.day - now.leg.day + Number(!isTodayOver);
      trial.encounters += leg.encounters;
      if (trial.days > 0) {
        trial.wasLost ||= leg.hasStrayed;
        for (const { id, daysShort } of leg.party.supplies)
          if (!prompt && daysShort > 0 && !trial.wants.includes(id)) trial.wants.push(id);
      }
      if (isReached(goal, leg)) return { ...trial, end: "done" };
      if (prompt) return trial;
      if (trial.days >= MOST_DAYS) return { ...trial, end: "too long" };
      start = afterLeg(leg);
    }
  };
}
