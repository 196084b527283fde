import type { Look } from "../../hex/terrain";
import type { Stay } from "../../party/schema";
import { capitalised } from "../../words/words";

// Read-aloud lines that suit any system. None is needed before the party sets out.

/** Marks a line that a party with no food can't be told. */
export const MEAL: RegExp = /\b(supper|eat|cook|pot|bread|meal|stores)\b/i;

export const CAMPS: string[] = [
  "You make camp on the driest ground you can find.",
  "Dusk finds you gathering wood and drawing lots for the watches.",
  "You drop the packs while there is still light to cook by.",
  "You eat, bring the map up to date, and sleep.",
  "Night comes down, and you build the fire a little higher than you need.",
  "You pitch camp with something solid at your backs.",
  "By dark the pot is on and the boots are off.",
  "You settle in for the night, and the country goes on talking around you.",
  "Someone starts a song at supper, and is asked to stop.",
  "You bed down in a ring, with the stores in the middle.",
  "The first watch takes a blanket and a seat, and the rest of you turn in.",
  "Supper is burnt, and all of it is eaten.",
  "You bank the fire, and lie down on the one stone you missed.",
];

type Country = "open" | "trees" | "heights" | "mire" | "waste" | "snow" | "water";

export const COUNTRY: Record<Look, Country> = {
  plains: "open",
  scrub: "open",
  woods: "trees",
  forest: "trees",
  jungle: "trees",
  "wooded hills": "trees",
  "low hills": "heights",
  hills: "heights",
  mountains: "heights",
  peaks: "heights",
  impassable: "heights",
  marsh: "mire",
  swamp: "mire",
  rough: "waste",
  desert: "waste",
  snow: "snow",
  water: "water",
};

export const CAMPS_IN: Record<Country, string[]> = {
  open: [
    "You camp in a fold of the ground, where the fire won’t show for miles.",
    "You tread down a circle in the grass, and call it home.",
    "There is nothing to camp behind, so you stack the packs to windward.",
    "Night comes on from one whole side of the sky.",
  ],
  trees: [
    "Dark comes early under the trees, and you camp between the roots.",
    "There is no lack of firewood tonight. The trunks stand round the light.",
    "You rake up leaves to lie on, and listen to the branches.",
    "You camp against a fallen trunk, and hang the packs out of reach.",
  ],
  heights: [
    "You camp on the one level shelf, and still roll downhill in your sleep.",
    "You build a low wall of stones, and lie down behind it.",
    "The light stays on the tops long after it has left your camp.",
    "You drop below the skyline to camp.",
  ],
  mire: [
    "You camp on a hummock that is nearly big enough.",
    "You cut reeds to sleep on, and the wet comes through by midnight.",
    "You sit in the smoke all evening, because the midges won’t.",
  ],
  waste: [
    "You camp in the lee of a rock, and burn thorn twigs one at a time.",
    "You clear the stones from a patch of ground, and look under each.",
    "The ground gives up its warmth an hour after the sun.",
  ],
  snow: [
    "You stamp out a hollow in the snow, and sleep close.",
    "You cut blocks for a windbreak, and take your boots to bed.",
  ],
  water: ["You make all fast for the night.", "The water talks all night, and the watch listens."],
};

/** By supply: for the first day without enough, and for the days after. */
export const WANTS: Record<string, [first: string, later: string[]]> = {
  food: [
    "You shake out the food bags, and there is not enough to go round.",
    [
      "Belts come in another notch.",
      "Hunger wakes you more than once.",
      "Someone starts to describe a pie, and is told to stop.",
      "You chew on a strap, for the sake of chewing.",
      "Nobody has eaten, and tempers are short.",
    ],
  ],
  water: [
    "You wring out the waterskins, and are still thirsty.",
    [
      "Your lips have cracked, and nobody talks more than they must.",
      "You suck pebbles against the thirst.",
      "Your heads ache for want of water.",
      "Someone tries the empty skins again.",
    ],
  ],
};

/** Openers that suit a party caught off guard. */
export const INTRUSIONS: string[] = ["You are not alone.", "Then something moves.", "You have company."];

