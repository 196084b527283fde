import type { Grid } from "../engine/hex/schema";
import type { CommonGround } from "../engine/hex/terrain";
import { Refusal } from "../engine/refusal";
import type { Part, Rulebook } from "../engine/systems/system";
import type { World } from "../engine/world/schema";

export interface PaperMap extends Omit<Grid, "isOnPaper"> {
  start: string;
  ground: CommonGround;
}

export interface CampaignWish {
  people: number;
  /** For a hex system: how the referee's paper map is laid out, and where on it the party starts. */
  paper?: Partial<PaperMap>;
}

export interface Campaigns {
  SAMPLE_NAME: string;
  sampleCampaign(seed: string): World;
  newCampaign(seed: string, wish: CampaignWish): World;
  /** Gives a draft of the world, and its playing party, whatever ground the system needs and they lack. */
  layGround(world: World, paper?: Partial<PaperMap>): void;
}

/** What can be said of a system before it is loaded. */
export interface Listing {
  id: string;
  name: string;
  blurb: string;
  usesHexes?: boolean;
  rulebook(): Promise<{ rulebook: Rulebook }>;
  campaigns(): Promise<Campaigns>;
}

function onHexes(id: string, name: string, blurb: string, rulebook: Listing["rulebook"]): Listing {
  return {
    id,
    name,
    blurb,
    usesHexes: true,
    rulebook,
    campaigns: async () => (await import("./wilds/campaigns")).campaignsUnder(id),
  };
}

export const SYSTEMS: Listing[] = [
  {
    id: "expedition",
    name: "Expedition",
    blurb: "Regions and landmarks, watch by watch. No hexes.",
    rulebook: () => import("./expedition/rulebook"),
    campaigns: () => import("./expedition/campaigns"),
  },
  onHexes("odnd", "OD&D", "Hexes a day, castles and long chases.", () => import("./odnd/rulebook")),
  onHexes("adnd", "AD&D", "Miles a day, six periods, forced marches.", () => import("./adnd/rulebook")),
  onHexes(
    "mastery",
    "Wilderness Mastery",
    "Hour by hour: sight, weather and bushcraft.",
    () => import("./mastery/rulebook"),
  ),
  {
    ...onHexes("taiga", "Taiga", "Two actions and one happenstance a day.", () => import("./taiga/rulebook")),
    campaigns: async () => (await import("./taiga/campaigns")).campaigns,
  },
  onHexes("bx", "B/X", "Miles a day, one check, forage and hunt.", () => import("./bx/rulebook")),
];

/** Rules that any hex system can switch on. */
const PARTS: Record<string, () => Promise<Part>> = {
  weather: async () => (await import("../engine/parts/weather/part")).weatherPart,
  bushcraft: async () => (await import("../engine/parts/bushcraft/part")).bushcraftPart,
  points: async () => (await import("../engine/parts/points/part")).pointsPart,
};

export async function loadRulebook(systemId: string, partIds: readonly string[] = []): Promise<Rulebook> {
  const rulebook = await openRulebook(systemId, partIds);
  await rulebook.loadTheRest?.();
  return rulebook;
}

/** Loads enough to show a quiet day. `loadTheRest` must finish before any move is made. */
export async function openRulebook(systemId: string, partIds: readonly string[] = []): Promise<Rulebook> {
  const listing = SYSTEMS.find(({ id }) => id === systemId);
  if (!listing) throw new Refusal(`This version of Daymarch has no rules called “${systemId}”. Update the app.`);
  const { rulebook } = await listing.rulebook();
  const wanted = Object.entries(PARTS).filter(
    ([id]) => partIds.includes(id) && listing.usesHexes && !rulebook.system.ownParts?.includes(id),
  );
  if (wanted.length === 0) return rulebook;
  const parts = await Promise.all(wanted.map(([, load]) => load()));
  // A spread would read tables that may not have loaded.
  return Object.assign(Object.create(rulebook), { parts });
}
