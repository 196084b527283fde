import { hexesOfChunks } from "../../engine/hex/chunks";
import type { Chart } from "../../engine/parts/points/chart";
import type { World } from "../../engine/world/schema";
import { drawMap, type Scene } from "../map/hexes/drawMap";
import { inksFor } from "../map/hexes/inks";
import { centreOf, type Spot } from "../map/hexes/layout";
import { carried, pictureToMap } from "../map/picture/alignment";

/** A phone refuses a larger canvas. */
const LONGEST_SIDE: number = 4096;
/** The map is drawn at twice the size, so that its lettering prints sharply. */
const SHARPNESS: number = 2;

type Pen = CanvasRenderingContext2D;
type Draw = (pen: Pen, view: Spot & { scale: number }, width: number, height: number) => void;

/** A PNG that holds all of `spots`, with `margin` around them, at up to `largest` pixels to their unit. */
function imageOf(spots: Spot[], margin: number, largest: number, draw: Draw): Promise<Blob> {
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => [
    spots.reduce((least, spot) => Math.min(least, spot[axis]), Infinity) - margin,
    spots.reduce((most, spot) => Math.max(most, spot[axis]), -Infinity) + margin,
  ]) as [[number, number], [number, number]];
  const scale = Math.min(largest, LONGEST_SIDE / SHARPNESS / Math.max(right - left, bottom - top));
  const [width, height] = [Math.ceil((right - left) * scale - 1e-6), Math.ceil((bottom - top) * scale - 1e-6)];
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * SHARPNESS,
    height: height * SHARPNESS,
  });
  const pen = canvas.getContext("2d") as Pen;
  pen.scale(SHARPNESS, SHARPNESS);
  draw(pen, { x: (left + right) / 2, y: (top + bottom) / 2, scale }, width, height);
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = inksFor().blank;
  pen.fillRect(0, 0, width, height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture could not be made.")))),
  );
}

/** It is cropped to what the scene shows, so the players' edition doesn't give away the size of the land. */
export function hexMapImage(world: World, scene: Scene): Promise<Blob> {
  const { grid, map, picture, pins } = scene;
  const chunks = new Set(Object.keys({ ...world.land, ...world.known }).map((id) => id.replace(/.*\//, "")));
  const hexes = hexesOfChunks([...chunks]).filter((hex) => map.ground(hex) || picture?.patchAt?.(hex));
  const spots = [...hexes, ...pins.map(({ hex }) => hex)].map((hex) => centreOf(grid.top, hex));
  if (picture && !picture.patchAt) {
    const { width, height } = picture.image;
    for (const x of [0, width])
      for (const y of [0, height]) spots.push(carried(pictureToMap(grid.top, picture.marks), { x, y }));
  }
  return imageOf(spots, 2, 36, (pen, view, width, height) =>
    drawMap(pen, { ...scene, inSight: undefined }, view, width, height),
  );
}

export function regionMapImage({ regions, links, partyIn }: Chart): Promise<Blob> {
  const inks = inksFor();
  return imageOf(regions, 26, 7, (pen, view, width, height) => {
    const at = ({ x, y }: Spot): [number, number] => [
      (x - view.x) * view.scale + width / 2,
      (y - view.y) * view.scale + height / 2,
    ];
    pen.textAlign = "center";
    pen.strokeStyle = inks.road;
    for (const { ends, path } of links) {
      pen.beginPath();
      for (const region of regions) if (ends.includes(region.id)) pen.lineTo(...at(region));
      pen.lineWidth = { road: 6, trail: 3, none: 1 }[path];
      pen.setLineDash(path === "road" ? [] : [8, 8]);
      pen.stroke();
    }
    pen.setLineDash([]);
    for (const region of regions) {
      const [x, y] = at(region);
      const radius = 18 * view.scale;
      const line = Math.min(2.1 * view.scale, (1.55 * radius) / (region.points.length + 2));
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fillStyle = region.isVisited ? inks.ground.plains : inks.paper;
      pen.strokeStyle = region.id === partyIn ? inks.truth : inks.ink;
      pen.lineWidth = region.id === partyIn ? 5 : 1.5;
      pen.fill();
      pen.stroke();
      const top = y - (region.points.length * line) / 2;
      pen.fillStyle = inks.ink;
      pen.font = `700 ${2.4 * view.scale}px Literata, serif`;
      pen.fillText(region.name, x, top, radius * 1.25);
      pen.font = `${line * 0.8}px sans-serif`;
      for (const [place, { name, isFound }] of region.points.entries())
        pen.fillText(isFound ? name : `(${name})`, x, top + (place + 1.3) * line, radius * 1.25);
    }
  });
}
