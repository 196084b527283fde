import UPNG from "upng-js";

/** The same picture in a palette of this many colours. */
export function smallPng(screenshot: Buffer, colours: number): Buffer {
  const picture = UPNG.decode(screenshot);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(picture), picture.width, picture.height, colours));
}
