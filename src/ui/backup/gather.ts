import { makeBackup } from "../../store/backup";
import type { Header } from "../../store/database";
import { readWholeJournal } from "../../store/journal";
import type { OpenCampaign } from "../../store/openCampaign";
import { readPicture } from "../../store/pictures";
import { entriesOf, listCampaigns, takeDown, type Volume } from "../../store/shelf";
import { explain } from "../app/notices";
import { db, session } from "../app/session";

export interface Gathered {
  fileName: string;
  text: string;
  headers: Header[];
  /** What could not be read, and so is not in the file. */
  leftOut: string[];
}

/** From memory, so that steps that could not be stored are saved too. */
async function volumeInPlay(campaign: OpenCampaign, leftOut: string[]): Promise<Volume> {
  await campaign.writer.flush();
  const { name } = campaign.header.value;
  const world = campaign.world.value;
  const journal = await readWholeJournal(campaign).catch(() => {
    leftOut.push(`The stored journal of “${name}” can’t be read, so only its latest entries are in this backup.`);
    return readWholeJournal(campaign, async () => []);
  });
  const picture = await readPicture(db, campaign.id, world.campaign.picture).catch(() => {
    leftOut.push(`The picture of “${name}” can’t be read, and is not in this backup.`);
    return undefined;
  });
  return { name, world, journal: entriesOf(journal), picture };
}

/** The open campaign comes first, since a restore opens the first. */
export async function gatherBackup(takesAll: boolean): Promise<Gathered | null> {
  const open = session.value?.campaign;
  const leftOut: string[] = [];
  const headers = open ? [open.header.value] : [];
  const volumes = open ? [await volumeInPlay(open, leftOut)] : [];
  const others = await (takesAll ? listCampaigns(db) : Promise.resolve([])).catch(() => {
    leftOut.push("Any other campaigns can’t be read, and are not in this backup.");
    return [];
  });
  for (const header of others.filter(({ id, deletedAt }) => id !== open?.id && !deletedAt)) {
    try {
      volumes.push(await takeDown(db, header.id));
      headers.push(header);
    } catch (error) {
      leftOut.push(`“${header.name}” is not in this backup. ${explain(error)}`);
    }
  }
  const [only, second] = volumes;
  if (!only) return null;
  const now = new Date();
  const subject = second ? "campaigns" : only.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  // The Swedish form is year-month-day, in the phone's own time zone.
  const fileName = `daymarch-${subject}-${now.toLocaleDateString("sv")}.txt`.replace(/-+/g, "-");
  return { fileName, text: makeBackup(volumes, now), headers, leftOut };
}
