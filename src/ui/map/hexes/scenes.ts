import { hexId, hexOfId, isSameHex } from "../../../engine/hex/hex";
import { landOf } from "../../../engine/hex/land";
import type { Hex } from "../../../engine/hex/schema";
import { keptFindsAt } from "../../../engine/parts/finds/finds";
import { positionsOf } from "../../../engine/parts/lost/bearings";
import type { PartysHexes } from "../../../engine/players/view";
import { gridOf } from "../../../engine/world/world";
import { readDays } from "../../../store/journal";
import { currentCampaign, currentPlay } from "../../app/session";
import { useRead } from "../../controls/useRead";
import type { Scene } from "./drawMap";

const DAYS_OF_TRAIL: number = 30;

export type Trails = Record<"trail" | "believedTrail", Hex[]>;

export function useTrails(): Trails {
  const campaign = currentCampaign();
  const { leg } = currentPlay().now;
  const rows =
    useRead(
      () => readDays(campaign, leg.day - DAYS_OF_TRAIL, leg.day),
      [campaign, leg.day, campaign.journalEdition.value],
    ) ?? [];
  const legs = [...rows.filter((row) => row.kind === "leg"), leg];
  return {
    trail: legs.flatMap(({ trail }) => trail).map(hexOfId),
    believedTrail: legs.flatMap(({ believedTrail }) => believedTrail).map(hexOfId),
  };
}

export function refereesScene({ trail, believedTrail }: Trails): Scene {
  const { now, rulebook } = currentPlay();
  const { world } = now.leg;
  const { at, believed } = positionsOf(world);
  const sight = rulebook.system.sight?.(world);
  return {
    grid: gridOf(world),
    map: landOf(world),
    findsAt: (hex) => keptFindsAt(world, hex),
    inSight: sight && new Set([at, ...sight].map(hexId)),
    lines: [
      { hexes: rulebook.system.route?.(world) ?? [], ink: "route" },
      { hexes: believedTrail, ink: "belief" },
      { hexes: trail, ink: "truth" },
    ],
    pins: isSameHex(at, believed)
      ? [{ hex: at, label: "Party", ink: "truth" }]
      : [
          { hex: believed, label: "They believe", ink: "belief" },
          { hex: at, label: "Really here", ink: "truth" },
        ],
  };
}

/** Their own map, their own reckoning, and nothing else. */
export function playersScene({ grid, map, believed, knowsItIsLost, trail }: PartysHexes): Scene {
  return {
    grid,
    map,
    lines: [{ hexes: trail, ink: "truth" }],
    pins: [{ hex: believed, label: knowsItIsLost ? "Lost. Near here?" : "Party", ink: "truth" }],
  };
}
