import type { Leg } from "../../day/leg";
import { chance, choose, type Option, type Procedure, rollAmong } from "../../day/prompt";
import { nameOf } from "../../party/party";
import type { Member } from "../../party/schema";
import { headCount } from "../../party/supplies";
import { bandedOn } from "../../rules/bands";
import { makeWorking, type Working } from "../../rules/working";
import { capitalised, counted, listed, rounded } from "../../words/words";
import type { World } from "../../world/schema";
import { peopleOf } from "../weather/exposure";
import { addToPacks, BUSHCRAFT_PART, bushcraftOf, knownHere, learnHere, missingOf } from "./country";
import { findWater, fishAnHour, fishingWater, forage, hunt } from "./provisions";
import { FISHING, FOODSTUFF, FORAGING, HUNTING, MISHAPS, SURVEY, WATER } from "./rules";
import { percentSurveyed, surveyAnHour, surveyRate } from "./survey";

export type Task = "water" | "fish" | "forage" | "hunt" | "survey" | "search";

/** What the system in play lends to bushcraft. */
export interface Host {
  /** Spends an hour, with whatever that brings. False if the work is broken off. */
  passAnHour(): Procedure<boolean>;
  /** Names what has begun to stalk the party. */
  rollStalker(id: string): Procedure<string>;
}

export interface Shift {
  /** Null for each task's usual length. */
  hours: number | null;
  surveyGroups: number;
}

interface Crew {
  task: Task;
  members: Member[];
  hoursLeft: number;
  fish: number;
  hasWater?: boolean;
}

const TASK_NAMES: Record<Task, string> = {
  water: "Find water",
  fish: "Fish",
  forage: "Forage",
  hunt: "Hunt",
  survey: "Survey",
  search: "Search",
};

/** Those who aren't missing. If nobody else is left, the missing are the party. */
function presentOf(world: World): Member[] {
  const missing = missingOf(world);
  const present = peopleOf(world)
    .map((member) => ({ ...member, count: member.count - missing.filter(({ id }) => id === member.id).length }))
    .filter(({ count }) => count > 0);
  return present.length > 0 ? present : peopleOf(world);
}

function tasksOf(world: World): Task[] {
  return (Object.keys(TASK_NAMES) as Task[]).filter((task) => task !== "search" || missingOf(world).length > 0);
}

function usualHours(leg: Leg, task: Task): number {
  return {
    water: 4,
    fish: 2,
    forage: leg.figures(FORAGING).hours,
    hunt: leg.figures(HUNTING).hours,
    survey: 2,
    search: 4,
  }[task];
}

/** A party that splits up may be out as long as the longest task. */
export function hoursOf(leg: Leg, choice: Task | "split", hours: Shift["hours"]): number {
  return (
    hours ?? Math.max(...(choice === "split" ? tasksOf(leg.world) : [choice]).map((task) => usualHours(leg, task)))
  );
}

function numbers(id: string, group: string, label: string, first: Option, rest: number[]): Procedure<string> {
  const options = [first, ...rest.map((number) => ({ value: `${number}`, label: `${number}` }))];
  return choose({
    id,
    group,
    step: "course",
    label,
    question: label,
    rule: MISHAPS.id,
    options,
    suggested: first.value,
    weight: "setting",
    isDetail: true,
  });
}

/** The settings for the card on which the work is chosen. */
export function* askShift(leg: Leg, id: string): Procedure<Shift> {
  const hours = yield* numbers(`${id}.hours`, id, "Hours", { value: "usual", label: "Usual" }, [1, 2, 3, 4, 6, 8, 12]);
  const groups = [2, 3, 4, 5, 6].filter((count) => count <= headCount(leg.party.members, "person"));
  const surveyGroups = Number(yield* numbers(`${id}.groups`, id, "Survey groups", { value: "1", label: "1" }, groups));
  return { hours: Number(hours) || null, surveyGroups };
}

/** `costOf` says what so many hours of work would cost the party. */
export function taskOptions(leg: Leg, { hours, surveyGroups }: Shift, costOf?: (hours: number) => string): Option[] {
  const { world, party } = leg;
  const rate = surveyRate(world, party.minutes, surveyGroups);
  const water = fishingWater(world);
  const more: Record<Task, Partial<Option>> = {
    water: { detail: "until found" },
    fish: water
      ? { detail: water }
      : { barred: "There is nothing here to fish in, unless they find a stream or a stocked pond." },
    forage: {},
    hunt: {},
    survey: {
      detail: `${percentSurveyed(world)}% done, ${rate.value > 0 ? `${rounded(rate.value)}% an hour` : rate.terms[0]?.label}`,
      working: makeWorking(rate),
    },
    search: { detail: "until the missing are found" },
  };
  const tasks = tasksOf(world).map((task) => ({
    ...more[task],
    value: task,
    label: TASK_NAMES[task],
    detail: [`${hoursOf(leg, task, hours)} h`, more[task].detail, costOf?.(hoursOf(leg, task, hours))]
      .filter(Boolean)
      .join(", "),
  }));
  return presentOf(world).length > 1
    ? [
        ...tasks,
        {
          value: "split",
          label: "Split up",
          detail: ["Each to a task", costOf?.(hoursOf(leg, "split", hours))].filter(Boolean).join(", "),
        },
      ]
    : tasks;
}

