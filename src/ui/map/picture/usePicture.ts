import type { Picture } from "../../../engine/hex/schema";
import { Refusal } from "../../../engine/refusal";
import { readPicture } from "../../../store/pictures";
import { currentCampaign, db } from "../../app/session";
import { useRead } from "../../controls/useRead";

/** Kept from one visit to the Map to the next, since decoding is slow. */
let last: { id: string; image: ImageBitmap } | undefined;

export function decoded(bytes: ArrayBuffer): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes]));
}

async function load(picture?: Picture): Promise<void> {
  if (!picture || last?.id === picture.id) return;
  const bytes = await readPicture(db, currentCampaign().id, picture);
  const image = bytes && (await decoded(bytes).catch(() => undefined));
  if (!image) throw new Refusal("The map’s picture is missing or damaged. Choose it again, under Prepare.");
  last = { id: picture.id, image };
}

/** Undefined until it has been read. */
export function usePicture(picture?: Picture): ImageBitmap | undefined {
  useRead(() => load(picture).then(() => last), [picture?.id]);
  return picture && last?.id === picture.id ? last.image : undefined;
}
