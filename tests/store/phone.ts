import { onTestFinished } from "vitest";
import { sampleCampaign } from "../../src/content/expedition/campaigns";
import { loadRulebook } from "../../src/content/registry";
import { pressBigButton } from "../../src/engine/day/moves";
import { todayOf } from "../../src/engine/world/world";
import { Database, newId } from "../../src/store/database";
import { OpenCampaign, readCampaign } from "../../src/store/openCampaign";
import { shelve } from "../../src/store/shelf";
import { playOf } from "../engine/table";

const rulebook = await loadRulebook("expedition");

export function connect(name = newId()) {
  const db = new Database(name);
  onTestFinished(() => db.close());
  return db;
}

/** A launch, or another tab: a new connection that knows only what is stored. */
export async function launch({ db: { name }, id }) {
  const db = connect(name);
  return new OpenCampaign(db, await readCampaign(db, id));
}

export async function relaunch(campaign) {
  await campaign.writer.flush();
  return launch(campaign);
}

export async function startSample(db = connect()) {
  const [{ id }] = await shelve(db, [{ name: "Sample", world: sampleCampaign("seed"), journal: [] }]);
  return launch({ db, id });
}

export function tap(campaign, move = pressBigButton, label = "a tap") {
  const { world, closed } = move(playOf(campaign.world.value, rulebook));
  campaign.commit({ label, world, written: closed });
}

export async function playTo(campaign, day) {
  while (todayOf(campaign.world.value) < day) tap(campaign);
  await campaign.writer.flush();
  return campaign;
}

export function note(text, day = 1) {
  return { kind: "note", party: "party", day, text };
}

export function everythingIn(db) {
  return Promise.all(db.tables.map((table) => table.toArray()));
}
