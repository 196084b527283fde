import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hexAt } from "../../engine/hex/grid";
import { landOf, type MapReader } from "../../engine/hex/land";
import type { NewMap } from "../../engine/hex/newMap";
import type { Site } from "../../engine/hex/schema";
import { lookOf, parseGround } from "../../engine/hex/terrain";
import { SIDED } from "../../engine/hex/ways";
import { counted } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";
import { GROUND_COLOURS } from "../controls/groundColours";
import { drawMap } from "../map/hexes/drawMap";
import { centreOf } from "../map/hexes/layout";

/** The canvas's own measure, which the page then scales. */
const [WIDE, TALL] = [480, 554];
const SHARPNESS: number = 1.5;

/** The largest land on which each site is drawn. Any more would hide the ground. */
const SHOWN_UP_TO: Partial<Record<Site, number>> = { city: 200, town: 100, village: 40, castle: 40 };
const ALL_SHOWN_UP_TO: number = 40;

/** Where a hex is only a speck, one pixel for each is far quicker than drawing it. It goes under what is there. */
function washGround(pen: CanvasRenderingContext2D, grid: NewMap["grid"], map: MapReader, size: number): void {
  const image = new ImageData(size, size);
  const pixels = new DataView(image.data.buffer);
  const colours: Record<number, number> = {};
  for (let column = 0; column < size; column++) {
    for (let row = 0; row < size; row++) {
      const ground = map.ground(hexAt(grid, column + 1, row + 1));
      colours[ground] ??= Number.parseInt(`${GROUND_COLOURS[lookOf(parseGround(ground))].slice(1)}ff`, 16);
      pixels.setUint32((row * size + column) * 4, colours[ground]);
    }
  }
  const wash = Object.assign(document.createElement("canvas"), { width: size, height: size });
  wash.getContext("2d")?.putImageData(image, 0, 0);
  pen.globalCompositeOperation = "destination-over";
  pen.drawImage(wash, 0, 0, WIDE, TALL);
  pen.globalCompositeOperation = "source-over";
}

function paint(pen: CanvasRenderingContext2D, { grid, start }: NewMap, whole: MapReader, size: number): void {
  const hidden = size > ALL_SHOWN_UP_TO ? 63 << SIDED.track : 0;
  const isWashed = size > 100;
  const map: MapReader = {
    ground: (hex) => (isWashed && map.ways(hex) === 0 ? 0 : whole.ground(hex)),
    ways: (hex) => whole.ways(hex) & ~hidden,
    marker(hex) {
      const marker = whole.marker(hex);
      return marker?.site && size <= (SHOWN_UP_TO[marker.site] ?? ALL_SHOWN_UP_TO) ? marker : undefined;
    },
  };
  const [first, last] = [centreOf(grid.top, hexAt(grid, 1, 1)), centreOf(grid.top, hexAt(grid, size, size))];
  const view = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2, scale: WIDE / (last.x - first.x + 2) };
  pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, 0, 0);
  drawMap(pen, { grid, map, lines: [], pins: [{ hex: start, label: "Start", ink: "truth" }] }, view, WIDE, TALL);
  if (isWashed) washGround(pen, grid, whole, size);
}

export function LandPreview({ land, size }: { land: NewMap; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const map = landOf({ land: land.land, keys: land.keys } as World);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (pen) paint(pen, land, map, size);
  }, [land]);
  const keys = Object.values(land.keys).flatMap((chunk) => Object.values(chunk));
  const count = (word: string, ...sites: Site[]): string =>
    counted(keys.filter(({ site }) => site && sites.includes(site)).length, word);
  return (
    <figure class="land-preview">
      <canvas
        ref={canvas}
        width={WIDE * SHARPNESS}
        height={TALL * SHARPNESS}
        role="img"
        aria-label="A map of the land"
      />
      <figcaption class="hint" aria-live="polite">
        {size * land.grid.milesAHex} miles across, with {count("settlement", "city", "town", "village")},{" "}
        {count("castle", "castle")}, {count("ruin", "ruin")} and {count("lair", "lair")}. Play starts in{" "}
        {map.marker(land.start)?.name}.
      </figcaption>
    </figure>
  );
}
