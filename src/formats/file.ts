import { Refusal } from "../engine/refusal";

/** Called between batches with the share that is done, so that the screen can draw. */
export type Pause = (done: number) => Promise<void> | void;

export const MOST_BYTES: number = 25 * 2 ** 20;
const MOST_UNPACKED: number = 100 * 2 ** 20;
/** A piece is inflated whole, and may grow a thousandfold. */
const PIECE: number = 2 ** 13;

const OTHER_KINDS: [RegExp, string][] = [
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif|mif)|BM.{4}\0|II\*\0|MM\0\*|(<[?!][^>]*>\s*)*<svg)/s,
    "This is a picture, which has no hexes to read. To play on it, add it as your map’s picture, under Prepare in the menu.",
  ],
  [/^%PDF/, "This is a PDF. Copy the table or the key from it, and paste the text here."],
  [
    /^(PK[^ -~]{2}|\xd0\xcf.\xe0|Rar!|7z\xbc)/s,
    "This is a zip archive, a workbook or a document. Unpack it, or save the sheet as CSV, and choose that.",
  ],
];

async function inflated(packed: Uint8Array<ArrayBuffer>, pause?: Pause): Promise<Uint8Array> {
  let fed = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(stream) {
      if (fed >= packed.length) return stream.close();
      stream.enqueue(packed.subarray(fed, fed + PIECE));
      fed += PIECE;
    },
  })
    .pipeThrough(new DecompressionStream("gzip"))
    .getReader();
  const pieces: Uint8Array[] = [];
  let size = 0;
  for (;;) {
    const { value } = await reader.read().catch(() => {
      throw new Refusal("This packed file has been cut short or damaged, and can’t be unpacked.");
    });
    if (!value) break;
    pieces.push(value);
    size += value.length;
    if (size > MOST_UNPACKED) {
      await reader.cancel();
      throw new Refusal("This file is over the limit of 100 MB unpacked.");
    }
    await pause?.(fed / packed.length);
  }
  const whole = new Uint8Array(size);
  let filled = 0;
  for (const piece of pieces) {
    whole.set(piece, filled);
    filled += piece.length;
  }
  return whole;
}

function decoded(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // What Excel and older Notepads write on Windows.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A file's text, unpacked if need be. `isExempt` is shown its opening, and may lift the limit on size. */
export async function textOfFile(file: Blob, isExempt: (opening: string) => boolean, pause?: Pause): Promise<string> {
  const opening = String.fromCharCode(...new Uint8Array(await file.slice(0, 400).arrayBuffer()));
  const other = OTHER_KINDS.find(([signature]) => signature.test(opening));
  if (other) throw new Refusal(other[1]);
  if (file.size > MOST_BYTES && !isExempt(opening)) throw new Refusal("This file is over the limit of 25 MB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decoded(opening.startsWith("\x1f\x8b") ? await inflated(bytes, pause) : bytes);
  if (!/\S/.test(text)) throw new Refusal("This file is empty.");
  if (text.includes("\0") || /[^\t-\r -\uffff].*?[^\t-\r -\uffff]/s.test(text.slice(0, 200)))
    throw new Refusal("This file is not text, or is damaged. It is no map, table or backup that Daymarch can read.");
  return text;
}
