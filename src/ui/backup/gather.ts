import { fileNameFor } from "../../pwa/saveFile";
import { makeBackup } from "../../store/backup";
import type { Header } from "../../store/database";
import { readWholeJournal } from "../../store/journal";
import type { OpenCampaign } from "../../store/openCampaign";
import { readPicture } from "../../store/pictures";
import { entriesOf, listCampaigns, type OnProgress, readJournal, takeDown, type Volume } from "../../store/shelf";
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
async function volumeInPlay(campaign: OpenCampaign, leftOut: string[], onProgress: OnProgress): Promise<Volume> {
  const { name } = campaign.header.value;
  const world = campaign.world.value;
  const journal = await readWholeJournal(campaign, () => readJournal(db, campaign.id, onProgress)).catch(() => {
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
export async function gatherBackup(takesAll: boolean, onProgress: OnProgress): Promise<Gathered | null> {
  const open = session.value?.campaign;
  await open?.writer.flush();
  const leftOut: string[] = [];
  const others = await (takesAll ? listCampaigns(db) : Promise.resolve([])).catch(() => {
    leftOut.push("Any other campaigns can’t be read, and are not in this backup.");
    return [];
  });
  const rest = others.filter(({ id, deletedAt }) => id !== open?.id && !deletedAt);
  const headers: Header[] = open ? [open.header.value] : [];
  const volumes: Volume[] = [];
  const onPart: OnProgress = (done) => onProgress((volumes.length + done) / (rest.length + (open ? 1 : 0)));
  if (open) volumes.push(await volumeInPlay(open, leftOut, onPart));
  for (const header of rest) {
    try {
      volumes.push(await takeDown(db, header.id, onPart));
      headers.push(header);
    } catch (error) {
      leftOut.push(`“${header.name}” is not in this backup. ${explain(error)}`);
    }
  }
  const [only, second] = volumes;
  if (!only) return null;
  const now = new Date();
  const fileName = `${fileNameFor(second ? "campaigns" : only.name)}.txt`;
  return { fileName, text: makeBackup(volumes, now), headers, leftOut };
}
