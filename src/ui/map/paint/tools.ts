import { Castle, Eraser, Eye, EyeOff, type IconNode, LandPlot, NotebookPen, Route, Trees, Users, Waves } from "lucide";
import type { Paint } from "../../../engine/hex/paint";
import { COMMON_GROUND, type CommonGround, POPULATIONS } from "../../../engine/hex/terrain";
import { regionsOf } from "../../../engine/parts/points/regions";
import type { World } from "../../../engine/world/schema";
import { optionsOf } from "../../controls/optionsOf";
import { SITES } from "../hexes/KeySheet";

/** A paint, or one of the two things that a thumb can do which are not changes to the land. */
export type Nib = (Paint | { tool: "reveal"; value: boolean } | { tool: "key"; value: "note" | "secret" }) & {
  label: string;
};

export interface Tool {
  name: string;
  icon: IconNode;
  nibs: Nib[];
}

/** These lead the strip of grounds, of which a phone shows only a few. */
const MOST_PAINTED: CommonGround[] = ["plains", "water", "forest", "hills", "mountains"];

export const REACHES = [
  { value: 0, label: "1" },
  { value: 1, label: "7" },
  { value: 2, label: "19" },
  { value: "fill", label: "Fill" },
] as const;

export type Reach = (typeof REACHES)[number]["value"];

/** Whether it covers an area, and so has a size and can fill. */
export function isBroad({ tool }: Nib): boolean {
  return ["ground", "people", "region", "erase", "reveal"].includes(tool);
}

export function toolsFor(world: World): Tool[] {
  const named = <const Name extends string, const Value extends string>(
    tool: Name,
    values: readonly Value[],
  ): { tool: Name; value: Value; label: string }[] => optionsOf(values).map((option) => ({ tool, ...option }));
  return [
    {
      name: "Ground",
      icon: Trees,
      nibs: named("ground", [...new Set([...MOST_PAINTED, ...(Object.keys(COMMON_GROUND) as CommonGround[])])]),
    },
    { name: "Roads", icon: Route, nibs: named("way", ["road", "track"]) },
    {
      name: "Rivers",
      icon: Waves,
      nibs: [
        ...named("way", ["river"]),
        { tool: "way", value: "edgeRiver", label: "On edges" },
        ...named("crossing", ["ford", "bridge"]),
      ],
    },
    { name: "Sites", icon: Castle, nibs: named("site", SITES) },
    {
      name: "Notes",
      icon: NotebookPen,
      nibs: [...named("key", ["note"]), { tool: "key", value: "secret", label: "Secret feature" }],
    },
    { name: "People", icon: Users, nibs: named("people", POPULATIONS.toReversed()) },
    {
      name: "Region",
      icon: LandPlot,
      nibs: [
        ...regionsOf(world).map(({ id, name }): Nib => ({ tool: "region", value: id, label: name })),
        { tool: "region", value: null, label: "No region" },
      ],
    },
    { name: "Erase", icon: Eraser, nibs: named("erase", ["everything", "roads", "rivers", "keys"]) },
    { name: "Reveal", icon: Eye, nibs: [{ tool: "reveal", value: true, label: "Put on the party’s map" }] },
    { name: "Hide", icon: EyeOff, nibs: [{ tool: "reveal", value: false, label: "Take off the party’s map" }] },
  ];
}
