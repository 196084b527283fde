import type { Entry } from "../engine/day/schema";
import type { World } from "../engine/world/schema";
import { todayOf } from "../engine/world/world";
import { type Database, FORMAT, type Header, historyOf, type JournalRow, journalOf, newId, rowsOf } from "./database";
import { readCampaign } from "./openCampaign";
import { picturesOf, readPicture } from "./pictures";
import { makeRows } from "./rows";

// The campaigns on this phone, each handled whole.

export const DAYS_TO_BRING_BACK: number = 30;
export const MILLISECONDS_A_DAY: number = 24 * 60 * 60 * 1000;

/** A whole campaign, without its undo history. */
export interface Volume {
  name: string;
  world: World;
  journal: Entry[];
  /** The bytes of the picture that the world names. */
  picture?: ArrayBuffer;
  /** The backup that it comes from. */
  backedUp?: Header["backedUp"];
  /** Storage couldn't be read, so the journal is only what was in memory. */
  lacksJournal?: boolean;
}

/** Told the share of a long job that is done. */
export type OnProgress = (done: number) => void;

/** Journal entries read or stored between two reports of progress. */
const BATCH: number = 250;

/** A header that can be listed, however damaged. No damage may pass for a deletion. */
export function readable(header: Header): Header {
  const { name, system, day, playedAt, deletedAt, backedUp } = header;
  return {
    ...header,
    format: Number(header.format) || FORMAT,
    name: typeof name === "string" ? name : "Unnamed campaign",
    system: String(system),
    day: Number(day) || 1,
    playedAt: Number(playedAt) || 0,
    deletedAt: typeof deletedAt === "number" ? deletedAt : undefined,
    backedUp: backedUp?.at ? backedUp : undefined,
  };
}

/** Most recently played first, with the deleted ones among them. */
export async function listCampaigns(db: Database): Promise<Header[]> {
  return (await db.campaigns.toArray()).map(readable).sort((a, b) => b.playedAt - a.playedAt);
}

/** Adds all of the campaigns or none, each under an id and a name of its own. Nothing is overwritten. */
export function shelve(db: Database, volumes: readonly Volume[], onProgress?: OnProgress): Promise<Header[]> {
  return db.transaction("rw", [db.campaigns, db.rows, db.journal, db.pictures], async () => {
    const names = new Set((await db.campaigns.toArray()).filter((each) => !each.deletedAt).map((each) => each.name));
    const headers: Header[] = [];
    for (const { name: wanted, world, journal, picture, backedUp } of volumes) {
      let name = wanted;
      for (let copy = 2; names.has(name); copy++) name = `${wanted.replace(/ \(\d+\)$/, "")} (${copy})`;
      names.add(name);
      const campaign = newId();
      const header: Header = {
        id: campaign,
        format: FORMAT,
        name,
        revision: 0,
        system: world.campaign.system,
        day: todayOf(world),
        playedAt: Date.now(),
        nextSeq: journal.length + 1,
        history: { oldest: 0, done: 0, newest: 0 },
        ...(backedUp && { backedUp }),
      };
      let storing: Promise<unknown> = Promise.all([
        db.campaigns.add(header),
        db.rows.bulkAdd(makeRows(world).map((row) => ({ ...row, campaign }))),
        picture &&
          world.campaign.picture &&
          db.pictures.add({ campaign, id: world.campaign.picture.id, bytes: picture }),
      ]);
      for (let first = 0; first < journal.length; first += BATCH) {
        const batch = journal.slice(first, first + BATCH);
        // The next batch is sent before the last is waited for, so that the disk is never idle.
        const last = storing;
        storing = db.journal.bulkAdd(batch.map((entry, index) => ({ ...entry, campaign, seq: first + index + 1 })));
        // A failure aborts the whole transaction, and is reported by whichever batch is waited for first.
        storing.catch(() => {});
        await last;
        onProgress?.((headers.length + first / journal.length) / volumes.length);
      }
      await storing;
      headers.push(header);
    }
    return headers;
  });
}

export function entriesOf(rows: readonly JournalRow[]): Entry[] {
  return rows.map(({ campaign, seq, ...entry }) => entry);
}

export function readJournal(db: Database, id: string, onProgress?: OnProgress): Promise<JournalRow[]> {
  return db.transaction("r", db.journal, async () => {
    const [, last = 0] = ((await journalOf(db, id).lastKey()) ?? []) as [string?, number?];
    const batches = Array.from({ length: Math.ceil(last / BATCH) }, async (_, place) => {
      const first = place * BATCH + 1;
      const rows = await db.journal
        .where(":id")
        .between([id, first], [id, first + BATCH])
        .toArray();
      onProgress?.(first / last);
      return rows;
    });
    return (await Promise.all(batches)).flat();
  });
}

export function takeDown(db: Database, id: string, onProgress?: OnProgress): Promise<Volume> {
  return db.transaction("r", [db.campaigns, db.rows, db.journal, db.pictures], async () => {
    const [stored, journal] = await Promise.all([readCampaign(db, id), readJournal(db, id, onProgress)]);
    if (!stored) throw new Error("That campaign is no longer on this phone.");
    const picture = await readPicture(db, id, stored.world.campaign?.picture);
    return { name: readable(stored.header).name, world: stored.world, journal: entriesOf(journal), picture };
  });
}

export async function copyCampaign(db: Database, id: string): Promise<void> {
  const volume = await takeDown(db, id);
  await shelve(db, [{ ...volume, name: `${volume.name} (copy)` }]);
}

/** Changes the parts of a header that play never touches. */
export async function relabel(
  db: Database,
  id: string,
  change: Partial<Pick<Header, "name" | "backedUp" | "deletedAt">>,
): Promise<void> {
  await db.campaigns.update(id, change);
}

export function eraseForGood(db: Database, id: string): Promise<void> {
  return db.transaction("rw", [db.campaigns, db.rows, db.journal, db.history, db.pictures], async () => {
    await Promise.all([
      db.campaigns.delete(id),
      rowsOf(db, id).delete(),
      journalOf(db, id).delete(),
      historyOf(db, id).delete(),
      picturesOf(db, id).delete(),
    ]);
  });
}

/** The last moment at which a deleted campaign can be brought back. */
export function keptUntil({ deletedAt }: Header): number {
  return deletedAt ? deletedAt + DAYS_TO_BRING_BACK * MILLISECONDS_A_DAY : Infinity;
}

export async function eraseLongDeleted(db: Database, now: number): Promise<void> {
  for (const header of await listCampaigns(db)) {
    if (header.format <= FORMAT && now > keptUntil(header)) await eraseForGood(db, header.id);
  }
}
