import { LocateFixed, Minus, Plus } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Hex } from "../../../engine/hex/schema";
import { Icon } from "../../controls/Icon";
import { drawMap, type Scene, type View } from "./drawMap";
import { centreOf, hexUnder, type Spot } from "./layout";

const SCALES = { least: 1.5, opening: 30, most: 70 } as const;
/** A finger that moves less than this many pixels has tapped. */
const TAP_SLOP: number = 8;
/** More than this costs time and shows nothing. */
const MOST_PIXEL_RATIO: number = 2;

/** The zoom is kept from one visit to the Map to the next. */
let lastScale: number = SCALES.opening;

interface Props {
  scene: Scene;
  /** Where the view opens, and goes back to. */
  home: Hex;
  label: string;
  onTap?(hex: Hex): void;
}

export function HexCanvas({ scene, home, label, onTap }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<View>({ ...centreOf(scene.grid.top, home), scale: lastScale });
  const latest = useRef(scene);
  const fingers = useRef(new Map<number, Spot>());
  const travelled = useRef(0);
  const frame = useRef(0);
  latest.current = scene;

  const paint = (): void => {
    const pen = canvas.current?.getContext("2d");
    frame.current = 0;
    if (!pen) return;
    const { clientWidth: width, clientHeight: height } = pen.canvas;
    const ratio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
    const [wide, tall] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (pen.canvas.width !== wide || pen.canvas.height !== tall)
      Object.assign(pen.canvas, { width: wide, height: tall });
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    drawMap(pen, latest.current, view.current, width, height);
  };
  const look = (change: Partial<View>): void => {
    view.current = { ...view.current, ...change };
    lastScale = view.current.scale;
    frame.current ||= requestAnimationFrame(paint);
  };
  /** Measured in pixels from the middle of the canvas. */
  const offsetOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width, height } = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };
  const spotAt = ({ x, y }: Spot): Spot => ({
    x: view.current.x + x / view.current.scale,
    y: view.current.y + y / view.current.scale,
  });
  /** Zooms by `factor`, and carries the ground that was under `from` to `to`. */
  const drag = (from: Spot, to: Spot, factor: number): void => {
    const held = spotAt(from);
    const scale = Math.min(SCALES.most, Math.max(SCALES.least, view.current.scale * factor));
    look({ scale, x: held.x - to.x / scale, y: held.y - to.y / scale });
  };
  const zoom = (factor: number): void => drag({ x: 0, y: 0 }, { x: 0, y: 0 }, factor);

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(paint);
    watcher.observe(canvas.current as HTMLCanvasElement);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => look({}), [scene]);
  useLayoutEffect(() => {
    const { clientWidth = 0, clientHeight = 0 } = canvas.current ?? {};
    const spot = scene.selected && centreOf(scene.grid.top, scene.selected);
    const { x, y, scale } = view.current;
    if (spot && (Math.abs(spot.x - x) * scale > clientWidth / 2 || Math.abs(spot.y - y) * scale > clientHeight / 2))
      look(spot);
  }, [scene.selected]);

  const press = (event: PointerEvent): void => {
    canvas.current?.setPointerCapture(event.pointerId);
    travelled.current = fingers.current.size === 0 ? 0 : Infinity;
    fingers.current.set(event.pointerId, offsetOf(event));
  };
  const move = (event: PointerEvent): void => {
    const from = fingers.current.get(event.pointerId);
    if (!from) return;
    const to = offsetOf(event);
    const other = [...fingers.current].find(([id]) => id !== event.pointerId)?.[1];
    const gap = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);
    const between = (a: Spot, b: Spot): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    fingers.current.set(event.pointerId, to);
    travelled.current += gap(from, to);
    if (other) drag(between(from, other), between(to, other), gap(to, other) / (gap(from, other) || 1));
    else drag(from, to, 1);
  };
  const lift = (event: PointerEvent): void => {
    fingers.current.delete(event.pointerId);
  };
  const tap = (event: MouseEvent): void => {
    if (travelled.current < TAP_SLOP) onTap?.(hexUnder(scene.grid.top, spotAt(offsetOf(event))));
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    drag(offsetOf(event), offsetOf(event), Math.exp(-event.deltaY / 400));
  };

  return (
    <div class="hex-frame">
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        onClick={tap}
        onWheel={wheel}
      />
      <div class="map-tools">
        <button type="button" class="icon framed" aria-label="Zoom in" onClick={() => zoom(1.5)}>
          <Icon of={Plus} size={20} />
        </button>
        <button type="button" class="icon framed" aria-label="Zoom out" onClick={() => zoom(1 / 1.5)}>
          <Icon of={Minus} size={20} />
        </button>
        <button
          type="button"
          class="icon framed"
          aria-label="Find the party"
          onClick={() => look(centreOf(scene.grid.top, home))}
        >
          <Icon of={LocateFixed} size={20} />
        </button>
      </div>
    </div>
  );
}
