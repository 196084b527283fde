import type { ClimateName } from "../../engine/generate/climates";
import type { Haunt, LandWords, SiteWords } from "../../engine/generate/keys";
import { CREATURE_LISTS } from "./creatures";

function tongue(heads: string, middles: string, tails: string): LandWords["tongues"][ClimateName] {
  return { heads: heads.split(" "), middles: middles.split(" "), tails: tails.split(" ") };
}

const DWELLERS: Record<Haunt, string> = {
  open: "Bandits,Orcs,Hobgoblins,Wild dogs,Barrow wights,Cockatrice,Ghouls,Wererats",
  woods: "Bandits,Goblins,Wolves,Giant spiders,Werewolves,Wereboars,Werebear,Elves,Redcaps,Lindworm",
  jungle: "Tiger,Great apes,Giant python,Giant spiders,Giant ants,Basilisk,Hydra,Kobolds",
  hills: "Bandits,Kobolds,Goblins,Orcs,Ogres,Barrow wights,Harpies,Two-headed giant",
  mountains: "Griffons,Hippogriffs,Roc,Giant,Trolls,Orcs,Fire drake,Wyverns,Cave bear",
  marsh: "Trolls,Hydra,Giant toads,Giant leeches,Walking corpses,Banshee,Kelpie,Crocodiles",
  desert: "Giant scorpions,Giant ants,Hyenas,Tomb robbers,Skeletons,Ghouls,Basilisk,Fire drake",
  snow: "Wolves,Cave bear,Snow leopard,Trolls,Giant,Berserkers,Barrow wights",
};

const ABSENT: Record<ClimateName, string> = {
  temperate: "Crocodiles",
  cold: "Crocodiles,Giant toads",
  arid: "Cave bear,Werebear,Kelpie",
  tropical: "Cave bear,Werebear,Wolves",
};

const COUNTS: Map<string, string> = new Map(
  CREATURE_LISTS.flatMap(({ creatures }) => creatures.map(([name, count]) => [name, count])),
);

const TOWN: SiteWords = {
  names: ["*", "*", "*", "* Market", "Great *", "* Cross"],
  sights: [
    "Roofs crowd inside a wall that was built for half as many.",
    "A leaning watchtower stands over a busy square.",
    "Warehouses line the way in, each with its hoist swinging.",
    "Steep lanes wind up to a temple in scaffolding.",
    "Carts queue at a gate hung with painted shields.",
    "Dyers' cloths hang across the streets like banners.",
  ],
  details: [
    "A crier is losing an argument with a goat.",
    "Every third shop sells locks.",
    "Two bells strike the hour, some minutes apart.",
    "Children offer to guide you, for different prices.",
    "The smell of frying onions comes out to meet you.",
    "Reward notices are pasted an inch thick on the gatepost.",
    "The guards are very young, or very old.",
  ],
  secrets: [
    "The council will pay 500 gp to have {lair} emptied. One councillor will pay more to have it left alone.",
    "A pawnbroker has the key to the vault at {ruin}, and takes it for a bottle opener.",
    "The tax chest from {village} is a month late. The collector is hiding here under another name.",
    "The mint is passing gilded lead, and needs strangers to blame.",
    "A scholar wants an escort to {ruin}, and has not mentioned the last two escorts.",
    "The captain of the watch sells travellers' plans to a go-between from {lair}.",
    "The ruler died in spring. The household has told nobody, and things have never run better.",
  ],
};

