import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Stroke } from "../../../engine/hex/paint";
import type { Grid } from "../../../engine/hex/schema";
import { inksFor, phonesTheme } from "../hexes/inks";
import { centreOf, outlinesOf, toward } from "../hexes/layout";
import type { Nib } from "./tools";

interface Props {
  top: Grid["top"];
  nib: Nib;
  stroke: ReadonlySignal<Stroke | null>;
}

/** The stroke under the finger. It lies over the map, which is not touched until the finger lifts. */
export function WetPaint({ top, nib, stroke: { value: stroke } }: Props): JSX.Element | null {
  if (!stroke) return null;
  const inks = inksFor(phonesTheme());
  if (nib.tool !== "way") {
    const colour =
      nib.tool === "ground" ? inks.ground[nib.value] : `${nib.tool === "erase" ? inks.blank : inks.belief}a0`;
    return <path d={outlinesOf(top, stroke.hexes)} fill={colour} />;
  }
  const lines = stroke.sides.map(([hex, side]) => {
    const { x, y } = centreOf(top, hex);
    const ends =
      nib.value === "edgeRiver"
        ? [toward(top, side - 0.5, 1), toward(top, side + 0.5, 1)]
        : [{ x: 0, y: 0 }, toward(top, side, Math.sqrt(3))];
    return `M${ends.map((end) => `${x + end.x} ${y + end.y}`).join("L")}`;
  });
  return (
    <path
      class="wet-way"
      d={lines.join("")}
      stroke={nib.value === "road" || nib.value === "track" ? inks.track : inks.river}
    />
  );
}
