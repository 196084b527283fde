import { hexesOfChunks } from "../../engine/hex/chunks";
import type { Hex } from "../../engine/hex/schema";
import { lookOfGround } from "../../engine/hex/stretch";
import { hasAny, hasAnyRiver } from "../../engine/hex/ways";
import { capitalised } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";
import { stampOf, tintOf } from "../map/hexes/drawGround";
import { drawMap, type Scene } from "../map/hexes/drawMap";
import { inksFor } from "../map/hexes/inks";
import { centreOf } from "../map/hexes/layout";
import { NOTE_SYMBOL, SITE_SYMBOLS } from "../map/hexes/symbols";
import { carried, pictureToMap } from "../map/picture/alignment";
import { type Caption, lineSample, plateOf, type Sample } from "./plate";

/** Only what the scene shows, so that the players' legend tells of nothing that they haven't found. */
function legendOf({ map, lines, picture, isHidden }: Scene, hexes: Hex[]): Sample[] {
  const inks = inksFor();
  const [grounds, sites] = [new Map<string, Sample[1]>(), new Map<string, Sample[1]>()];
  let ways = 0;
  for (const hex of hexes) {
    const [look, tint, marker] = [lookOfGround(map.ground(hex)), tintOf(map.ground(hex)), map.marker(hex)];
    ways |= map.ways(hex);
    if (look && tint && !picture?.patchAt)
      grounds.set(look === tint ? look : `snowy ${look}`, (pen) => {
        pen.fillStyle = inks.ground[tint];
        pen.fillRect(-12, -12, 24, 24);
        pen.drawImage(stampOf({ pen, inks, view: { x: 0, y: 0, scale: 17 } }, look, tint), -12, -12, 24, 24);
      });
    if (!marker) continue;
    const isSecret = isHidden?.(hex);
    sites.set(isSecret ? "hidden" : (marker.site ?? "note"), (pen) => {
      pen.scale(1.3, 1.3);
      pen.fillStyle = isSecret ? inks.belief : marker.site === "lair" ? inks.lair : inks.ink;
      pen.fill(new Path2D(marker.site ? SITE_SYMBOLS[marker.site] : NOTE_SYMBOL));
    });
  }
  const stepsOf = (wanted: string): string => JSON.stringify(lines.find(({ ink }) => ink === wanted)?.hexes);
  const hasLine = (wanted: string): boolean => lines.some(({ ink, hexes }) => ink === wanted && hexes.length > 1);
  return [
    ...[...grounds, ...sites].map(([name, draw]): Sample => [capitalised(name), draw]),
    hasAny(ways, "road") && lineSample("Road", inks.road, 5, [], inks.crown),
    hasAny(ways, "track") && lineSample("Track", inks.track, 2, [4, 4]),
    hasAnyRiver(ways) && lineSample("River", inks.river, 4),
    hasLine("truth") && lineSample("Party’s trail", inks.truth, 4),
    hasLine("belief") && stepsOf("belief") !== stepsOf("truth") && lineSample("As it believes", inks.belief, 4, [6, 8]),
    hasLine("route") && lineSample("Its route", inks.route, 4, [0.01, 7]),
  ].filter((sample) => sample !== false);
}

/** It is cropped to what the scene shows, so the players' edition doesn't give away the size of the land. */
export function hexMapImage(world: World, scene: Scene, caption: Caption): Promise<Blob> {
  const { grid, map, picture, pins } = scene;
  const chunks = new Set(Object.keys({ ...world.land, ...world.known }).map((id) => id.replace(/.*\//, "")));
  const hexes = hexesOfChunks([...chunks]).filter((hex) => map.ground(hex) || picture?.patchAt?.(hex));
  const spots = [...hexes, ...pins.map(({ hex }) => hex)].map((hex) => centreOf(grid.top, hex));
  if (picture && !picture.patchAt) {
    const { width, height } = picture.image;
    for (const x of [0, width])
      for (const y of [0, height]) spots.push(carried(pictureToMap(grid.top, picture.marks), { x, y }));
  }
  return plateOf({
    ...caption,
    spots,
    margin: 2,
    largest: 36,
    legend: legendOf(scene, hexes),
    draw: (pen, view, width, height) => drawMap(pen, { ...scene, inSight: undefined }, view, width, height),
  });
}
