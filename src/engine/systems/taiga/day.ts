import { endTheDay } from "../../day/ending";
import type { Leg } from "../../day/leg";
import { choose, type Procedure } from "../../day/prompt";
import { hexId } from "../../hex/hex";
import { positionsOf } from "../../parts/lost/bearings";
import type { Course } from "../../parts/march/course";
import { tellCamp } from "../../parts/prose";
import type { Stay } from "../../party/schema";
import { makeWorking } from "../../rules/working";
import { notesIn, type Result as Rolled, withoutNotes } from "../../tables/consult";
import { capitalised } from "../../words/words";
import { askAction, makeFound, WORK } from "./actions";
import { resultNamedBy } from "./biome";
import { cross, reorient, resume, tellSettingOut } from "./crossing";
import { rollHappenstance, rollWhen, rollWhichKind, searchesIn } from "./happenstance";
import { heedFinds } from "./heed";
import { meetMonster } from "./meetings";
import { chanceIn100, changeFindsHere, heal, type Moment } from "./moment";
import { fish, gather, topUpWater, waterToSeek } from "./packs";
import { asSentence, say } from "./prose";
import { followTrail, meet } from "./results";
import { BOG, HAPPENSTANCE, HAVENS, ORIENTATION, type Result, SEARCH } from "./rules";
import { findsHere, foundHere, taigaOf } from "./travel";

export { meetMonster, searchesIn, waterToSeek };

const LONGEST_FIND_NAME: number = 30;

/** The other searches are folded away. */
const USUAL_SEARCHES: string[] = [
  "fresh water",
  "waterway",
  "forage",
  "game",
  "fishing pond",
  "orientation",
  "shelter",
];

const HALVES = [
  { id: "course", name: "morning" },
  { id: "course2", name: "afternoon" },
] as const;

/** Two actions, with the one happenstance falling in either half of the day or at its end. */
export function* playDay(leg: Leg, first: Course): Procedure {
  noteWhereabouts(leg);
  if (first === "rest") {
    say(leg, "rest");
    yield* stayPut(leg, { place: "camp", makesChecks: true });
    return yield* closeTheDay(leg, true);
  }
  let hasHappened = false;
  let course = first;
  let when: Moment["when"] | undefined;
  for (const { id, name } of HALVES) {
    const isQuietMarch = !hasHappened && !(first in WORK) && leg.events.length === 0 && leg.trail.length === 1;
    if (id !== "course")
      course = yield* askAction(leg, id, isQuietMarch && !leg.party.journey.steers ? first : undefined);
    let sought = course === "search" ? yield* askWhatFor(leg, id) : undefined;
    showIfItDiffers(leg);
    let isCancelled = false;
    const mayHappen = !hasHappened && !findsHere(leg.world).isExplored;
    if (mayHappen) when ??= yield* rollWhen(leg, id, name);
    if (mayHappen && when === name) {
      tellSettingOut(leg, course);
      hasHappened = true;
      const outcome = yield* happen(leg, { when: name, course });
      isCancelled = outcome === true;
      if (typeof outcome === "string") [course, sought] = [outcome, undefined];
    }
    if (course === "halt") break;
    const { owed } = taigaOf(leg.world);
    if (owed > 0) {
      leg.remember({ owed: owed - 1 });
      leg.warn("point", `The ${name}’s action is lost to the bog`, { rule: BOG.id });
      say(leg, "wading");
    } else if (!isCancelled) yield* sought ? search(leg, id, sought, name) : act(leg, id, course, name);
    // Taking bearings uses the rest of the day.
    if (course === "reorient") break;
  }
  if (!hasHappened) yield* happen(leg, { when: "evening", course });
  topUpWater(leg);
  yield* closeTheDay(leg, false);
}

function* closeTheDay(leg: Leg, hasRested: boolean): Procedure {
  leg.skip("lost", "No hex left today", ORIENTATION.id);
  leg.skip("encounter", "None from happenstance", HAPPENSTANCE.id);
  tellCamp(leg);
  yield* endTheDay(leg, { hasRested, usesSupplies: true });
}

/** A party that stays put still has its happenstance. */
export function* stayPut(leg: Leg, { place, makesChecks }: Pick<Stay, "place" | "makesChecks">): Procedure {
  leg.remember({ owed: 0 });
  if (makesChecks) yield* happen(leg, { when: "day", course: "rest" });
  leg.skip("encounter", "None from happenstance", HAPPENSTANCE.id);
  if (place !== "camp") return;
  topUpWater(leg);
  if (foundHere(leg.world, "shelter")) heal(leg, leg.figures(HAVENS).shelterHeals, "Rest under shelter");
}

function noteWhereabouts(leg: Leg): void {
  const { at, believed } = positionsOf(leg.world);
  leg.pass(hexId(at), hexId(believed));
}

/** The Course row names both actions, unless they are the same. */
function showIfItDiffers(leg: Leg): void {
  const [first, second] = HALVES.map(({ id }) => leg.lines.find(({ prompt }) => prompt === id));
  if (second) second.isDetail = second.text === first?.text;
}

