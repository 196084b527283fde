import type { RegionText } from "../writing";
import { eelgrassFens } from "./eelgrass-fens";
import { ennetHeights } from "./ennet-heights";
import { ochreGorge } from "./ochre-gorge";
import { patienceBay } from "./patience-bay";
import { slackwaterForest } from "./slackwater-forest";

export const STORY: {
  name: string;
  premise: string;
  partyName: string;
  people: { name: string; hitPoints: number }[];
  reminders: { day: number; text: string }[];
} = {
  name: "The Stopped River",
  premise:
    "Judith Harbottle's survey went upriver last year and never came back, and the party has 40 days to find her before its ship sails. Her lieutenant stole the gold tortoise that works a water gate in the heights, so the Ennet are flooding, the Oumai and Sarn have lost their river, and the Blue Seal Company is mining its bed and stirring up a war.",
  partyName: "The Harbottle Relief",
  people: [
    { name: "Isaura Finch", hitPoints: 9 },
    { name: "Corporal Dunnock", hitPoints: 12 },
    { name: "Tobias Okoro", hitPoints: 7 },
    { name: "Nan Trevithick", hitPoints: 6 },
  ],
  reminders: [
    {
      day: 6,
      text: "A Company runner finds the party: Factor Strake, in Patience Bay, will pay 5,000 gp for a gold tortoise. From now on a man in a blue sash follows a watch behind them.",
    },
    {
      day: 20,
      text: "War drums carry from the riverbed, and thunder from the heights. The Oumai march on day 30, the Company blasts the gorge on day 34, and the ship sails after day 40.",
    },
  ],
};

/** The party starts in the first. */
export const REGIONS: RegionText[] = [slackwaterForest, patienceBay, eelgrassFens, ochreGorge, ennetHeights];

export const LINKS: [string, string, "none" | "trail" | "road"][] = [
  [slackwaterForest.id, patienceBay.id, "road"],
  [slackwaterForest.id, ochreGorge.id, "trail"],
  [slackwaterForest.id, eelgrassFens.id, "none"],
  [patienceBay.id, eelgrassFens.id, "trail"],
  [ochreGorge.id, ennetHeights.id, "trail"],
  [eelgrassFens.id, ennetHeights.id, "none"],
];

/** Each region's x and y on the map. */
export const PLACES: Record<string, [number, number]> = {
  [slackwaterForest.id]: [28, 90],
  [patienceBay.id]: [54, 128],
  [eelgrassFens.id]: [78, 84],
  [ochreGorge.id]: [22, 46],
  [ennetHeights.id]: [66, 20],
};
