import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { makeHexNumber, parseHexNumber } from "../../../engine/hex/grid";
import type { MapReader } from "../../../engine/hex/land";
import type { Grid, Mark, Picture } from "../../../engine/hex/schema";
import { gridOf } from "../../../engine/world/world";
import { linkTo } from "../../app/route";
import { Screen } from "../../app/Screen";
import { currentWorld } from "../../app/session";
import { Field } from "../../controls/Field";
import { Form } from "../../controls/Form";
import { Icon } from "../../controls/Icon";
import { Segments } from "../../controls/Segments";
import { closeSheet, openSheet, Sheet } from "../../controls/Sheet";
import type { Scene } from "../hexes/drawMap";
import { HexCanvas } from "../hexes/HexCanvas";
import { centreOf, hexUnder, type Spot } from "../hexes/layout";
import { carried, checkedMarks, mapToPicture, pictureToMap } from "./alignment";

type Marks = Picture["marks"];

const NO_LAND: MapReader = { ground: () => 0, ways: () => 0, marker: () => undefined };
const NO_LINES: never[] = [];
/** Until it is lined up, a picture lies upright, and this many hex radii along its longer side. */
const UNMARKED_SPAN: number = 40;
/** In hex radii. */
const NUDGE: number = 0.04;
const NUDGES = [
  ["left", ArrowLeft, -1, 0],
  ["up", ArrowUp, 0, -1],
  ["down", ArrowDown, 0, 1],
  ["right", ArrowRight, 1, 0],
] as const;

function upright({ top }: Grid, { width, height }: ImageBitmap): Marks {
  const pixels = Math.max(width, height) / UNMARKED_SPAN;
  const markOf = (q: number): Mark => {
    const { x, y } = centreOf(top, { q, r: 0 });
    return { hex: { q, r: 0 }, x: width / 2 + x * pixels, y: height / 2 + y * pixels };
  };
  return [markOf(0), markOf(1)];
}

function NumberSheet({ onNumber }: { onNumber(typed: string): void }): JSX.Element {
  const [typed, setTyped] = useState("");
  const mark = (): void => {
    onNumber(typed);
    closeSheet();
  };
  return (
    <Sheet title="Which hex is this?">
      <Form action="Mark it" onSubmit={mark}>
        <Field
          label="Hex number"
          hint="Column, then row. If the map has no numbers, count from 0101 at its top left."
          placeholder="0407"
          value={typed}
          onInput={setTyped}
        />
      </Form>
    </Sheet>
  );
}

function Cross({ x, y }: Spot): JSX.Element {
  const d = `M${x - 0.6} ${y}h1.2M${x} ${y - 0.6}v1.2`;
  return (
    <>
      <path class="ring halo" d={d} />
      <path class="ring cross" d={d} />
    </>
  );
}

interface Props {
  image: ImageBitmap;
  marks?: Marks;
  onSave(marks: Marks): unknown;
}

/** Two hex centres are marked on the bare picture, and then the grid is shown over it to be nudged. */
export function LiningUp({ image, marks: saved, onSave }: Props): JSX.Element {
  const grid = gridOf(currentWorld());
  const { top } = grid;
  const [made, setMade] = useState<Mark[]>(saved ?? []);
  const [tapped, setTapped] = useState<Spot>();
  const [held, setHeld] = useState(0);
  const isMarked = made.length === 2;
  const picture = useMemo(
    () => ({ image, marks: isMarked ? (made as Marks) : upright(grid, image) }),
    [image, isMarked && made],
  );
  const [toMap, toPicture] = [pictureToMap(top, picture.marks), mapToPicture(top, picture.marks)];
  const heldMark = isMarked ? made[held] : undefined;
  const scene: Scene = {
    grid,
    map: NO_LAND,
    lines: NO_LINES,
    pins: NO_LINES,
    picture,
    isLiningUp: isMarked,
    isGridless: !isMarked,
    selected: heldMark?.hex,
  };

  const moved = (spot: Spot, right: number, down: number): Spot => {
    const { x, y } = carried(toMap, spot);
    return carried(toPicture, { x: x + right * NUDGE, y: y + down * NUDGE });
  };
  const nudge = (right: number, down: number): void => {
    if (isMarked)
      setMade(
        made.map((mark, place) => (held === place || held === 2 ? { ...mark, ...moved(mark, right, down) } : mark)),
      );
    else if (tapped) setTapped(moved(tapped, right, down));
  };
  const mark = (typed: string): void => {
    const next = { hex: parseHexNumber(grid, typed), ...(tapped as Spot) };
    setMade(made[0] ? checkedMarks(top, made[0], next) : [next]);
    setTapped(undefined);
  };
  const nudges = NUDGES.map(([name, icon, right, down]) => (
    <button
      key={name}
      type="button"
      class="button"
      aria-label={`Nudge ${name}`}
      disabled={!isMarked && !tapped}
      onClick={() => nudge(right, down)}
    >
      <Icon of={icon} size={20} />
    </button>
  ));
  const dock = isMarked ? (
    <>
      <Segments
        label="Nudge the grid at"
        options={[
          ...made.map(({ hex }, value) => ({ value, label: makeHexNumber(grid, hex) })),
          { value: 2, label: "Both" },
        ]}
        value={held}
        onChange={setHeld}
      />
      <div class="button-row">{nudges}</div>
      <div class="button-row">
        <button type="button" class="button" onClick={() => setMade([])}>
          Mark again
        </button>
        <button type="button" class="button strong" onClick={() => onSave(made as Marks)}>
          It lines up
        </button>
      </div>
    </>
  ) : (
    <>
      <p class="hint" aria-live="polite">
        {made[0]
          ? "Now tap the middle of a second hex, far from the first."
          : "Zoom in, and tap the middle of a hex near one corner."}
      </p>
      <div class="button-row">{nudges}</div>
      <button
        type="button"
        class="button strong"
        disabled={!tapped}
        onClick={() => openSheet(() => <NumberSheet onNumber={mark} />)}
      >
        Give its number
      </button>
    </>
  );
  return (
    <Screen
      class="hex-map"
      title="Line up the grid"
      subtitle={isMarked ? "Check it" : `Mark ${made.length + 1} of 2`}
      back={linkTo("map")}
      hasUndo={false}
      dock={dock}
    >
      <HexCanvas
        key={isMarked}
        scene={scene}
        home={heldMark?.hex ?? hexUnder(top, carried(toMap, { x: image.width / 2, y: image.height / 2 }))}
        homeLabel={isMarked ? "Find the mark" : "Find the middle"}
        scale={isMarked ? 36 : Math.min(innerWidth, innerHeight) / UNMARKED_SPAN}
        label={isMarked ? "The picture, with the grid over it" : "The picture"}
        onTap={(_, spot) => isMarked || setTapped(carried(toPicture, spot))}
      >
        {[...made, ...(tapped ? [tapped] : [])].map((spot, place) => (
          <Cross key={place} {...carried(toMap, spot)} />
        ))}
      </HexCanvas>
    </Screen>
  );
}
