import type { RollEntry } from "../engine/day/schema";
import { type JournalRow, journalOf, under } from "./database";
import type { OpenCampaign } from "./openCampaign";

/** Reads from the disk, then lays over it the writes that have not reached it yet. */
async function withUnsaved(
  campaign: OpenCampaign,
  read: () => Promise<JournalRow[]>,
  belongs: (row: JournalRow) => boolean,
): Promise<JournalRow[]> {
  const unsaved = [...campaign.writer.waiting];
  const rows = new Map((await read()).map((row) => [row.seq, row]));
  for (const { written, erased } of unsaved) {
    for (const { seq } of erased) rows.delete(seq);
    for (const row of written.filter(belongs)) rows.set(row.seq, row);
  }
  return [...rows.values()].sort((a, b) => a.seq - b.seq);
}

/** A party's entries for these days, in the order written. */
export function readDays(
  campaign: OpenCampaign,
  first: number,
  last: number,
  party: string = campaign.world.peek().campaign.party,
): Promise<JournalRow[]> {
  const { db, id } = campaign;
  return withUnsaved(
    campaign,
    () => db.journal.where("[campaign+party+day]").between([id, party, first], [id, party, last], true, true).toArray(),
    (row) => row.party === party && row.day >= first && row.day <= last,
  );
}

/** The latest free rolls, newest first. */
export async function readRolls(campaign: OpenCampaign, count: number): Promise<RollEntry[]> {
  const { db, id } = campaign;
  const rows = await withUnsaved(
    campaign,
    () =>
      db.journal
        .where("[campaign+seq+total]")
        .between(...under(id))
        .reverse()
        .limit(count)
        .toArray(),
    (row) => row.kind === "roll",
  );
  return rows
    .filter((row) => row.kind === "roll")
    .reverse()
    .slice(0, count);
}

export function readWholeJournal(
  campaign: OpenCampaign,
  stored: () => Promise<JournalRow[]> = () => journalOf(campaign.db, campaign.id).toArray(),
): Promise<JournalRow[]> {
  return withUnsaved(campaign, stored, () => true);
}

/** Every leg on which a party of this campaign passed through a hex, given as "q,r". */
export function readVisits(campaign: OpenCampaign, hex: string): Promise<JournalRow[]> {
  const belongs = (row: JournalRow): boolean =>
    row.campaign === campaign.id && row.kind === "leg" && row.trail.includes(hex);
  return withUnsaved(
    campaign,
    async () => (await campaign.db.journal.where("trail").equals(hex).toArray()).filter(belongs),
    belongs,
  );
}
