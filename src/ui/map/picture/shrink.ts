import { Refusal } from "../../../engine/refusal";

/** Well within what a phone's canvas can hold. */
const MOST = { side: 4096, pixels: 9_000_000 } as const;

/** The file as an upright JPEG that a phone can draw. Whatever else a photograph holds, such as its place, is left out. */
export async function shrunk(file: File): Promise<ArrayBuffer> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Refusal(
      `“${file.name}” can’t be read as a picture. Choose a photograph, or a JPEG, PNG or WebP file. For a PDF, take a screenshot.`,
    );
  });
  const { width, height } = image;
  const share = Math.min(1, MOST.side / Math.max(width, height), Math.sqrt(MOST.pixels / (width * height)));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.max(1, width * share), Math.max(1, height * share)];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85));
  canvas.width = 0;
  if (!jpeg) throw new Refusal(`“${file.name}” is too large for this phone to shrink. Try a smaller copy.`);
  return jpeg.arrayBuffer();
}
