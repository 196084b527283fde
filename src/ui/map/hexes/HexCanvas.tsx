import { LocateFixed, Minus, Plus } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Hex } from "../../../engine/hex/schema";
import { IconButton } from "../../controls/IconButton";
import type { Scene } from "./drawMap";
import { DARK_THEME } from "./inks";
import { centreOf, gap, hexUnder, type Spot, type View } from "./layout";
import { Tiles } from "./tiles";

export const SCALES = { least: 1, opening: 30, most: 90 } as const;
/** A finger that moves less than this many pixels has tapped. */
const TAP_SLOP: number = 8;

/** The zoom is kept from one visit to the Map to the next. */
let lastScale: number = SCALES.opening;

/** Takes the drag of one finger, which then no longer pans. */
export interface Brush {
  move(from: Spot, to: Spot): void;
  /** A stroke is not kept if a second finger comes down. */
  end(isKept: boolean): void;
}

interface Props {
  /** It is drawn again whenever any part but `selected` is a new object. */
  scene: Scene;
  /** Where the view opens, and goes back to. */
  home: Hex;
  label: string;
  homeLabel?: string;
  /** The zoom to open at, where the last one used won't do. */
  scale?: number;
  onTap?(hex: Hex, spot: Spot): void;
  brush?: Brush;
  /** SVG laid over the map, in units of a hex's radius. */
  children?: ComponentChildren;
}

function isSameDrawing(a: Scene, b: Scene): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Scene)[]).every((part) => part === "selected" || a[part] === b[part]);
}

