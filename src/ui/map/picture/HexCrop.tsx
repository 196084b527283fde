import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { makeHexNumber } from "../../../engine/hex/grid";
import { hexOfId } from "../../../engine/hex/hex";
import { gridOf } from "../../../engine/world/world";
import { currentWorld } from "../../app/session";
import { Secret } from "../../controls/Secret";
import { drawMap, type Scene } from "../hexes/drawMap";
import { centreOf } from "../hexes/layout";
import { usePicture } from "./usePicture";

/** In pixels. The hex fills most of the height, with a neighbour on each side. */
const CROP = { width: 300, height: 132, scale: 52, sharpness: 2 } as const;

const NOTHING_DRAWN: Scene["map"] = { ground: () => 0, ways: () => 0, marker: () => undefined };

function Crop({ id }: { id: string }): JSX.Element {
  const world = currentWorld();
  const { picture } = world.campaign;
  const [grid, hex, image] = [gridOf(world), hexOfId(id), usePicture(picture)];
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, scale, sharpness } = CROP;
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || !picture || !image) return;
    pen.setTransform(sharpness, 0, 0, sharpness, 0, 0);
    const scene = {
      grid,
      map: NOTHING_DRAWN,
      lines: [],
      pins: [],
      selected: hex,
      isGridless: true,
      picture: { image, marks: picture.marks },
    };
    drawMap(pen, scene, { ...centreOf(grid.top, hex), scale }, width, height);
  }, [id, image, picture]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={`Hex ${makeHexNumber(grid, hex)} on your picture`}
      width={width * sharpness}
      height={height * sharpness}
      style={{ display: "block", width: "100%", maxWidth: width, marginInline: "auto", borderRadius: 12 }}
    />
  );
}

/** The hex that a question of ground is about, as the referee's picture has it. That question's id ends with the hex. */
export function HexCrop({ promptId }: { promptId: string }): JSX.Element | null {
  const id = /-?\d+,-?\d+$/.exec(promptId)?.[0];
  return id ? (
    <Secret>
      <Crop id={id} />
    </Secret>
  ) : null;
}
