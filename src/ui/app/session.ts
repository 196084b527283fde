import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { loadRulebook, openRulebook } from "../../content/registry";
import { type Move, type Play, playOf, prepare, pressBigButton, replayOf } from "../../engine/day/moves";
import { resultsOf, whatChanged } from "../../engine/day/record";
import { openLegOf } from "../../engine/day/runner";
import { Refusal } from "../../engine/refusal";
import type { Rulebook } from "../../engine/systems/system";
import type { Campaign, World } from "../../engine/world/schema";
import { Database, isWholeHeader } from "../../store/database";
import { OpenCampaign, readCampaign } from "../../store/openCampaign";
import { announce, warning, warnOf } from "./notices";
import { usesOwnDice } from "./preferences";
import { route } from "./route";

const AWAY_AFTER: number = 20 * 60 * 60 * 1000;

export const isLongAgo = (time: number): boolean => Date.now() - time > AWAY_AFTER;

/** The rest of the rules, in the moment after launch while they are on their way. */
let loading: Promise<unknown> | undefined;

const rulebooks: Map<string, Rulebook> = new Map();

type Rules = Pick<Campaign, "system" | "parts">;
const keyOf = ({ system, parts }: Rules): string => [system, ...parts].join();

/** Loads rules that the campaign is about to change to. */
export async function fetchRules(rules: Rules): Promise<Rulebook> {
  const rulebook = await loadRulebook(rules.system, rules.parts);
  rulebooks.set(keyOf(rules), rulebook);
  return rulebook;
}

export const db: Database = new Database();

export const session: Signal<{ campaign: OpenCampaign; readonly rulebook: Rulebook } | null> = signal(null);

/** The campaign has not been played since another day, so the Day screen says where things stand. */
export const hasBeenAway: Signal<boolean> = signal(false);

const replayed: ReadonlySignal<Play> = computed(() => {
  if (!session.value) throw new Error("No campaign is open.");
  return playOf(session.value.campaign.world.value, session.value.rulebook, usesOwnDice.value);
});

/** The open campaign, replayed to its open question. */
export function currentPlay(): Play {
  return replayed.value;
}

/** The world with today's results so far. */
export function currentWorld(): World {
  return replayed.value.now.leg.world;
}

export function currentCampaign(): OpenCampaign {
  if (!session.value) throw new Error("No campaign is open.");
  return session.value.campaign;
}

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden page paints no frames.
    setTimeout(resolve, 250);
  });
}

/** False if there is no such campaign. */
export async function openCampaign(id: string): Promise<boolean> {
  const leaving = session.value?.campaign.writer;
  await leaving?.flush();
  if (leaving?.state.value.is === "failed") throw new Refusal("The open campaign has steps that aren’t stored yet.");
  const stored = await readCampaign(db, id);
  if (!stored || typeof stored.header.deletedAt === "number") return false;
  if (!isWholeHeader(stored.header)) throw new Error("The campaign’s label is damaged.");
  const rulebook = await openRulebook(stored.world.campaign.system, stored.world.campaign.parts);
  if (rulebook.loadTheRest && !canShowDay(stored.world, rulebook)) await rulebook.loadTheRest();
  const campaign = new OpenCampaign(db, stored, afterPaint);
  rulebooks.set(keyOf(stored.world.campaign), rulebook);
  // The rules follow the world, so that a change of system and its undo each land in one piece.
  const rules = computed(() => rulebooks.get(keyOf(campaign.world.value.campaign)) as Rulebook);
  batch(() => {
    session.value = {
      campaign,
      get rulebook() {
        return rules.value;
      },
    };
    hasBeenAway.value = isLongAgo(stored.header.playedAt);
  });
  loading =
    rulebook.loadTheRest &&
    afterPaint()
      .then(rulebook.loadTheRest)
      .catch(warnOf)
      .then(() => (loading = undefined));
  void afterPaint().then(() => campaign.readAhead());
  warnIfReplayDiffers(stored.world);
  return true;
}

function canShowDay(world: World, rulebook: Rulebook): boolean {
  try {
    return route.peek().screen === "day" && replayOf(world, rulebook).prompt !== null;
  } catch {
    // Today has already met something that needs the rest of the rules.
    return false;
  }
}

function warnIfReplayDiffers(world: World): void {
  try {
    const difference = whatChanged(openLegOf(world).shown, resultsOf(currentPlay().now.leg.lines));
    if (difference) warning.value = `An update has changed the rules. ${difference}`;
  } catch {
    // The Day screen meets the same fault, and offers to reopen the leg.
  }
}

/** Never while steps are only in memory. */
export async function reloadOnceSaved(reload: () => void = () => location.reload()): Promise<void> {
  const writer = session.value?.campaign.writer;
  await writer?.flush();
  if (writer?.waiting.length) warning.value = "The latest steps aren’t stored yet. Back up before you reload.";
  else reload();
}

/** The big button's move, where that has been worked out ahead of the tap. */
export const foreseen: WeakMap<Play, Move> = new WeakMap();

/** Makes one move, as one step of history. `label` finishes "Undo …". */
export function makeMove(label: string, move: (play: Play) => Move): Move | null {
  if (loading) {
    void loading.then(() => makeMove(label, move));
    return null;
  }
  try {
    const play = currentPlay();
    const made = (move === pressBigButton && foreseen.get(play)) || move(play);
    batch(() => {
      announce(null);
      hasBeenAway.value = false;
      currentCampaign().commit({ label, world: made.world, written: [...made.closed, ...(made.notes ?? [])] });
    });
    return made;
  } catch (error) {
    warnOf(error);
    return null;
  }
}

/** Changes the map, a table or a rule, and names any of today's results that changed with it. */
export function changeWorld(label: string, recipe: (world: World) => void, rulebook?: Rulebook): boolean {
  const before = resultsOf(currentPlay().now.leg.lines);
  const made = makeMove(label, (play) => prepare({ world: play.world, rulebook: rulebook ?? play.rulebook }, recipe));
  const difference = made && whatChanged(before, openLegOf(made.world).shown);
  if (difference) warning.value = difference;
  return made !== null;
}

/** Switches a part on or off, along with any other change to the world. */
export async function switchPart(part: string, isOn: boolean, recipe?: (world: World) => void): Promise<void> {
  const { system, parts: old } = currentPlay().world.campaign;
  const parts = [...old.filter((each) => each !== part), ...(isOn ? [part] : [])];
  const rulebook = await fetchRules({ system, parts });
  const switchIt = (world: World): void => {
    world.campaign.parts = parts;
    recipe?.(world);
  };
  changeWorld(`switching ${part} ${isOn ? "on" : "off"}`, switchIt, rulebook);
}

async function travelInHistory(way: "undo" | "redo"): Promise<string | null> {
  if (loading) await loading;
  return currentCampaign()[way](({ campaign }) => (rulebooks.has(keyOf(campaign)) ? undefined : fetchRules(campaign)));
}

export async function undo(): Promise<void> {
  const label = await travelInHistory("undo").catch(warnOf);
  if (label) announce(`Undid ${label}`);
}

export async function redo(): Promise<void> {
  const label = await travelInHistory("redo").catch(warnOf);
  if (label) announce(`Redid ${label}`);
}