export const LAND_WORDS: LandWords = {
  tongues: {
    temperate: tongue(
      "Alder Ash Bram Cald Crow Dun Elm Fal Gar Hart Hazel Kes Lark Mar Nettle Oak Pen Rush Sal Stan Tam Thorn Wen Wil Yar",
      "ing en er ling is el",
      "by ton ham wick stead field worth bury ley stow cote thorpe well den hurst combe",
    ),
    cold: tongue(
      "Arn Bjor Dal Eid Frey Grim Hald Hrim Is Jor Kald Kvit Lund Mork Nor Orm Rav Sig Skar Sten Tor Ulf Var Yng",
      "a e ar en is un",
      "vik heim stad nes dal gard holm by rud vold mark set skog berg lund tun",
    ),
    arid: tongue(
      "Ak Az Bar Dar Esh Far Ghaz Har Ish Jal Kar Khem Mar Naz Om Qas Ram Sab Shir Tam Ur Yaz Zab Zer",
      "ab im ur ash en al",
      "an ara esh im oun ir ada ul akh iya oum eth az ira and un",
    ),
    tropical: tongue(
      "Ama Bala Cho Ela Iki Ja Kala Ko Lua Ma Mbe Nala Oro Pa Qui Ra Sula Ta Tiko Ulu Wai Xa Ya Zo",
      "li ma no ru we ka",
      "mba loa tan ngo pur lani koa ri tepe nda vu sai moro pan hua zi",
    ),
  },
  sites: {
    town: TOWN,
    city: {
      ...TOWN,
      names: ["*", "*", "High *"],
      sights: [
        "Domes and towers rise behind three rings of wall.",
        "Smoke from ten thousand hearths hangs over a citadel.",
        "An avenue of dead rulers' statues leads to a bronze gate.",
        "Suburbs begin an hour before the walls do.",
      ],
    },
    village: {
      names: ["*", "*", "*", "*", "Little *", "Old *"],
      sights: [
        "Low houses stand in a ring around a well.",
        "One street runs from a shrine to an alehouse.",
        "A stake fence encloses a few roofs and many hens.",
        "Huts cluster about a granary raised on stones.",
        "A forge glows among a handful of patched houses.",
        "Gardens and beehives hide most of the dwellings.",
        "Cottages have been built into the arches of something older.",
      ],
      details: [
        "Work stops until you have been thoroughly looked at.",
        "Every door has a fresh chalk mark.",
        "A wedding seems to be in its third day.",
        "The dogs wear spiked collars.",
        "An old woman counts you aloud, and gets one too many.",
        "Someone is being taught the drum.",
        "A table is laid outdoors, with nobody at it.",
        "All the scarecrows face inward.",
      ],
      secrets: [
        "Each new moon they leave a goat near {lair}. They are out of goats.",
        "The headman's hearthstone came from {ruin}, and has half a map on its underside.",
        "A child went missing toward {lair}. Something that looks like the child came back.",
        "They robbed a pay wagon last year, and dare not spend a coin of it.",
        "They have feuded with {village} for so long that both would pay for a way to stop.",
        "The healer is an exiled court poisoner, and very good.",
        "A herder knows a hidden way into {lair}, and will trade it for a dowry.",
        "The well is failing. A door has appeared at the bottom.",
        "Lights have been seen at {ruin}. It is the miller, digging.",
      ],
    },
    castle: {
      names: ["* Keep", "Castle *", "* Tower", "Fort *"],
      sights: [
        "A square keep stands on a spur above the way.",
        "Four towers, no two alike, guard a deep ditch.",
        "A timber hall looks over a half-built stone wall.",
        "One tall tower rises from a knot of stables.",
      ],
      details: [
        "Its banner has been resewn.",
        "A horn sounds as you come in sight.",
        "The gate is scorched to head height.",
        "Washing hangs from the battlements.",
        "A beacon stands ready to light.",
      ],
      secrets: [
        "Half the helmets on the wall are on poles. The rest went to {lair} and have not returned.",
        "The rightful heir works in the kitchen, and knows it.",
        "A siege tunnel, never filled in, comes up under the chapel.",
        "The garrison is a year unpaid, and means to collect from {village}.",
        "A prisoner here knows what lies beneath {ruin}.",
      ],
    },
    lair: {
      names: ["* Den", "* Hollow", "* Pit", "* Hole", "* Deep"],
      sights: [
        "A trampled path ends at a dark opening.",
        "Bones lie scattered before a cleft between boulders.",
        "A fallen-in cellar has been dug out again from below.",
        "A low mound has been hollowed, and the spoil flung wide.",
        "An overturned wagon half hides a way down.",
        "A great slab leans over a worn, sunken floor.",
      ],
      details: [
        "No birds call here.",
        "The smell reaches you first.",
        "Many tracks go in.",
        "A single boot stands upright nearby.",
        "Something has scored the stone.",
        "Carrion birds wait at a respectful distance.",
        "A warning sign lies face down.",
      ],
      secrets: [
        "A trader from {village} is alive inside, and worth 200 gp at home.",
        "The hoard, 800 gp, lies under the midden.",
        "A crawlway at the back is unguarded, and just too tight for armour.",
        "What lives here was driven out of {lair}, and wants it back.",
        "Among the leavings is a silver idol from {ruin}, which brings bad dreams until returned.",
        "The place stands empty for an hour after dawn.",
        "The roof rests on one cracked prop.",
        "Someone from {village} brings food here by night.",
      ],
    },
    ruin: {
      names: ["Fallen *", "Lost *", "* Abbey", "* Tombs", "* Hall"],
      sights: [
        "Broken columns mark out a hall with no roof.",
        "A stair climbs the stump of a tower and stops.",
        "Streets of knee-high walls meet at a dry fountain.",
        "A carved gateway stands with nothing on either side.",
        "A cracked dome has sunk to its eaves.",
      ],
      details: [
        "Every carved face has been chiselled off.",
        "One doorstep has been swept.",
        "A new rope hangs down a shaft.",
        "The stones are warm.",
        "Your voices come back late.",
        "Rusted spades lie in a row.",
      ],
      secrets: [
        "A flagstone rings hollow. Below are 1,200 gp and their last owner, awake.",
        "A mosaic shows the country as it was, with a treasury where {lair} is now.",
        "Whoever sleeps here dreams of its last night, and of where the plate was hidden.",
        "Smugglers from {village} use the crypt, and supply the ghost.",
        "A sealed door opens to a word that is carved at {ruin}.",
        "The bell is silver under its grime, and weighs as much as a mule.",
      ],
    },
    landmark: {
      names: ["* Stone", "* Pillar", "* Mark"],
      sights: [
        "A black stone stands as tall as three people.",
        "A huge stone hand reaches out of the ground.",
        "A column of fused glass catches the light.",
        "A boulder balances on a point no wider than a plate.",
      ],
      details: [
        "Coins are wedged in every crack.",
        "It hums when the wind drops.",
        "Rags are tied all around it.",
        "Travellers have scratched their names as high as they could reach.",
        "Its shadow seems a little long.",
      ],
      secrets: [
        "At sunset its shadow points to {ruin}.",
        "An oath sworn here can't be broken for a year and a day.",
        "Outlaws leave messages beneath it. Today's concerns {village}.",
        "Nothing from {lair} will come within a bowshot of it.",
        "A pilgrim's savings, 90 gp, are buried on its north side.",
      ],
    },
  },
  dwellers: (haunt, climate) =>
    DWELLERS[haunt]
      .split(",")
      .filter((name) => !ABSENT[climate].split(",").includes(name))
      .map((name) => ({ name, count: COUNTS.get(name) ?? "1" })),
};
