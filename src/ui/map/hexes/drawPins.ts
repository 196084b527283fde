import type { Scene } from "./drawMap";
import { type Box, circle, fill, isNear, meet, type Page, place, stroke } from "./page";

type LabelledPin = Scene["pins"][number] & { box: Box };

/** In pixels: how far off a pin can be while its label still displaces a name on the page. */
const PIN_REACH: number = 320;

const PIN_FONT: string = "700 12px sans-serif";

/** A label goes above its pin, or else in the nearest place that covers no other label or pin. */
function labelled(page: Page): LabelledPin[] {
  const { pen, scene } = page;
  const taken: Box[] = scene.pins.map(({ hex }) => ({ ...place(page, hex), wide: 16, tall: 16 }));
  pen.font = PIN_FONT;
  return scene.pins.map((pin) => {
    const { x, y } = place(page, pin.hex);
    const wide = pen.measureText(pin.label).width + 16;
    const boxes = [-23, 23, -45, 45, -67, 67].map((down): Box => ({ x, y: y + down, wide, tall: 20 }));
    const box = boxes.find((each) => !taken.some((other) => meet(each, other))) ?? (boxes[0] as Box);
    taken.push(box);
    return { ...pin, box };
  });
}

export function pinsOn(page: Page): LabelledPin[] {
  return labelled(page).filter(({ hex }) => isNear(page, place(page, hex), PIN_REACH));
}

export function drawPin(page: Page, { hex, label, ink, box: { x, y, wide, tall } }: LabelledPin): void {
  const { pen, inks } = page;
  circle(pen, place(page, hex), 8);
  fill(pen, ink === "truth" ? inks.truth : inks.paper);
  stroke(pen, ink === "truth" ? inks.paper : inks[ink], 3);
  pen.beginPath();
  pen.roundRect(x - wide / 2, y - tall / 2, wide, tall, tall / 2);
  stroke(pen, inks.paper, 2);
  fill(pen, inks[ink]);
  pen.font = PIN_FONT;
  pen.fillStyle = inks.paper;
  pen.fillText(label, x, y + 0.5);
}