export function HexCanvas({
  scene,
  home,
  label,
  homeLabel = "Find the party",
  scale,
  onTap,
  brush,
  children,
}: Props): JSX.Element {
  const { top } = scene.grid;
  const surface = useRef<HTMLDivElement>(null);
  const overlay = useRef<SVGSVGElement>(null);
  const tiles = useRef<Tiles>(null);
  const view = useRef<View>({ ...centreOf(top, home), scale: scale ?? lastScale });
  const size = useRef({ width: 0, height: 0 });
  const drawn = useRef(scene);
  const fingers = useRef(new Map<number, Spot>());
  const gesture = useRef({ travelled: 0, isStroke: false, isTap: false });
  const frame = useRef(0);

  const paint = (): void => {
    frame.current = 0;
    const [{ width, height }, { x, y, scale }] = [size.current, view.current];
    if (!surface.current || !overlay.current || width === 0) return;
    const isBusy = tiles.current?.show(drawn.current, view.current, width, height, fingers.current.size > 0);
    overlay.current.style.transform = `translate(${Math.round(width / 2 - x * scale)}px,${Math.round(height / 2 - y * scale)}px)`;
    const scaled = overlay.current.firstElementChild;
    if (scaled?.getAttribute("transform") !== `scale(${scale})`) scaled?.setAttribute("transform", `scale(${scale})`);
    if (surface.current.ariaBusy !== `${isBusy}`) surface.current.ariaBusy = `${isBusy}`;
    if (isBusy) look({});
  };
  const look = (change: Partial<View>): void => {
    view.current = { ...view.current, ...change };
    if (!scale) lastScale = view.current.scale;
    frame.current ||= requestAnimationFrame(paint);
  };
  /** Measured in pixels from the middle of the map. */
  const offsetOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const box = (surface.current as HTMLElement).getBoundingClientRect();
    return { x: clientX - box.left - box.width / 2, y: clientY - box.top - box.height / 2 };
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
    const element = surface.current as HTMLElement;
    tiles.current = new Tiles(element);
    tiles.current.beginAt(view.current);
    const redraw = (): void => {
      tiles.current?.spoil();
      look({});
    };
    const watcher = new ResizeObserver(() => {
      size.current = { width: element.clientWidth, height: element.clientHeight };
      cancelAnimationFrame(frame.current);
      paint();
    });
    const mounted = new AbortController();
    watcher.observe(element);
    matchMedia(DARK_THEME).addEventListener("change", redraw, mounted);
    document.fonts.addEventListener("loadingdone", redraw, mounted);
    return () => {
      watcher.disconnect();
      mounted.abort();
      tiles.current?.clear();
    };
  }, []);
  useLayoutEffect(() => {
    const old = drawn.current;
    drawn.current = scene;
    if (!isSameDrawing(old, scene)) tiles.current?.spoil();
    else if (old.selected !== scene.selected)
      for (const hex of [old.selected, scene.selected]) if (hex) tiles.current?.spoil(centreOf(top, hex));
    look({});
  }, [scene]);
  useLayoutEffect(() => {
    const spot = scene.selected && centreOf(top, scene.selected);
    const [{ x, y, scale }, { width, height }] = [view.current, size.current];
    if (spot && (Math.abs(spot.x - x) * scale > width / 2 || Math.abs(spot.y - y) * scale > height / 2)) look(spot);
  }, [scene.selected]);

  const endStroke = (isKept: boolean): void => {
    if (gesture.current.isStroke) brush?.end(isKept);
    gesture.current.isStroke = false;
  };
  const press = (event: PointerEvent): void => {
    surface.current?.setPointerCapture(event.pointerId);
    endStroke(false);
    // With a mouse, any button but the first pans.
    const isFirst = fingers.current.size === 0 && event.button === 0;
    gesture.current = { travelled: 0, isTap: isFirst, isStroke: isFirst && brush !== undefined };
    fingers.current.set(event.pointerId, offsetOf(event));
  };
  const move = (event: PointerEvent): void => {
    const from = fingers.current.get(event.pointerId);
    if (!from) return;
    const to = offsetOf(event);
    const now = gesture.current;
    // A brush waits where it landed until it is sure that this is no tap.
    now.travelled = now.isStroke ? gap(from, to) : now.travelled + gap(from, to);
    now.isTap &&= now.travelled < TAP_SLOP;
    if (now.isStroke && now.isTap) return;
    const other = [...fingers.current].find(([id]) => id !== event.pointerId)?.[1];
    const between = (a: Spot, b: Spot): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
    fingers.current.set(event.pointerId, to);
    if (now.isStroke) brush?.move(spotAt(from), spotAt(to));
    else if (other) drag(between(from, other), between(to, other), gap(to, other) / (gap(from, other) || 1));
    else drag(from, to, 1);
  };
  const lift = (event: PointerEvent): void => {
    fingers.current.delete(event.pointerId);
    endStroke(event.type === "pointerup" && !gesture.current.isTap);
    look({});
  };
  const tap = (event: MouseEvent): void => {
    const spot = spotAt(offsetOf(event));
    if (!gesture.current.isTap) return;
    const hex = hexUnder(top, spot);
    tiles.current?.beginAt(centreOf(top, hex));
    onTap?.(hex, spot);
  };
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    drag(offsetOf(event), offsetOf(event), Math.exp(-event.deltaY / 400));
  };

  return (
    <div class="hex-frame">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons around the map choose a hex too */}
      <div
        ref={surface}
        class="tiles-of-map"
        role="img"
        aria-label={label}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={lift}
        onPointerCancel={lift}
        onClick={tap}
        onWheel={wheel}
        onContextMenu={(event) => event.preventDefault()}
      />
      <svg ref={overlay} class="over-map" aria-hidden="true">
        <g>{children}</g>
      </svg>
      <div class="map-tools">
        <IconButton of={Plus} isFramed label="Zoom in" onClick={() => zoom(1.5)} />
        <IconButton of={Minus} isFramed label="Zoom out" onClick={() => zoom(1 / 1.5)} />
        <IconButton of={LocateFixed} isFramed label={homeLabel} onClick={() => look(centreOf(top, home))} />
      </div>
    </div>
  );
}
