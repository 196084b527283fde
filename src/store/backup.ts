import CRC32 from "crc-32";
import { fromUint8Array, toUint8Array } from "js-base64";
import * as v from "valibot";
import type { Entry } from "../engine/day/schema";
import { Refusal } from "../engine/refusal";
import { ordinal } from "../engine/shapes";
import type { World } from "../engine/world/schema";
import { todayOf } from "../engine/world/world";
import { isEntry, isSound } from "./damage";
import { FORMAT } from "./database";
import { makeRows, type Row } from "./rows";
import { lostEntry, salvage } from "./salvage";
import type { Volume } from "./shelf";

const MARK: string = "Daymarch backup";

const SUM: string = ',"checksum":';

const envelope = v.looseObject({ is: v.literal(MARK), format: ordinal });
const contents = v.object({
  savedAt: v.string(),
  campaigns: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        world: v.record(v.string(), v.unknown()),
        journal: v.array(v.unknown()),
        picture: v.optional(v.string()),
        lacksJournal: v.optional(v.boolean()),
      }),
    ),
    v.nonEmpty(),
  ),
});

/** A campaign out of a backup. `losses` are the records that were already damaged when it was made. */
export type Restored = Volume & { losses: string[] };

export function makeBackup(volumes: readonly Volume[], savedAt: Date): string {
  const campaigns = volumes.map(({ name, world, journal, picture, lacksJournal }) => ({
    name,
    lacksJournal,
    world,
    journal,
    picture: picture && fromUint8Array(new Uint8Array(picture)),
  }));
  const text = JSON.stringify({ is: MARK, format: FORMAT, savedAt, campaigns });
  return `${text.slice(0, -1)}${SUM}${sumOf(text)}}`;
}

/** Gives the campaigns in a backup, or refuses the whole file and says why. It yields the share that is done. */
export function* readingBackup(text: string): Generator<number, Restored[]> {
  // Trimming takes off a byte order mark too.
  const data = parseJson(text.trim());
  if (!v.is(envelope, data)) throw new Refusal("This file is not a Daymarch backup.");
  if (data.format > FORMAT) {
    throw new Refusal(`This backup is of format ${data.format}, from a newer Daymarch. Update the app to restore it.`);
  }
  yield 0.2;
  if (!matchesChecksum(text, data))
    throw damaged("it has been altered since it was made, and no longer matches its checksum");
  if (!v.is(contents, data)) throw damaged("it holds no campaign that can be read");
  const restored: Restored[] = [];
  const at = Date.parse(data.savedAt);
  for (const { name, world, journal: entries, picture, lacksJournal } of data.campaigns) {
    const rows = makeRows(world as World);
    const records = rows.length + entries.length;
    const share = (done: number): number => 0.5 + (restored.length + done / records) / data.campaigns.length / 2;
    const unsound: Row[] = [];
    const journal: Entry[] = [];
    const lostEntries: string[] = [];
    for (const [place, row] of rows.entries()) {
      if (!isSound(row)) unsound.push(row);
      yield share(place);
    }
    for (const [place, entry] of entries.entries()) {
      if (isEntry(entry)) journal.push(entry);
      else lostEntries.push(lostEntry(entry));
      if (place % 50 === 0) yield share(rows.length + place);
    }
    const saved = salvage(rows, unsound, { journal });
    const losses = [...saved.losses, ...lostEntries];
    if (saved.world.campaign.picture && !picture) losses.push("The map’s picture is not in this backup.");
    if (lacksJournal) losses.push("Storage had failed when this was made, so it holds only the latest of the journal.");
    const backedUp = at ? { at, day: todayOf(saved.world) } : undefined;
    const bytes = picture ? (toUint8Array(picture).buffer as ArrayBuffer) : undefined;
    restored.push({ name, world: saved.world, journal, picture: bytes, backedUp, losses });
  }
  return restored;
}

/** The sum is of the content and not of the file, whose spacing and line endings may change on the way. */
function matchesChecksum(text: string, { checksum, ...summed }: Record<string, unknown>): boolean {
  // A file that is still as it was written need not be written out again.
  const ending = `${SUM}${checksum}}`;
  if (text.endsWith(ending) && checksum === sumOf("}", sumOf(text.slice(0, -ending.length)))) return true;
  return checksum === sumOf(JSON.stringify(summed));
}

/** The CRC-32 of a text's UTF-8. Summing bytes is quicker than summing a string, even with the encoding. */
function sumOf(text: string, sumSoFar: number = 0): number {
  const [encoder, bytes] = [new TextEncoder(), new Uint8Array(2 ** 16)];
  let sum = sumSoFar;
  for (let at = 0; at < text.length; ) {
    // More is offered than fits, so that the cut is the encoder's, and never splits a surrogate pair.
    const { read, written } = encoder.encodeInto(text.slice(at, at + bytes.length + 1), bytes);
    sum = CRC32.buf(bytes.subarray(0, written), sum);
    at += read;
  }
  return sum;
}

function parseJson(text: string): unknown {
  if (text === "") throw new Refusal("This file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    if (!text.slice(0, 100).includes(MARK)) throw new Refusal("This file is not a Daymarch backup.");
    throw damaged("it has been cut short or altered, and can’t be read to its end");
  }
}

function damaged(cause: string): Refusal {
  return new Refusal(`This backup is damaged: ${cause}.`);
}