export function isWork(choice: string): choice is Task | "split" {
  return choice === "split" || choice in TASK_NAMES;
}

function* askWhoDoesWhat(leg: Leg, id: string): Procedure<Map<Task, Member[]>> {
  const tasks = tasksOf(leg.world).filter((task) => task !== "fish" || fishingWater(leg.world));
  const options = [
    ...tasks.map((value) => ({ value, label: TASK_NAMES[value] })),
    { value: "none", label: "Keep camp" },
  ];
  const crews = new Map<Task, Member[]>();
  for (const member of presentOf(leg.world)) {
    const label = nameOf(member);
    const task = yield* choose({
      id: `${id}.${member.id}`,
      group: id,
      step: "course",
      label,
      question: `What does ${label} do?`,
      rule: MISHAPS.id,
      options,
      suggested: "forage",
      weight: "setting",
    });
    if (task !== "none") crews.set(task as Task, [...(crews.get(task as Task) ?? []), member]);
  }
  const go = { value: "go", label: "Set to work" };
  yield* choose({
    id,
    group: id,
    step: "course",
    label: "Split up",
    question: "Who does what?",
    rule: MISHAPS.id,
    options: [go],
    suggested: "go",
    weight: "decision",
    isDetail: true,
  });
  return crews;
}

/** Hour by hour, each crew at its own task. */
export function* work(leg: Leg, host: Host, id: string, choice: Task | "split", shift: Shift): Procedure {
  const tasks =
    choice === "split" ? yield* askWhoDoesWhat(leg, `${id}.split`) : new Map([[choice, presentOf(leg.world)]]);
  const longest = Math.max(...[...tasks.keys()].map((task) => usualHours(leg, task)));
  const crews = [...tasks].map(
    ([task, members]): Crew => ({ task, members, hoursLeft: shift.hours ?? longest, fish: 0 }),
  );

  if (!leg.figures(MISHAPS).hoursAddUp) leg.remember({ hoursSinceMishap: 0 }, BUSHCRAFT_PART);
  for (let count = 1; ; count++) {
    for (const crew of crews)
      crew.members = presentOf(leg.world).filter(({ id }) => tasks.get(crew.task)?.some((each) => each.id === id));
    const atWork = crews.filter(({ hoursLeft, members }) => hoursLeft > 0 && members.length > 0);
    if (atWork.length === 0) break;
    const began = leg.party.minutes;
    if (!(yield* host.passAnHour())) break;
    const hour = `${id}.hour${count}`;
    for (const crew of atWork)
      yield* workAnHour(
        leg,
        `${hour}.${crew.task}`,
        crew,
        surveyRate(leg.world, began, Math.min(shift.surveyGroups, headCount(crew.members))),
      );
    const hoursSinceMishap = (bushcraftOf(leg.world).hoursSinceMishap + 1) % leg.figures(MISHAPS).everyHours;
    leg.remember({ hoursSinceMishap }, BUSHCRAFT_PART);
    if (hoursSinceMishap === 0)
      for (const crew of atWork) yield* rollMishap(leg, host, `${hour}.${crew.task}.mishap`, crew);
  }
  for (const crew of crews) sumUp(leg, crew);
}

function* workAnHour(leg: Leg, id: string, crew: Crew, rate: Working): Procedure {
  const { task, members } = crew;
  crew.hoursLeft--;
  if (task === "search") {
    if (yield* searchAnHour(leg, id)) crew.hoursLeft = 0;
    return;
  }
  if (task === "water") {
    crew.hasWater = yield* findWater(leg, id);
    if (crew.hasWater) crew.hoursLeft = 0;
    return;
  }
  if (task === "fish") {
    const lines = Math.min(leg.figures(FISHING).lines, headCount(members));
    for (let line = 1; line <= lines; line++) {
      const rations = (yield* fishAnHour(leg, line === 1 ? id : `${id}${line}`)) * leg.figures(FOODSTUFF).rations;
      crew.fish += rations;
      addToPacks(leg, "food", rations);
    }
    return;
  }
  const hours = knownHere(leg.world)[task] + 1;
  learnHere(leg, { [task]: hours });
  if (task === "hunt" && hours % leg.figures(HUNTING).hours === 0) yield* hunt(leg, id);
  if (task === "survey") {
    yield* surveyAnHour(leg, id, rate);
    if (hours % leg.figures(SURVEY).waterEveryHours === 0) crew.hasWater ||= yield* findWater(leg, `${id}.water`);
  }
  if (task !== "hunt" && hours % leg.figures(FORAGING).hours === 0)
    yield* forage(leg, `${id}.forage`, headCount(members));
}

