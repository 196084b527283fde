import { readFileSync } from "node:fs";
import Dexie from "dexie";
import { IDBKeyRange, indexedDB } from "fake-indexeddb";
import { loadRulebook } from "../../src/content/registry";
import { campaignsUnder } from "../../src/content/wilds/campaigns";
import { type Move, prepare, pressBigButton } from "../../src/engine/day/moves";
import { splitParty } from "../../src/engine/party/split";
import { evenTable } from "../../src/engine/tables/table";
import { todayOf } from "../../src/engine/world/world";
import { Database, newId } from "../../src/store/database";
import { OpenCampaign, readCampaign } from "../../src/store/openCampaign";
import { storePicture } from "../../src/store/pictures";
import { shelve, takeDown, type Volume } from "../../src/store/shelf";
import { playOf } from "../engine/table";

// Dexie looks for these once, as it loads, which may be before this file does.
Object.assign(Dexie.dependencies, { indexedDB, IDBKeyRange });

export const PICTURE = readFileSync(new URL("../../public/icon-192.png", import.meta.url));

/** A database as plain JSON, with its layout, so that it can be set up again without the code that made it. */
export async function dumpOf(db: Database) {
  const stores = await Promise.all(
    db.tables.map(async (table) => ({
      name: table.name,
      keyPath: table.schema.primKey.keyPath,
      indexes: table.schema.indexes.map(({ name, keyPath, multi }) => ({ name, keyPath, multiEntry: multi })),
      records: (await table.toArray()).map((record) =>
        record.bytes ? { ...record, bytes: Buffer.from(record.bytes).toString("base64") } : record,
      ),
    })),
  );
  return { version: db.backendDB().version, stores };
}

export async function dumpOfVolumes(...volumes: Volume[]) {
  const db = new Database(newId());
  await shelve(db, volumes);
  return dumpOf(db);
}

export function recordsIn(dump, store: string) {
  return dump.stores.find(({ name }) => name === store).records;
}

/** In the middle of Day 4, with two parties, a picture, a table, a house rule, a note and an undo history. */
export async function campaignOfEverything() {
  const db = new Database(newId());
  const rulebook = await loadRulebook("bx");
  const world = campaignsUnder("bx").sampleCampaign("fixture");
  const [{ id }] = await shelve(db, [{ name: "The Long Road", world, journal: [] }]);
  const campaign = new OpenCampaign(db, await readCampaign(db, id));
  const play = () => playOf(campaign.world.value, rulebook);
  const make = ({ world, closed, notes = [] }: Move) =>
    campaign.commit({ label: "a step", world, written: [...closed, ...notes] });

  const picture = await storePicture(db, id, new Uint8Array(PICTURE).buffer);
  const marks = [0, 20].map((q) => ({ hex: { q, r: 0 }, x: q * 9, y: q * 5.2 }));
  make(
    prepare(play(), (draft) => {
      draft.campaign.picture = { id: picture, marks };
      draft.campaign.houseRules = { "bx.rest": { daysOfTravel: 5 } };
      draft.tables.omens = evenTable("omens", "Omens", [{ text: "Crows" }, { text: "Smoke" }]);
    }),
  );
  const person = world.parties.party.members.find(({ kind }) => kind === "person");
  make(splitParty(campaign.world.value, rulebook, { id: "scouts", name: "Scouts", going: { [person.id]: 1 } }));
  while (todayOf(campaign.world.value) < 4) make(pressBigButton(play()));
  make(pressBigButton(play()));
  campaign.commit({ label: "a note", written: [{ kind: "note", party: "party", day: 2, text: "Owes Zoë a mule" }] });
  await campaign.writer.flush();
  return { db, id, volume: await takeDown(db, id), dump: await dumpOf(db), question: play().now.prompt.question };
}
