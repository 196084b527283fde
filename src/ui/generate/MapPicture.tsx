import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hexAt } from "../../engine/hex/grid";
import { landOf, type MapReader } from "../../engine/hex/land";
import type { NewMap } from "../../engine/hex/newMap";
import type { Grid, Hex, Site } from "../../engine/hex/schema";
import { lookOf, parseGround } from "../../engine/hex/terrain";
import { SIDED } from "../../engine/hex/ways";
import type { World } from "../../engine/world/schema";
import { GROUND_COLOURS } from "../controls/groundColours";
import { drawMap, type View } from "../map/hexes/drawMap";
import { inksFor } from "../map/hexes/inks";
import { centreOf, hexUnder } from "../map/hexes/layout";
import "./generate.css";

/** The canvas's own measure, which the page then scales. */
const [WIDE, TALLEST, SHORTEST] = [480, 554, 200];
const SHARPNESS: number = 1.5;
const LARGEST_HEX: number = 44;

/** The widest land on which each site is drawn. Any more would hide the ground. */
const SHOWN_UP_TO: Partial<Record<Site, number>> = { city: 210, town: 105, village: 45, castle: 45 };
const ALL_SHOWN_UP_TO: number = 45;
const [WASHED_FROM, ONLY_WASHED_FROM] = [105, 210];

interface Props {
  land: NewMap;
  bounds: [left: number, top: number, right: number, bottom: number];
  hasStart?: boolean;
  onPick?(hex: Hex): void;
}

interface Frame extends View {
  tall: number;
}

function frameOf(grid: Grid, [left, top, right, bottom]: Props["bounds"]): Frame {
  const first = centreOf(grid.top, hexAt(grid, left, top));
  const last = centreOf(grid.top, hexAt(grid, right, bottom));
  const [across, down] = [last.x - first.x + 4, last.y - first.y + 4];
  const scale = Math.min(WIDE / across, TALLEST / down, LARGEST_HEX);
  const tall = 2 * Math.round(Math.max(SHORTEST, down * scale) / 2);
  return { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, scale, tall };
}

function hexAtPixel({ top }: Grid, frame: Frame, x: number, y: number): Hex {
  return hexUnder(top, { x: frame.x + (x - WIDE / 2) / frame.scale, y: frame.y + (y - frame.tall / 2) / frame.scale });
}

/** Where a hex is only a speck, sampling the ground is far quicker than drawing it. It goes under what is there. */
function washGround(pen: CanvasRenderingContext2D, grid: Grid, map: MapReader, frame: Frame): void {
  const [width, height] = [WIDE / 2, frame.tall / 2];
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  const colours: Record<number, number> = { 0: 0 };
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const ground = map.ground(hexAtPixel(grid, frame, x * 2 + 1, y * 2 + 1));
      colours[ground] ??= Number.parseInt(`${GROUND_COLOURS[lookOf(parseGround(ground))].slice(1)}ff`, 16);
      pixels.setUint32((y * width + x) * 4, colours[ground]);
    }
  }
  const wash = Object.assign(document.createElement("canvas"), { width, height });
  wash.getContext("2d")?.putImageData(image, 0, 0);
  pen.globalCompositeOperation = "destination-over";
  pen.drawImage(wash, 0, 0, WIDE, frame.tall);
  pen.globalCompositeOperation = "source-over";
}

function paint(pen: CanvasRenderingContext2D, land: NewMap, frame: Frame, hasStart: boolean): void {
  const { grid, start } = land;
  const whole = landOf(land as NewMap & World);
  const size = WIDE / frame.scale / 1.5;
  const hidden = size > ALL_SHOWN_UP_TO ? 63 << SIDED.track : 0;
  const map: MapReader = {
    ground: (hex) => (size > WASHED_FROM && map.ways(hex) === 0 ? 0 : whole.ground(hex)),
    ways: (hex) => whole.ways(hex) & ~hidden,
    marker(hex) {
      const marker = whole.marker(hex);
      const isShown = marker && size <= (SHOWN_UP_TO[marker.site ?? "landmark"] ?? ALL_SHOWN_UP_TO);
      // At this size, names would run into one another.
      return isShown ? { name: "", site: marker.site } : undefined;
    },
  };
  pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
  if (size > ONLY_WASHED_FROM) {
    const { x, y } = centreOf(grid.top, start);
    pen.clearRect(0, 0, WIDE, frame.tall);
    pen.fillStyle = inksFor().truth;
    pen.beginPath();
    pen.arc((x - frame.x) * frame.scale + WIDE / 2, (y - frame.y) * frame.scale + frame.tall / 2, 7, 0, 2 * Math.PI);
    if (hasStart) pen.fill();
  } else {
    const pins = hasStart ? [{ hex: start, label: "Start", ink: "truth" as const }] : [];
    drawMap(pen, { grid, map, lines: [], pins }, frame, WIDE, frame.tall);
  }
  if (size > WASHED_FROM) washGround(pen, grid, whole, frame);
}

/** A whole map at a glance. */
export function MapPicture({ land, bounds, hasStart = true, onPick }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = frameOf(land.grid, bounds);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) paint(pen, land, frame, hasStart);
  }, [land, hasStart]);
  const pick = ({ offsetX, offsetY }: MouseEvent): void => {
    const zoom = WIDE / (canvas.current?.clientWidth ?? WIDE);
    onPick?.(hexAtPixel(land.grid, frame, offsetX * zoom, offsetY * zoom));
  };
  return (
    <canvas
      ref={canvas}
      class="map-picture"
      width={WIDE * SHARPNESS}
      height={frame.tall * SHARPNESS}
      role="img"
      aria-label="A map of the land"
      onClick={pick}
    />
  );
}
