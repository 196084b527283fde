import type { Leg } from "../../day/leg";
import { isMountainous, isWooded } from "../../hex/terrain";
import { positionsOf } from "../../parts/lost/bearings";
import { terrainAt } from "../../parts/march/meeting";
import { sceneryIn } from "../../parts/march/scenery";
import { capitalised } from "../../words/words";
import { stateOf } from "../system";
import { tableInForce } from "./biome";
import { type Moment, ownWordsOf } from "./moment";
import { TAIGA } from "./travel";

// Nothing here may give away the party's true position.

const WORDINGS = {
  "setting out": ["You head", "You push", "You work your way", "You bear", "You make your way", "You strike out"],
  entering: ["You come into", "Further on you reach", "The country changes to", "You cross over into"],
  "more of the same": [
    "The last landmark that you knew drops out of sight.",
    "You pass into a stretch that looks much like the one before.",
    "Nothing marks the place, but this is a different reach of country.",
    "A low rise closes off the way that you came.",
    "The streams here run another way.",
    "You look back, and can’t pick out where you slept.",
    "The skyline has rearranged itself while you watched your feet.",
    "By your count of paces, that is another league or two behind you.",
    "The ground tilts a new way, so slightly that only your legs notice.",
    "You cross a long, shallow hollow, and come up in a new reach of country.",
    "Whoever keeps the map calls a halt, and inks in a little more.",
    "The birds here have not seen you before, and say so.",
    "What was the far distance yesterday is underfoot now.",
    "You cut a blaze on a trunk, to show where you came in.",
  ],
  scenery: [
    "Dead needles take the sound out of your steps.",
    "Grey lichen hangs from every branch, like washing.",
    "A jay follows you for a mile, saying nothing.",
    "The trunks stand so alike that you start counting them.",
    "Resin gets on your hands, and then on everything.",
    "The wind goes by overhead without coming down.",
    "A woodpecker starts up somewhere, and thinks better of it.",
    "Every hollow holds a little of last night’s cold.",
    "You pass an anthill as high as your belt.",
    "A squirrel has left a year’s cone scales in one heap.",
    "Two trunks rub together overhead, and groan about it.",
    "Cobwebs break across the face of whoever leads.",
    "Mosquitoes or frost: the forest always has one ready.",
    "A dead pine stands silver among the living ones.",
  ],
  heights: [
    "The last birches come no higher than your knee.",
    "Scree gives back half of every step.",
    "A ptarmigan that you took for a stone walks off.",
    "The forest lies below you like a dark pelt.",
    "What you took for the top is only a shoulder.",
    "Old snow lies in every north-facing crack.",
    "A raven rolls over in the wind, for no reason but that it can.",
    "Water is running somewhere under the stones, out of reach.",
    "Orange lichen has mapped every boulder.",
  ],
  rest: [
    "You stay where you are, and dry what can be dried.",
    "Today is for blisters and bowstrings.",
    "You cut fresh boughs for the beds, and lie on them.",
  ],
  fruitless: [
    "You cast about for hours, with nothing to show.",
    "You spread out, call to each other, and meet again empty-handed.",
    "Every likely spot turns out to be more trees.",
    "Half a day’s looking brings you back to your own footprints.",
  ],
  following: [
    "You follow the animals’ road, ducking where they need not.",
    "You let the trail choose the way for a few hours.",
  ],
  fishing: [
    "You sit by the water until the stringer is heavy.",
    "They bite best in the shade of the bank.",
    "Perch, mostly, and one pike that takes two of you.",
  ],
  gathering: [
    "You pick until your fingers are blue.",
    "Hats, pots and a spare shirt all get filled.",
    "About half of what you pick reaches the packs.",
  ],
  wading: ["Finding firm footing takes half the day.", "It is hours before the last of you is across."],
  skirting: [
    "You go the long way, with the bad ground always at your elbow.",
    "You try one gap after another, and keep going round.",
  ],
  scrambling: [
    "You go through on hands and knees, passing the packs along.",
    "You pick your way in, testing every step.",
  ],
  "short cut": [
    "An open ridge carries you further than you had hoped.",
    "For once the trees stand well apart, and the miles go by.",
    "You come on a dry stream bed, and make good time along it.",
  ],
  edge: [
    "Out after firewood, one of you sees different country not far off.",
    "Your camp turns out to lie near the end of this stretch of forest.",
  ],
  bare: ["You find berry bushes, without a berry on them.", "This would be good picking, in summer."],
  "animal sign": [
    "Something has been stripping bark here.",
    "There are droppings among the roots, still soft.",
    "A tuft of hair has snagged at knee height.",
    "A line of prints crosses a patch of bare mud.",
  ],
  "animal trail": [
    "A groove a foot wide runs off through the moss.",
    "Many feet have worn a tunnel through the juniper.",
    "You step into a narrow run, trodden bare.",
  ],
  bog: [
    "The trees shrink to sticks, and the moss quakes when you tread on it.",
    "Brown water wells up round your boots, and there is more ahead.",
    "What looked like a meadow swallows a staff to the grip.",
  ],
  dungeon: ["You find a way underground.", "You feel a draught that smells of stone."],
  encampment: [
    "You walk into a hunters’ camp: hearth rings, pole holes and a stained slab.",
    "Drying racks stand in a clearing, above a litter of old antler.",
  ],
  "fishing pond": [
    "Water shows between the trunks, ringed with rising fish.",
    "A diver calls, and you follow the sound to a shore.",
    "You come out on a reedy bank, and fry scatter from your shadows.",
  ],
  footpath: [
    "You step out on a path of packed clay. Somebody has been cutting it back.",
    "Here is a path, wide enough for a rider, and no telling which end is home.",
  ],
  forage: [
    "The ground is blue with bilberries.",
    "Bees are going in and out of a split pine.",
    "Lingonberries cover a whole bank.",
    "There is good picking here, for whoever will stoop.",
  ],
  "fresh water": [
    "A spring comes out from under a rock, cold enough to hurt.",
    "Rain has filled a stone basin, clear to the bottom.",
    "Beavers have dammed a trickle. It tastes of bark, but it is sound.",
  ],
  meltwater: [
    "Snowmelt comes rattling down over clean stones.",
    "The last drift in a gully is running away in a bright brook.",
    "The thaw has every rock dripping, and one of them pours.",
  ],
  labourers: [
    "You hear an axe, and then you hear it stop.",
    "Woodsmoke leads you to a stack of peeled logs.",
    "You hear people at work.",
  ],
  adventurer: [
    "Someone hails you, in a voice rusty from disuse.",
    "A figure gets up from a very small fire, and shows empty hands.",
  ],
  game: [
    "Something small bursts out from under your feet.",
    "The undergrowth here is busy with little lives.",
    "A lump on a branch turns its head.",
  ],
  grazer: [
    "One of the tree trunks flicks an ear.",
    "Something is browsing at the far end of a glade.",
    "You hear chewing, and sink down.",
  ],
  killed: [
    "It goes down where it stood, and you get out the knives.",
    "One shot does it. The butchering takes longer.",
  ],
  missed: [
    "Then it lifts its head, and is gone.",
    "A twig cracks, and all you see is its tail.",
    "It moves off, in no great hurry.",
  ],
  hazard: [
    "A gale has laid the forest flat ahead, trunk over trunk.",
    "Your way runs into boulders, with moss grown over the holes between.",
    "The ground ahead drops away in wet slabs.",
  ],
  snow: [
    "Drifts lie across your way, deep enough to hide whatever is under them.",
    "The slope ahead is one sheet of ice.",
  ],
  orientation: [
    "From a bare knoll you get a long look at how the land lies.",
    "The cloud parts, and you take a good bearing.",
    "A notched skyline gives you something to steer by.",
    "Two landmarks line up, and the country makes sense.",
    "Someone shins up a larch, and comes down pointing.",
  ],
  "sacred place": [
    "Skulls and faded rags hang in a ring of old trees. It is easy to breathe here.",
    "A boulder stands on three small stones, with offerings tucked beneath. Your aches let go.",
  ],
  shelter: [
    "An overhang has kept a patch of ground bone dry.",
    "A fallen giant has left a room under its roots.",
    "You find a shallow cave, with nobody at home.",
  ],
  "tool use": [
    "This stump was cut, not broken.",
    "A broken blade lies beside a ring of sooty stones.",
    "A rotted snare hangs from a sapling.",
    "Somebody has blazed a tree here, some years ago.",
  ],
  waterway: [
    "You hear a stream long before you see it.",
    "A tea-coloured creek winds through the trees.",
    "Alders give away a brook.",
    "You come down to a quick, shallow river, all stones.",
  ],
  wildfire: ["The sun turns red, and animals run past you without a glance. Then you hear the fire."],
  "fire escaped": [
    "You run across the wind until the roar falls behind. Everyone answers to their name.",
    "You lie up on bare stones while it goes by, and get up grey with ash, but whole.",
  ],
  "fire suffered": [
    "It is on you before you are clear. Afterwards you sit in the ash, and dress the burns with what you have.",
    "Not all of you are quick enough. When it has passed, there are burns to bind, and nobody says much.",
  ],
  burn: ["You cross an old burn, all black poles and silence.", "You cross ground that a fire has been over."],
} satisfies Record<string, string[]>;

