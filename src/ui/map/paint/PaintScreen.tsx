import { IconButton } from "../../controls/IconButton";
import { describeHex } from "../hexes/describeHex";
import "../map.css";
import "./paint.css";
import { useSignal } from "@preact/signals";
import { Move } from "lucide";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { makeHexNumber } from "../../../engine/hex/grid";
import { directionTo, isSameHex, neighbour } from "../../../engine/hex/hex";
import { keyAt, landOf } from "../../../engine/hex/land";
import type { Stroke } from "../../../engine/hex/paint";
import type { Direction, Hex } from "../../../engine/hex/schema";
import { stretchOf } from "../../../engine/hex/stretch";
import { positionsOf } from "../../../engine/parts/lost/bearings";
import { partysHexes } from "../../../engine/players/view";
import { Refusal } from "../../../engine/refusal";
import { counted } from "../../../engine/words/words";
import { gridOf } from "../../../engine/world/world";
import { warnOf } from "../../app/notices";
import { linkTo } from "../../app/route";
import { Screen } from "../../app/Screen";
import { currentWorld } from "../../app/session";
import { areSecretsCovered, Secret } from "../../controls/Secret";
import { openSheet } from "../../controls/Sheet";
import { editParty } from "../../day/actions";
import { type Brush, HexCanvas } from "../hexes/HexCanvas";
import { KeySheet } from "../hexes/KeySheet";
import { hexUnder, type Spot } from "../hexes/layout";
import { NO_TRAILS, useScene } from "../hexes/scenes";
import { onHexes } from "../onHexes";
import { commitStroke } from "./commit";
import { inHand, Palette, Reaches, take, toolInHand } from "./Palette";
import { StepPad } from "./StepPad";
import { broadStroke, edgesUnder, spotsBetween, wayThrough, wayUnder } from "./strokes";
import { isBroad, type Nib } from "./tools";
import { WetPaint } from "./WetPaint";

/** Like any edit to the party, a reveal is replayed at each tap until the day ends. */
const MOST_REVEALED: number = 500;

function hintFor(nib: Nib, from: string | undefined): string {
  if (nib.tool !== "way")
    return isBroad(nib) && inHand.value.reach !== "fill" ? "One finger paints, and two move the map" : "Tap a hex";
  if (nib.value === "edgeRiver")
    return from ? `Now the hex across from ${from}` : "Drag along edges, or tap the hexes on each bank";
  return from ? `From ${from}. Tap it again to stop` : "Drag, or tap hexes in turn";
}

