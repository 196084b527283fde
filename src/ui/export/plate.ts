import { inksFor } from "../map/hexes/inks";
import type { Spot, View } from "../map/hexes/layout";
import { stroke } from "../map/hexes/page";

/** A phone refuses a larger canvas. */
const LONGEST_SIDE: number = 4096;
/** The map is drawn at twice the size, so that its lettering prints sharply. */
const SHARPNESS: number = 2;
/** In pixels: the least width, the title's band, the edge, and one entry of the legend. */
const PLATE = { narrowest: 540, head: 72, edge: 20, entry: 125, line: 28, mostLines: 10 } as const;

export type Pen = CanvasRenderingContext2D;

export interface Caption {
  title: string;
  subtitle: string;
}

/** An entry of the legend, drawn around the origin. */
export type Sample = [label: string, draw: (pen: Pen) => void];

interface Plate extends Caption {
  /** All that the map must hold, with `margin` around it, at up to `largest` pixels to their unit. */
  spots: Spot[];
  margin: number;
  largest: number;
  legend: Sample[];
  draw(pen: Pen, view: View, width: number, height: number): void;
}

/** A PNG of a map, between its title and its legend. */
export function plateOf({ title, subtitle, spots, margin, largest, legend, draw }: Plate): Promise<Blob> {
  const inks = inksFor();
  const { narrowest, head, edge, entry, line, mostLines } = PLATE;
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => [
    spots.reduce((least, spot) => Math.min(least, spot[axis]), Infinity) - margin,
    spots.reduce((most, spot) => Math.max(most, spot[axis]), -Infinity) + margin,
  ]) as [[number, number], [number, number]];
  const room = LONGEST_SIDE / SHARPNESS;
  const scale = Math.min(largest, room / (right - left), (room - head - edge - mostLines * line) / (bottom - top));
  const [width, height] = [Math.max(narrowest, Math.floor((right - left) * scale)), Math.floor((bottom - top) * scale)];
  const columns = Math.floor((width - 2 * edge) / entry);
  const whole = head + height + edge + Math.min(mostLines, Math.ceil(legend.length / columns)) * line;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * SHARPNESS,
    height: whole * SHARPNESS,
  });
  const pen = canvas.getContext("2d") as Pen;
  const from = (x: number, y: number, part: () => void): void => {
    pen.save();
    pen.translate(x, y);
    part();
    pen.restore();
  };
  pen.scale(SHARPNESS, SHARPNESS);
  pen.lineCap = pen.lineJoin = "round";
  from(0, head, () => {
    pen.rect(0, 0, width, height);
    pen.clip();
    draw(pen, { x: (left + right) / 2, y: (top + bottom) / 2, scale }, width, height);
  });
  pen.fillStyle = inks.ink;
  for (const y of [head, head + height]) pen.fillRect(0, y, width, 1);
  pen.font = "700 24px Literata, serif";
  pen.fillText(title, edge, 34, width - 2 * edge);
  pen.font = "13px sans-serif";
  pen.fillText(subtitle, edge, 56, width - 2 * edge);
  for (const [place, [label, sample]] of legend.entries()) {
    const [x, y] = [
      edge + (place % columns) * entry,
      head + height + (edge + line) / 2 + Math.floor(place / columns) * line,
    ];
    from(x + 12, y, () => sample(pen));
    pen.fillText(label, x + 30, y + 4, entry - 34);
  }
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = inks.blank;
  pen.fillRect(0, 0, width, whole);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture could not be made.")))),
  );
}

export function lineSample(
  label: string,
  colour: string,
  width: number,
  dashes: number[] = [],
  crown?: string,
): Sample {
  return [
    label,
    (pen) => {
      pen.beginPath();
      pen.moveTo(-11, 0);
      pen.lineTo(11, 0);
      stroke(pen, colour, width, dashes);
      if (crown) stroke(pen, crown, width / 2);
    },
  ];
}
