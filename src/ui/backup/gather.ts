import { fileNameFor } from "../../pwa/saveFile";
import { makeBackup } from "../../store/backup";
import type { Header } from "../../store/database";
import { readWholeJournal } from "../../store/journal";
import type { OpenCampaign } from "../../store/openCampaign";
import { readPicture, recallPicture } from "../../store/pictures";
import { entriesOf, listCampaigns, type OnProgress, readJournal, takeDown, type Volume } from "../../store/shelf";
import { STALLED } from "../../store/writer";
import { explain } from "../app/notices";
import { db, session } from "../app/session";

export interface Gathered {
  /** None if there is no campaign that can be read. */
  file?: { name: string; text: string };
  headers: Header[];
  /** The campaign that is in the file only in part, and so still needs a backup. */
  partial?: string;
  /** What could not be read, and so is not in the file. */
  leftOut: string[];
}

/** Storage that has stopped answering would keep a read waiting for ever. */
function unlessStalled<Read>(read: () => Promise<Read>): Promise<Read> {
  return isStalled() ? Promise.reject(new Error("Stalled")) : read();
}

function isStalled(): boolean {
  return session.value?.campaign.writer.state.value === STALLED;
}

async function pictureInPlay({ id, world }: OpenCampaign): Promise<ArrayBuffer | undefined> {
  const { picture } = world.value.campaign;
  return picture && isStalled() ? recallPicture(picture, STALLED) : readPicture(db, id, picture);
}

/** From memory, so that steps that could not be stored are saved too. */
async function volumeInPlay(campaign: OpenCampaign, leftOut: string[], onProgress: OnProgress): Promise<Volume> {
  const { name } = campaign.header.value;
  const world = campaign.world.value;
  let lacksJournal: true | undefined;
  const journal = await readWholeJournal(campaign, () =>
    unlessStalled(() => readJournal(db, campaign.id, onProgress)),
  ).catch(() => {
    leftOut.push(`The stored journal of “${name}” can’t be read, so only its latest entries are in this backup.`);
    lacksJournal = true;
    return readWholeJournal(campaign, async () => []);
  });
  const picture = await pictureInPlay(campaign).catch(() => {
    leftOut.push(`The picture of “${name}” can’t be read, and is not in this backup.`);
    return undefined;
  });
  return { name, world, journal: entriesOf(journal), picture, lacksJournal };
}

/** The open campaign comes first, since a restore opens the first. */
export async function gatherBackup(takesAll: boolean, onProgress: OnProgress): Promise<Gathered> {
  const open = session.value?.campaign;
  if (!isStalled()) await open?.writer.flush();
  const leftOut: string[] = [];
  const others = await (takesAll ? unlessStalled(() => listCampaigns(db)) : Promise.resolve([])).catch(() => {
    leftOut.push("Any other campaigns can’t be read, and are not in this backup.");
    return [];
  });
  const rest = others.filter(({ id, deletedAt }) => id !== open?.id && !deletedAt);
  const headers: Header[] = open ? [open.header.value] : [];
  const volumes: Volume[] = [];
  const onPart: OnProgress = (done) => onProgress((volumes.length + done) / (rest.length + (open ? 1 : 0)));
  const lacking: string[] = [];
  if (open) volumes.push(await volumeInPlay(open, lacking, onPart));
  leftOut.push(...lacking);
  const partial = lacking.length > 0 ? open?.id : undefined;
  for (const header of rest) {
    try {
      volumes.push(await takeDown(db, header.id, onPart));
      headers.push(header);
    } catch (error) {
      leftOut.push(`“${header.name}” is not in this backup. ${explain(error)}`);
    }
  }
  const [only, second] = volumes;
  // Under a name of its own, so that it never replaces a whole backup of the same day.
  const subject = `${second ? "campaigns" : only?.name}${leftOut.length > 0 ? " partial" : ""}`;
  const file = only && { name: `${fileNameFor(subject)}.txt`, text: makeBackup(volumes, new Date()) };
  return { file, headers, partial, leftOut };
}
