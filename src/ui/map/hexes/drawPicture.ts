import { hexId } from "../../../engine/hex/hex";
import type { Hex } from "../../../engine/hex/schema";
import { lookOfGround } from "../../../engine/hex/stretch";
import { pictureToMap } from "../picture/alignment";
import { cornersOf } from "./layout";
import { circle, fill, outline, type Page, place, SHOWS_FROM, stroke } from "./page";

/** The whole picture for the referee, and for the players only the patches that they have seen. */
export function drawPicture(page: Page, hexes: Hex[]): void {
  const { pen, scene, inks, view } = page;
  if (!scene.picture) return;
  const { image, marks, patchAt } = scene.picture;
  const { top } = scene.grid;
  const { a, b, x, y } = pictureToMap(top, marks);
  const lay = (shift: Hex): void => {
    const origin = place(page, shift);
    pen.transform(view.scale, 0, 0, view.scale, origin.x, origin.y);
    pen.transform(a, b, -b, a, x, y);
    pen.drawImage(image, 0, 0);
    pen.restore();
  };
  if (!patchAt) {
    pen.save();
    lay({ q: 0, r: 0 });
    // A swatch shows which hexes have been given their ground.
    if (view.scale >= SHOWS_FROM.symbols)
      for (const hex of hexes) {
        const look = lookOfGround(scene.map.ground(hex));
        if (!look) continue;
        const middle = place(page, hex);
        circle(
          pen,
          { x: middle.x - view.scale * 0.48, y: middle.y + view.scale * 0.25 },
          Math.min(7, view.scale * 0.2),
        );
        fill(pen, inks.ground[look]);
        stroke(pen, inks.ink, 1);
      }
    return;
  }
  const byShift = new Map<string, { shift: Hex; patches: Hex[] }>();
  for (const hex of hexes) {
    const seen = patchAt(hex);
    const shift = seen && { q: hex.q - seen.q, r: hex.r - seen.r };
    if (shift && !byShift.get(hexId(shift))?.patches.push(hex)) byShift.set(hexId(shift), { shift, patches: [hex] });
  }
  // Smoothing blends in the pixels beyond a patch's edge, so each is cut short by a pixel of picture and of screen.
  const corners = cornersOf(top, Math.max(0, view.scale * (1 - Math.hypot(a, b)) - 0.6));
  for (const { shift, patches } of byShift.values()) {
    pen.save();
    pen.beginPath();
    for (const hex of patches) outline(pen, corners, place(page, hex));
    pen.clip();
    lay(shift);
  }
}