export const WARNINGS: string[] = ["Someone hisses for quiet.", "One of you stops short, and points."];

/** By how an encounter ended. None says who came off best. */
export const CLOSINGS: Record<string, string[]> = {
  fought: [
    "When the fighting is over, you count heads.",
    "The fight ends, and it is very quiet.",
    "Afterwards you get your breath, and see to the hurt.",
    "It comes to blows, and then it is over.",
  ],
  talked: [
    "You part without a blow struck.",
    "The meeting ends with weapons still sheathed.",
    "Each side has the measure of the other, and you part.",
  ],
  avoided: [
    "You keep well clear, and nothing comes of it.",
    "You stay out of the way until it is safe.",
    "You leave well alone.",
  ],
  fled: ["You turn and run.", "Nobody waits for the word: you run.", "You take to your heels."],
};

/** Ways to open a march overland, given "north, by road" and "through woods". */
export const OPENINGS: ((way: string, ground: string, verb: string) => string)[] = [
  (way, ground, verb) => `You ${verb} ${way}, ${ground}.`,
  (way, ground) => `Today’s way lies ${way}, ${ground}.`,
  (way, ground, verb) => `${capitalised(ground)} you ${verb} ${way}.`,
  (way, ground) => `Your line is ${way}, and it takes you ${ground}.`,
  (way, ground) => `The morning finds you bound ${way}, ${ground}.`,
  (way, ground) => `Camp is struck, and the march goes ${way}, ${ground}.`,
  (way, ground) => `The miles go by ${ground}, as you hold ${way}.`,
];

export /** What may happen to a party on the move, in any country. */
const ON_THE_MARCH: string[] = [
  "A strap gives way, and is mended with a bootlace.",
  "You pass the ring of somebody’s old fire.",
  "The talk runs out by noon.",
  "Whoever is last keeps looking back.",
  "You eat at midday without sitting down.",
  "A heap of stones marks a grave, or a boundary.",
  "An argument about the best inn you know lasts for miles.",
  "Birds pass over, very high, going somewhere else.",
  "You find one boot, and no sign of the other.",
  "The loads are shared out again, and everyone’s seems heavier.",
  "You step over the bones of something that you can’t put a name to.",
  "Someone spends the treasure aloud, coin by coin.",
  "Once you all stop to listen, and hear nothing.",
  "A thread of smoke shows far off, and is gone when you look again.",
  "You change the lead every hour, and the miles go by.",
];

export const TAKING_BEARINGS: string[] = [
  "You spread the map on the ground, and argue it through day by day.",
  "You plant a stick, mark its shadow, and work the reckoning again.",
  "You send out scouts by pairs, and set what they saw against the map.",
];

export const LOOKOUTS: Partial<Record<Country, string>> = {
  trees: "The lightest of you goes up a tree, and calls down what there is to see.",
  heights: "You climb to the nearest top, take sightings and pore over the map.",
};

export const DAYS_SPENT: Record<Stay["place"], string[]> = {
  camp: [
    "You stay in camp. Boots dry, straps are mended and blisters get their due.",
    "The packs stay on the ground today. Someone washes a shirt, and someone sleeps until noon.",
    "You keep to camp, taking turns on watch and at the whetstone.",
    "A slow day. You count the stores and argue about the way ahead.",
    "Nobody marches. By afternoon you know every stone within a hundred paces of the tents.",
  ],
  dungeon: [
    "You spend the day below ground, and tell the time by your lamps.",
    "A day passes overhead without you.",
    "Down here it is neither day nor night. You eat when you are hungry and sleep when you dare.",
  ],
  town: [
    "You spend the day among roofs and other people’s cooking.",
    "A day in town goes on errands, haggling and news.",
    "You sleep under a roof, and nobody has to stand watch.",
    "There is hot food today, and a door that shuts.",
  ],
};

export const RETURNS: string[] = [
  "You are back at the place that you marked #.",
  "You have been here before: your map calls it #.",
  "Your own old tracks lead in. You are back at #.",
  "It looks different from this side, but you are back at #.",
  "The mapper needs only a glance. This is # again.",
];