/** True if it takes the place of the action that was under way, or else the new course that it leads to, if any. */
function* happen(leg: Leg, { when, course }: Pick<Moment, "when" | "course">): Procedure<boolean | Course> {
  if (findsHere(leg.world).isExplored) {
    leg.skip("point", "Explored: no more happenstance here", HAPPENSTANCE.id);
    return false;
  }
  const id = "happenstance";
  const rolled = yield* rollHappenstance(
    leg,
    when === "evening" ? "night" : "day",
    when === "day" ? "They stay put." : `It falls in the ${when}.`,
  );
  const row = forPlayers(leg, rolled);
  if (!row.text) {
    leg.conclude(id, rolled.text || "A blank row");
    return false;
  }
  const { ruledOut, results } = findsHere(leg.world);
  const isExplored = results + 1 >= leg.figures(HAPPENSTANCE).resultsToExplore;
  changeFindsHere(leg, (finds) => Object.assign(finds, { results: results + 1, isExplored }));
  if (isExplored) leg.happened("The hex is explored");
  const result = resultNamedBy(row.text) ?? (row.count ? "monster" : undefined);
  if (result && ruledOut.includes(result)) {
    leg.conclude(id, `Nothing: ${result} is ruled out here`);
    return false;
  }
  leg.conclude(id, row.text);
  if (result) return yield* meetAndHeed(leg, result, { id, when, course, row });
  leg.confide(row.secret);
  leg.tell(row.aloud || asSentence(row.text));
  if (/^(nothing|none)\b/i.test(row.text)) return false;
  const what = row.text.split(/[:,.]/)[0]?.slice(0, LONGEST_FIND_NAME).toLowerCase() || "find";
  changeFindsHere(leg, ({ found }) => found.push({ what, text: row.text, day: leg.day }));
  leg.happened(row.text);
  return false;
}

/** What a damaged table says of itself goes to the referee. */
function forPlayers(leg: Leg, rolled: Rolled): Rolled {
  leg.confide(notesIn(rolled.text));
  return { ...rolled, text: withoutNotes(rolled.text) };
}

function* meetAndHeed(leg: Leg, result: Result, moment: Moment): Procedure<boolean | Course> {
  const known = findsHere(leg.world).found.length;
  const cancels = yield* meet(leg, result, moment);
  if (cancels || leg.isStayDay) return cancels;
  return (yield* heedFinds(leg, moment.id, known)) ?? false;
}

function* act(leg: Leg, id: string, course: Course, when: Moment["when"]): Procedure {
  if (course === "trail") yield* followTrail(leg, { id: `${id}.trail`, when, course, isSought: true });
  else if (course === "fish") yield* fish(leg, id);
  else if (course === "gather") gather(leg);
  else if (course === "reorient") yield* reorient(leg, id);
  else yield* cross(leg, id, course);
}

function* askWhatFor(leg: Leg, id: string): Procedure<Result> {
  const { seeks } = taigaOf(leg.world);
  const searches = searchesIn(leg, positionsOf(leg.world).at).sort((a, b) => b.chance.value - a.chance.value);
  const possible = searches.filter(({ chance }) => chance.value > 0).map(({ what }) => what);
  const water = waterToSeek(leg);
  const suggested =
    [seeks, water, "orientation"].find((what) => what && possible.includes(what)) ?? possible[0] ?? "orientation";
  const sought = yield* choose({
    id: `${id}.for`,
    step: "course",
    label: "Search for",
    question: "What do they search for?",
    rule: SEARCH.id,
    hint: makeFound(leg.world),
    layout: "tiles",
    foldName: "Something else",
    options: searches.map(({ what, chance }) => ({
      value: what,
      label: capitalised(what),
      action: `Search for ${what}`,
      detail: chance.value > 0 && chance.terms.length === 1 ? `${chance.value}%` : makeWorking(chance),
      foldedUnder:
        chance.value === 0 ? "No chance here" : USUAL_SEARCHES.includes(what) ? undefined : "Less often sought",
    })),
    suggested,
    weight: suggested === seeks || suggested === water ? "routine" : "decision",
    isDetail: true,
  });
  leg.remember({ seeks: sought });
  leg.conclude(id, `Search for ${sought}`);
  return sought as Result;
}

function* search(leg: Leg, id: string, what: Result, when: Moment["when"]): Procedure {
  // This half's happenstance may have changed the chance since it was offered.
  const odds = searchesIn(leg, positionsOf(leg.world).at, [what])[0]?.chance;
  const isFound = yield* chanceIn100(odds?.value ?? 0, [`Found: ${what}`, `No ${what} found`], {
    id: `${id}.search`,
    step: "point",
    label: "Search",
    question: `Does the search for ${what} succeed?`,
    working: odds && (odds.terms.length > 1 ? makeWorking(odds) : `${odds.value}% ${odds.terms[0]?.label}`),
    rule: SEARCH.id,
  });
  // A thirsty party looks once a day, and walks on in between.
  if (isFound || !odds?.value || (what === waterToSeek(leg) && taigaOf(leg.world).resumes)) resume(leg);
  if (!isFound) return say(leg, "fruitless");
  leg.happened(`Found: ${what}`);
  const kind = yield* rollWhichKind(leg, `${id}.search`, what);
  const row = kind && forPlayers(leg, kind);
  yield* meetAndHeed(leg, what, { id: `${id}.search`, when, course: "search", isSought: true, row });
}