export type Topic = keyof typeof WORDINGS;

const WHEN: Record<Moment["when"], string> = {
  morning: "In the morning",
  afternoon: "After noon",
  evening: "Toward dusk",
  day: "",
};

/** A wording with any of these is heard only in the northern forest. Every topic but scenery has one without. */
const OF_THE_FOREST: RegExp =
  /\b(trees?|trunks?|forest|boughs|branch|bark|moss|juniper|pine|larch|alders|antler|\w+berries|blue|beavers|perch|diver|glade|axe|logs|stump|sapling|roots|poles|undergrowth)\b/i;

/** The rules' own happenstance is in force here, and not another biome. */
export function isTaiga(leg: Leg): boolean {
  return tableInForce(leg, positionsOf(leg.world).at, "day").id.startsWith(`${TAIGA}.`);
}

/** Each topic keeps its own count, so that no wording comes round again until the rest have been heard. */
export function wording(leg: Leg, topic: Topic): string {
  if (leg.trialLuck) return "";
  const heard = `${TAIGA}.heard`;
  const turn = stateOf(leg.world, heard, { [topic]: 0 })[topic] ?? 0;
  leg.remember({ [topic]: turn + 1 }, heard);
  const ground = terrainAt(leg.world, positionsOf(leg.world).at);
  if (isWooded(ground) && ground.cover !== "jungle" && isTaiga(leg)) return leg.phrase(topic, WORDINGS[topic], turn);
  if (topic === "scenery" && isMountainous(ground) && isTaiga(leg))
    return leg.phrase("heights", WORDINGS.heights, turn);
  if (topic === "scenery") return sceneryIn(leg, ground, turn - leg.day);
  return leg.phrase(
    topic,
    WORDINGS[topic].filter((words) => !OF_THE_FOREST.test(words)),
    turn,
  );
}

export function say(leg: Leg, topic: Topic, ...more: (string | false | undefined)[]): void {
  leg.tell(wording(leg, topic), ...more);
}

export function asSentence(words: string): string {
  return capitalised(words).replace(/[^.!?”)]$/, "$&.");
}

/** The telling of these goes on to name what was met. */
const NAMED_LATER: Topic[] = ["animal sign", "game", "grazer", "dungeon"];

/** Tells of a result, in the referee's own words if its row has any. */
export function tellOf(
  leg: Leg,
  { when, row, isSought }: Moment,
  topic: Topic,
  ...more: (string | false | undefined)[]
): void {
  const aloud = row?.aloud || (!NAMED_LATER.includes(topic) && asSentence(ownWordsOf({ row })));
  const told = aloud || wording(leg, topic);
  const lead = !aloud && !isSought && told.startsWith("You ") && WHEN[when];
  leg.tell(lead ? `${lead} y${told.slice(1)}` : told, ...more);
}
