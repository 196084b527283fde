import type { CountryText } from "../writing";

export const marsh: CountryText = {
  name: "Marsh",
  nameStarts: ["Heron", "Sedge", "Peat", "Lantern", "Alder", "Leech", "Osier", "Snipe", "Sallow", "Toad"],
  nameEnds: ["Fen", "Mire", "Levels", "Sloughs", "Carr", "Moss", "Washes", "Meres"],
  scenery: [
    "The ground quakes for ten feet around each step.",
    "Bubbles rise beside you and burst with a smell of bad eggs.",
    "Frogs fall silent ahead of you and start up again behind.",
    "A line of fence posts walks out into the water and disappears.",
    "Midges have got into your ears, your collar and your bread.",
    "An oily skin on the pools breaks into plates when touched.",
    "The mud takes a boot, and gives it up with a belch.",
    "Something heavy slides off a bank just before you can see it.",
    "Bog myrtle smells sharp and clean where you have trodden on it.",
    "Every willow here has fallen over and carried on growing.",
  ],
  shallow: [
    {
      name: "Eel traps",
      aloud: "Wicker baskets are staked across a channel. Several of them are thrashing.",
      secret:
        "They hold {2d6} rations, and custom allows a traveller one basket. The last one holds a snapping turtle (d6 damage).",
    },
    {
      name: "Sunken causeway",
      aloud: "Two rows of black stakes cross a mere. Between them, planks show a few inches under the water.",
      secret:
        "The causeway saves a watch. It was built with one false turn to drown raiders, where the stakes are birch instead of oak (save or lose a pack).",
    },
    {
      name: "Peat cutting",
      aloud: "Bricks of peat are stacked beside a trench. A leathery brown hand sticks out of the cut face.",
      secret: "The body wears a noose and a 120 gp torc. If robbed, it follows at a mile a day and never stops.",
    },
    {
      name: "Rain barrel shrine",
      aloud: "A wooden saint stands on a post, holding a funnel over a barrel.",
      secret:
        "The barrel holds {2d6} skins of the only clean water for miles. A coin in the saint's mouth protects the giver from marsh fever for a week.",
    },
    {
      name: "Green lawn",
      aloud: "A stretch of smooth, bright turf lies among the reeds. A hat is sitting in the middle of it.",
      secret:
        "It is a skin of moss over twelve feet of slurry (save or go under). The hatband holds {2d10} gp, and a pole would reach it.",
    },
    {
      name: "Duck decoy",
      aloud:
        "A curved tunnel of netting narrows away from a pond. A small red dog looks at you through a gap in a screen.",
      secret:
        "The decoyman sells up to {2d6} rations of duck, in a whisper. Loud talk loses him the week's catch, and he gives false directions in return.",
    },
    {
      name: "Burning pool",
      aloud: "A blue flame stands on the surface of a pool. Someone has rigged a kettle over it.",
      secret:
        "Water boiled here is safe, so every skin can be filled. A bladder of the gas bursts for d6 when lit, and there is time to fill {1d4+1}.",
    },
    {
      name: "Heronry",
      aloud: "Dead trees, white with droppings, are loaded with untidy nests. The noise is like a tavern.",
      secret:
        "A climber gets {2d4} rations of eggs and saves or takes d4 from beaks. One nest is woven round a 45 gp silver chain.",
    },
    {
      name: "Drowned cottage",
      aloud: "A chimney and a ridge of thatch stand out of the water. Smoke is coming from the chimney.",
      secret:
        "A stubborn couple live in the loft and deny that there is any flood. Guests who play along get a dry bed and directions to the next deep point.",
    },
    {
      name: "Abandoned punt",
      aloud: "A flat boat is tied to an alder. A meal has been laid out on the seat, and moss has grown on it.",
      secret:
        "The punt is sound and carries four. Left untied, it drifts back to the spot where its owner lies with {4d10} gp.",
    },
    {
      name: "Leech gatherer's stool",
      aloud: "A tall stool stands in the shallows, beside a shelf of stoppered jars. Trousers hang on a nail.",
      secret:
        "Each of the {1d4+1} jars holds a leech that draws out poison for 1 hit point. The gatherer has fainted in the reeds and needs a meal.",
    },
    {
      name: "Cranberry bog",
      aloud: "Red berries lie across the moss as though spilt from a cart.",
      secret:
        "There are {2d6} rations to be picked. Anyone in metal armour breaks through, and takes an hour and a rope to recover.",
    },
    {
      name: "Iron spring",
      aloud:
        "Rust-red water wells up inside a ring of stones. Crutches have been stuck in the mud all round, and some have taken root.",
      secret: "It tastes like a nosebleed but is safe, and heals d4 once. Steel dipped in it rusts through by morning.",
    },
    {
      name: "Beaver dam",
      aloud: "A bank of gnawed logs holds back a lake. One of the logs is painted, and has part of a name on it.",
      secret:
        "The dam makes a dry crossing, and a wrecked boat's cashbox is built into it ({8d10} gp). Pulling that out floods the way ahead and costs a watch.",
    },
    {
      name: "Boundary bell",
      aloud: "A bell hangs in a frame on a hummock. Lines of white pegs run off from it in three directions.",
      secret:
        "Two lines lead to firm ground. The third has been moved by robbers, and its pegs still have wet mud on their tops.",
    },
    {
      name: "Sundew meadow",
      aloud: "Red stalks stand waist high, each tipped with a clear, shining drop. Feathers are stuck to several.",
      secret:
        "Pushing through means a save or being held, for 1 damage a turn. The drops are a strong glue, and {1d4+1} pots can be gathered from the edge.",
    },
    {
      name: "Smugglers' willow",
      aloud:
        "A hollow willow has a horseshoe nailed to it, points down. A tarred rope runs from its roots into the water.",
      secret:
        "The rope leads to {1d4+1} kegs of brandy, worth 20 gp each. The horseshoe is a signal that the excise men are watching it.",
    },
    {
      name: "Wild rice beds",
      aloud: "Tall grass stands in the shallows, its heads tied in bunches with coloured bast.",
      secret:
        "The tied bunches are claimed, and the loose ones yield {2d6} rations. A family who see the difference respected will ferry the party onwards.",
    },
  ],
  deep: [
    {
      name: "Floating village",
      aloud: "Reed houses stand on islands of cut reed. People with poles are pushing the whole village slowly along.",
      secret:
        "They are fleeing a lord's tax boat, and offer {4d6} rations and a guide to have it sent the wrong way. It arrives in a watch, and its captain offers 150 gp for the right one.",
    },
    {
      name: "Drainage mill",
      aloud:
        "A windmill is lifting water over a dyke. There is wheat on one side, and on the other a crowd in boats, holding axes.",
      secret:
        "The mill feeds forty settlers and is draining forty fishers' mere. Both sides ask the party to hold the sluice tonight, and each can raise 200 gp.",
    },
    {
      name: "Hag's laundry",
      aloud: "Washing lines run between the alders, hung with shirts. One of the shirts is exactly like one of yours.",
      secret:
        "When the hag washes a shirt its owner drowns within the month, and she is {1d6+2} shirts away from this one. She swaps it for another living person's, freely given or not; stealing it means facing her mangle (2d8 damage).",
    },
    {
      name: "Sinking tower",
      aloud:
        "A tower leans out of the mire, sunk to its third floor. A man at the top window is throwing books on to a raft.",
      secret:
        "It goes under in one watch, time enough for three trips. There are five loads: the library (400 gp), the silver (300 gp), a month's food, a caged imp, and the scholar, who will not leave before the rest.",
    },
    {
      name: "Fever island",
      aloud:
        "A yellow flag flies over huts on a mound. People stand along the shore, holding out letters on long sticks.",
      secret:
        "These {3d6} exiles beg for passage, and all but one are cured. They have 250 gp between them, know which one it is, and have agreed not to say.",
    },
    {
      name: "Mired pay wagon",
      aloud:
        "An iron-bound wagon is sunk to its axles. Soldiers sit on the roof, and long shapes lie in the water around it.",
      secret:
        "The {1d4+2} guards will hang if they leave the 1,000 gp, and the crocodiles (2d6 damage) can wait. The sergeant hints that a convincing robbery would suit everyone.",
    },
    {
      name: "Toad's oracle",
      aloud:
        "A toad as big as a cottage sits in a pool, with candles stuck along its back. An attendant is selling flies.",
      secret:
        "It truly answers one question for anyone who sits in its mouth, and swallows on 1 in 6 (2d6 damage a round). The attendant will make sure that it is fed first, for 100 gp.",
    },
    {
      name: "Battle under the water",
      aloud:
        "Ranks of armoured dead lie beneath a clear, shallow mere. In the centre, a banner still stands above the surface.",
      secret:
        "They rise and refight the battle every night, and the marsh folk offer 200 gp for some sleep. Lowering the banner ends it, but the {3d6} dead of the losing side will follow whoever did so, wanting an explanation.",
    },
  ],
  sacredSites: [
    {
      name: "Well of Swords",
      aloud:
        "A plank walk ends at a ring of oak posts. The water inside bristles with bent blades, and a stair goes down through it, dry.",
      secret:
        "Feuds are ended here by drowning the weapons. Each blade taken away starts its feud again, as the keeper will explain once.",
      below:
        "The stair has walls of standing water, which collapse if cut. It leads to a hall of {3d6} jewelled hilts worth 50 gp each, then a peat gallery where tanned dead men seize anyone armed (d8 damage). In the last room a woman of black oak holds a sword that always strikes first. She gives it to whoever tells her a grudge and truly gives it up.",
    },
    {
      name: "Lantern-keepers' chapel",
      aloud: "A chapel has sunk to its eaves. Small pale lights go in and out through the belfry, like bees.",
      secret:
        "The lights are the souls of the drowned, who once guided travellers. Since the altar lamp went out they have been leading people into the mire.",
      below:
        "A rope drops from the belfry to a nave chest deep in water, where a great pike (bite 2d6) patrols the pews. The vestry holds holy oil and 600 gp of plate. The crypt is reached by a short dive, and its lamp must be relit with a flame brought from above. Whoever manages that gains a light of their own, and is never lost in marsh again.",
    },
    {
      name: "Mound of the Crane Dance",
      aloud:
        "A spiral path winds up the only hill for miles. Cranes are pacing along it, evenly spaced, bowing at each turn.",
      secret:
        "Walking the spiral with the right bows opens the summit. The marsh folk teach the steps to those who bring a gift, and one of the cranes is their lost daughter.",
      below:
        "A shaft leads to a room of feather cloaks, where anyone who tries one on saves or becomes a crane. Next is a floor of tiles that must be danced as above, or they tip into mud (2d6 damage). In the nest chamber a white fox, big as a pony, is gnawing at a crystal egg worth 1,200 gp. Broken, the egg restores everyone who was ever changed.",
    },
  ],
  encounters: [
    {
      what: "Reed cutters",
      count: "2d4",
      aloud: "People in thigh boots are poling along under stacks of reed.",
      secret:
        'They know where the firm ground is, and one will guide for 2 gp a day. They will not say the word "drown", and leave if anyone else does.',
    },
    {
      what: "Old crocodile",
      count: "1",
      aloud: "A log with a broken harpoon in it opens one eye.",
      secret:
        "It bites for 2d8 and drags its catch under. The harpoon's owner has a standing offer of 100 gp for its return.",
    },
    {
      what: "Corpse candles",
      count: "1d4+1",
      aloud: "Small flames are bobbing along at the height of a carried lantern.",
      secret:
        "Followed, they lead to deep mud and {6d10} gp on earlier followers. They can only move away from a person, and so can be herded.",
    },
    {
      what: "Giant mosquitoes",
      count: "2d6",
      aloud: "Insects the size of crows hang over the water, whining like wet fingers on glass.",
      secret: "Each drains d4 a round and leaves when it has had 6. Smoke keeps them off.",
    },
    {
      what: "Travelling bonesetter",
      count: "1",
      aloud: "A woman is paddling a round hide boat, with a saw and a goose in the stern.",
      secret: "She heals d6 for 10 gp or cures fever for 25. The goose makes the diagnosis, and is never wrong.",
    },
    {
      what: "Bullfrog folk",
      count: "2d4",
      aloud: "Squat, speckled people are sitting up to their chins in water, holding tridents.",
      secret:
        "They grant rank by loudness and deal only with the party's noisiest member. They swap clean water for anything made of glass.",
    },
    {
      what: "Loose horse",
      count: "1",
      aloud: "A handsome black horse stands in the shallows, with weed in its mane.",
      secret:
        "A rider sticks fast and is carried under (save to tear free). In an iron bit it must serve, and it crosses marsh as if by road.",
    },
    {
      what: "Escaped convicts",
      count: "1d4+1",
      aloud: "Muddy people are wading along in a row, all joined by one chain.",
      secret:
        "They will swap the site of a 200 gp cache for a file. Each says privately that one of the others is a murderer.",
    },
    {
      what: "Water buffalo",
      count: "2d6",
      aloud: "Wide horns and wet noses stick up out of a wallow.",
      secret:
        "They are strays, and a calm handler can make one a pack animal. The bull charges anyone who runs (2d6 damage).",
    },
    {
      what: "Walking tussock",
      count: "1",
      aloud: "A hummock of sedge, with a small birch on top, is moving against the current.",
      secret:
        "It offers itself as dry ground and folds over campers (d8 damage a round). Fire only makes it steam, but salt drives it off.",
    },
    {
      what: "Excise officers",
      count: "1d6+1",
      aloud: "People in wet blue coats are probing the reeds with brass-tipped rods.",
      secret:
        "They search all baggage and confiscate drink. They have been lost for two days, and would give a signed pass rather than admit it.",
    },
    {
      what: "Otter thieves",
      count: "1d4+1",
      aloud: "Otters as long as a man are passing a bottle from paw to paw.",
      secret:
        "One performs while the others open packs and take d6 rations. They will dive for anything sunken if paid in fish.",
    },
  ],
};
