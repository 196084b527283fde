import { effect, type Signal, signal } from "@preact/signals";
import Dexie from "dexie";
import { Refusal } from "../../engine/refusal";
import { FORMAT } from "../../store/database";
import { readPicture } from "../../store/pictures";
import { makeRows } from "../../store/rows";
import { causeOf } from "../../store/writer";
import { warnOf } from "./notices";
import { lastPlayed } from "./preferences";
import { db, session } from "./session";

/** Why the browser can store nothing at all. */
export const noStorage: Signal<string | null> = signal(null);

/** A campaign that won't open, or holds a damaged record. */
export const damagedCampaign: Signal<{ id: string; name: string } | null> = signal(null);

/** The screen gets a turn after this many milliseconds of checking. */
const LONGEST_TURN: number = 4;

/** Call it before anything that closes the open campaign, which would take with it the steps that are only in memory. */
export async function refuseIfUnstored(): Promise<void> {
  const campaign = session.value?.campaign;
  await campaign?.writer.flush();
  if (campaign?.writer.state.value.is === "failed")
    throw new Refusal(`Not until the latest steps of “${campaign.header.value.name}” are stored. Nothing was changed.`);
}

/** Puts an error of storage in the referee's words, and leaves any other as it is. */
export function inPlainWords(error: unknown): unknown {
  return error instanceof Dexie.DexieError ? new Refusal(`Nothing was changed. ${causeOf(error)}`) : error;
}

// Closing the tab, or pulling it down to refresh, would lose the steps that are only in memory.
effect(() => {
  if (session.value?.campaign.writer.state.value.is !== "failed") return;
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  return () => removeEventListener("beforeunload", askFirst);
});

/** Tells a browser with no storage from one campaign that won't open. */
export async function explainFailedLaunch(error: unknown): Promise<void> {
  // That has a banner of its own.
  if (db.rival.value) return;
  if (error instanceof Refusal) warnOf(error);
  try {
    await db.open();
  } catch (cause) {
    const isNewer = (cause as Error).name === "VersionError";
    noStorage.value = isNewer
      ? "These campaigns were saved by a newer Daymarch. Update the app to open them. Nothing was changed."
      : `This browser gives Daymarch no storage, so no campaign can be started or opened. Allow site data, or leave private browsing, and reload. ${(cause as Error).name === "MissingAPIError" ? "" : causeOf(cause)}`;
    return;
  }
  const { listCampaigns } = await import("../../store/shelf");
  const kept = (await listCampaigns(db)).filter(({ deletedAt }) => !deletedAt);
  const header = kept.find(({ id }) => id === lastPlayed.value?.id) ?? kept[0];
  if (!header || header.format > FORMAT) return;
  const { examine } = await import("../../store/repair");
  if ((await examine(db, header.id)).length > 0) damagedCampaign.value = header;
  else warnOf(error);
}

/** Finds damage before play meets it, and reads the picture while it can be, for a backup from memory. */
export async function lookOver(): Promise<void> {
  const campaign = session.value?.campaign;
  if (!campaign) return;
  const world = campaign.world.value;
  const { isSound } = await import("../../store/damage");
  let turnBegan = performance.now();
  for (const row of makeRows(world)) {
    if (session.value?.campaign !== campaign) return;
    if (!isSound(row)) damagedCampaign.value = campaign.header.value;
    if (performance.now() - turnBegan < LONGEST_TURN) continue;
    await new Promise((resolve) => setTimeout(resolve, 20));
    turnBegan = performance.now();
  }
  await readPicture(db, campaign.id, world.campaign.picture);
}