function Painting(): JSX.Element {
  const world = currentWorld();
  const grid = gridOf(world);
  const { at } = positionsOf(world);
  const { reach, hasPad } = inHand.value;
  const { nib } = toolInHand();
  const [chosen, setChosen] = useState(at);
  /** Where a road or river that is being tapped in has got to. */
  const [from, setFrom] = useState<Hex>();
  const [said, say] = useState("");
  const spots = useRef<Spot[]>([]);
  const wet = useSignal<Stroke | null>(null);
  const scene = useScene(NO_TRAILS);
  const isRevealing = nib.tool === "reveal";
  const isOnTheirMap = useMemo(() => {
    const { patchAt } = partysHexes(world, []);
    return (hex: Hex): boolean => patchAt(hex) !== undefined;
  }, [world]);
  const numberOf = (hex: Hex): string => makeHexNumber(grid, hex);

  const lay = (stroke: Stroke): void => {
    const [only, second] = stroke.hexes;
    const where =
      only && !second
        ? numberOf(only)
        : only
          ? counted(stroke.hexes.length, "hex", "hexes")
          : counted(stroke.sides.length, "edge");
    const what =
      nib.tool === "erase"
        ? `erasing ${nib.value}`
        : `painting ${nib.tool === "way" && nib.value === "edgeRiver" ? "a river" : nib.label.toLowerCase()}`;
    if (nib.tool === "key") return;
    if (nib.tool === "reveal" && stroke.hexes.length > MOST_REVEALED) {
      warnOf(new Refusal(`That is ${where}. Reveal or hide up to ${MOST_REVEALED} at a time.`));
      return;
    }
    if (nib.tool === "reveal")
      editParty(`${nib.value ? "revealing" : "hiding"} ${where}`, {
        kind: "reveal",
        hexes: stroke.hexes,
        isShown: nib.value,
      });
    const isDone = nib.tool === "reveal" || commitStroke(nib, stroke, what);
    say(isDone ? `${nib.tool === "erase" ? `Erased ${nib.value}` : nib.label}: ${where}` : `No change: ${where}`);
  };
  const continueWay = (hex: Hex, isOnEdges: boolean): void => {
    const side = from && directionTo(from, hex);
    const isEnded = isSameHex(from, hex) || (isOnEdges && side !== undefined);
    say("");
    if (from && isOnEdges && side !== undefined) lay({ hexes: [], sides: [[from, side]] });
    else if (from && !isOnEdges && !isEnded) lay(wayThrough([from, hex]));
    setFrom(isEnded ? undefined : hex);
  };
  const applyAt = (hex: Hex): void => {
    setChosen(hex);
    if (nib.tool === "way") continueWay(hex, nib.value === "edgeRiver");
    else if (nib.tool === "key" || (nib.tool === "site" && keyAt(world, hex)?.site === nib.value))
      openSheet(() => <KeySheet hex={hex} isSecret={nib.value === "secret"} />);
    else if (!isBroad(nib)) lay(broadStroke([hex], 0));
    else lay(reach === "fill" ? { hexes: stretchOf(landOf(world), hex), sides: [] } : broadStroke([hex], reach));
  };
  const step = (direction: Direction): void => {
    const hex = neighbour(chosen, direction);
    const facts = [
      scene.map.marker(hex)?.name,
      describeHex(scene.map, hex),
      isRevealing && (isOnTheirMap(hex) ? "revealed" : "hidden"),
    ];
    setChosen(hex);
    say(`${numberOf(hex)}: ${facts.filter(Boolean).join(", ")}`);
  };
  const strokeSoFar = (): Stroke => {
    if (nib.tool === "way") return (nib.value === "edgeRiver" ? edgesUnder : wayUnder)(grid.top, spots.current);
    return broadStroke(
      spots.current.map((spot) => hexUnder(grid.top, spot)),
      Number(reach),
    );
  };
  const brush: Brush = {
    move(start, end) {
      spots.current.push(...spotsBetween(start, end));
      wet.value = strokeSoFar();
    },
    end(isKept) {
      if (isKept && wet.value) {
        setFrom(undefined);
        lay(wet.value);
      }
      spots.current = [];
      wet.value = null;
    },
  };
  const pick = (change: Parameters<typeof take>[0]): void => {
    take(change);
    setFrom(undefined);
    say("");
  };

  const dock = (
    <>
      <Palette chosen={chosen} pick={pick} />
      {hasPad && <StepPad grid={grid} onStep={step} onApply={() => applyAt(chosen)} />}
    </>
  );
  if (areSecretsCovered())
    return (
      <Screen title="Paint" back={linkTo("map")}>
        <Secret>{null}</Secret>
      </Screen>
    );
  return (
    <Screen class="hex-map painting" title="Paint" back={linkTo("map")} dock={dock}>
      <div class="over-paint">
        <Reaches />
        <IconButton
          of={Move}
          isFramed
          label="Step from hex to hex"
          aria-pressed={hasPad}
          onClick={() => take({ hasPad: !hasPad })}
        />
      </div>
      <HexCanvas
        scene={{
          ...scene,
          inSight: undefined,
          isLit: isRevealing ? isOnTheirMap : undefined,
          selected: from && !hasPad ? from : hasPad ? chosen : undefined,
        }}
        home={at}
        label={`Hex map. The chosen hex is ${numberOf(chosen)}.`}
        onTap={applyAt}
        brush={nib.tool === "way" || (isBroad(nib) && reach !== "fill") ? brush : undefined}
      >
        <WetPaint top={grid.top} nib={nib} stroke={wet} />
      </HexCanvas>
      <p class="paint-word" aria-live="polite">
        {[said, (from || !said) && hintFor(nib, from && numberOf(from))].filter(Boolean).join(". ")}
      </p>
    </Screen>
  );
}

export const PaintScreen: () => JSX.Element = onHexes(Painting);
