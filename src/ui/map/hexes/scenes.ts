import { useMemo } from "preact/hooks";
import { hexId, hexOfId } from "../../../engine/hex/hex";
import { chunkFinder, keyAt, landOf, placeOf } from "../../../engine/hex/land";
import type { Hex } from "../../../engine/hex/schema";
import { keptFindsAt } from "../../../engine/parts/finds/finds";
import { positionsOf } from "../../../engine/parts/lost/bearings";
import { type PartysHexes, partysHexes } from "../../../engine/players/view";
import { gridOf } from "../../../engine/world/world";
import { readStory } from "../../../store/story";
import { currentCampaign, currentPlay, currentWorld } from "../../app/session";
import { areSecretsCovered } from "../../controls/Secret";
import { useRead } from "../../controls/useRead";
import { usePicture } from "../picture/usePicture";
import type { Scene } from "./drawMap";
import { refereesPins } from "./pins";
import { regionNamesOf } from "./regionNames";

const DAYS_OF_TRAIL: number = 30;

export type Trails = Record<"trail" | "believedTrail", Hex[]>;

export const NO_TRAILS: Trails = { trail: [], believedTrail: [] };

export function useTrails(): Trails {
  const campaign = currentCampaign();
  const { leg } = currentPlay().now;
  const { mapSince = 1 } = leg.world.campaign;
  const rows = useRead(
    () => readStory(campaign, Math.max(mapSince, leg.day - DAYS_OF_TRAIL), leg.day),
    [campaign, mapSince, leg.party.id, leg.day, campaign.journalEdition.value],
  );
  return useMemo(() => {
    const legs = [...(rows ?? []).filter((row) => row.kind === "leg"), leg];
    return {
      trail: legs.flatMap(({ trail }) => trail).map(hexOfId),
      believedTrail: legs.flatMap(({ believedTrail }) => believedTrail).map(hexOfId),
    };
  }, [rows?.length ? rows : null, leg]);
}

export function refereesScene({ trail, believedTrail }: Trails, image?: ImageBitmap): Scene {
  const { now, rulebook } = currentPlay();
  const { world } = now.leg;
  const { picture } = world.campaign;
  const { at } = positionsOf(world);
  const sight = rulebook.system.sight?.(world);
  const regions = chunkFinder(world.regionHexes);
  return {
    grid: gridOf(world),
    map: landOf(world),
    picture: picture && image && { image, marks: picture.marks },
    findsAt: (hex) => keptFindsAt(world, hex),
    regionAt: (hex) => regions(hex)?.[placeOf(hex)],
    regionNames: regionNamesOf(world),
    isHidden: (hex) => keyAt(world, hex)?.isHidden === true,
    inSight: sight && new Set([at, ...sight].map(hexId)),
    lines: [
      { hexes: rulebook.system.route?.(world) ?? [], ink: "route" },
      { hexes: believedTrail, ink: "belief" },
      { hexes: trail, ink: "truth" },
    ],
    pins: refereesPins(currentPlay()),
  };
}

/** Their own map, their own reckoning, and nothing else. */
export function playersScene(
  { grid, map, believed, knowsItIsLost, trail, picture, patchAt }: PartysHexes,
  image?: ImageBitmap,
): Scene {
  return {
    grid,
    map,
    picture: picture && image && { image, marks: picture.marks, patchAt },
    lines: [{ hexes: trail, ink: "truth" }],
    pins: [{ hex: believed, label: knowsItIsLost ? "Lost. Near here?" : "Party", ink: "truth" }],
  };
}

/** The referee's map or, while secrets are covered, the party's. It is the same object until something on it changes. */
export function useScene(trails: Trails): Scene {
  const world = currentWorld();
  const image = usePicture(world.campaign.picture);
  const isCovered = areSecretsCovered();
  return useMemo(
    () => (isCovered ? playersScene(partysHexes(world, trails.believedTrail), image) : refereesScene(trails, image)),
    [world, trails, image, isCovered],
  );
}