/** True once nobody is missing. */
function* searchAnHour(leg: Leg, id: string): Procedure<boolean> {
  const [sought, ...others] = missingOf(leg.world);
  if (!sought) return true;
  const asking = {
    id,
    step: "point",
    label: "Search",
    question: "Do they find the missing?",
    rule: MISHAPS.id,
    isDetail: true,
  } as const;
  const { searchSides, foundUpTo } = leg.figures(MISHAPS);
  if (!(yield* chance(searchSides, foundUpTo, ["Found", "No sign"], asking))) return false;
  setMissing(leg, others);
  leg.report("point", `Found: ${sought.count > 1 ? "one of " : ""}${nameOf(sought)}`, { rule: MISHAPS.id });
  leg.tell("At last, one of your shouts is answered.");
  return others.length === 0;
}

function setMissing(leg: Leg, members: Member[]): void {
  leg.remember({ missing: members.map(({ id }) => id).join("\n") }, BUSHCRAFT_PART);
}

function sumUp(leg: Leg, { task, fish, hasWater }: Crew): void {
  if (task === "fish") {
    leg.report("point", `Fishing: ${counted(fish, "ration")}`, { rule: FISHING.id });
    leg.tell(fish > 0 ? `The catch comes to ${counted(fish, "ration")}.` : "Nothing bites.");
  } else if (task === "survey") {
    leg.report("point", `Surveyed: ${percentSurveyed(leg.world)}% of this hex`, { rule: SURVEY.id });
    leg.tell("You quarter the ground, and add it to your notes.");
  } else if (task === "search") {
    if (missingOf(leg.world).length > 0)
      leg.report("point", "The search ends with someone still missing", { rule: MISHAPS.id });
  } else if (task === "water") {
    if (hasWater) return;
    leg.report("point", "No water found", { rule: WATER.id });
    leg.tell("You try every hollow for water, and find none.");
  } else {
    const rule = task === "hunt" ? HUNTING : FORAGING;
    const { hours } = leg.figures<{ hours: number }>(rule);
    const done = knownHere(leg.world)[task] % hours;
    if (done > 0)
      leg.report("point", `${capitalised(task)}: ${done} of ${hours} hours toward the next roll`, { rule: rule.id });
  }
}

const MISHAP_OUTCOMES = [
  { from: 1, to: 1, text: "Separated" },
  { from: 2, to: 2, text: "Stalked" },
  { from: 3, to: 6, text: "No mishap" },
];

function* rollMishap(leg: Leg, host: Host, id: string, { members }: Crew): Procedure {
  const asking = { step: "point", rule: MISHAPS.id, secret: true, follows: true } as const;
  const { sides, separatedUpTo, stalkedUpTo } = leg.figures(MISHAPS);
  const table = bandedOn(MISHAP_OUTCOMES, { dice: `d${sides}`, Separated: separatedUpTo, Stalked: stalkedUpTo });
  const { text } = yield* rollAmong(...table, {
    ...asking,
    id,
    label: "Mishap",
    question: "Is there a mishap?",
  });
  if (text === "Stalked") {
    const stalker = yield* host.rollStalker(`${id}.stalker`);
    leg.remember({ stalker }, BUSHCRAFT_PART);
    leg.confide(`Now stalking ${listed(members.map(nameOf))}: ${stalker.toLowerCase()}. It strikes when you say so.`);
  } else if (text === "Separated") {
    const who = yield* rollWho(`${id}.who`, members, "Who is separated?", MISHAPS.id);
    const missing = missingOf(leg.world);
    if (missing.length < headCount(leg.party.members, "person")) setMissing(leg, [...missing, who]);
    leg.warn("point", `Separated and lost: ${who.count > 1 ? "one of " : ""}${nameOf(who)}`, { rule: MISHAPS.id });
    leg.tell(`When you count heads, ${who.count > 1 ? "one of you" : nameOf(who)} is missing.`);
  } else return;
  leg.happened(`Mishap: ${text.toLowerCase()}`);
}

/** One person at random, each as likely as the next. */
export function* rollWho(id: string, members: Member[], question: string, rule: string): Procedure<Member> {
  let heads = 0;
  const outcomes = members.map((member) => {
    heads += member.count;
    return { from: heads - member.count + 1, to: heads, text: nameOf(member), member };
  });
  if (members.length === 1) return members[0] as Member;
  return (yield* rollAmong(`d${Math.min(heads, 10_000)}`, outcomes, {
    id,
    step: "point",
    label: "Who",
    question,
    rule,
    follows: true,
    isFlavour: true,
  })).member;
}
