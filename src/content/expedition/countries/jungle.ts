import type { CountryText } from "../writing";

export const jungle: CountryText = {
  name: "Jungle",
  nameStarts: ["Orchid", "Macaw", "Fever", "Kapok", "Jaguar", "Cinnamon", "Strangler", "Tapir", "Rubber", "Firefly"],
  nameEnds: ["Basin", "Thickets", "Forest", "Tangle", "Reach", "Hollows", "Canopy", "Valley"],
  scenery: [
    "A column of ants crosses your way, each with a scrap of pink petal.",
    "Your belt has grown a coat of green mould.",
    "Somewhere a tree falls, and goes on falling for a long time.",
    "The insects stop all at once, then start again.",
    "A smell of cloves rises from a root that somebody has scuffed.",
    "Hooked vines take your hat, and give it back only after a struggle.",
    "There is a frog living in the water cupped by a leaf, with a tadpole on her back.",
    "Seed pods burst overhead with a noise like knuckles cracking.",
    "The ground is sticky with fallen fruit, and buzzing.",
    "You walk between roots taller than you are, as if down a corridor.",
  ],
  shallow: [
    {
      name: "Fallen kapok bridge",
      aloud:
        "A huge trunk lies across a ravine. The moss on top has been worn away, except for one stretch in the middle.",
      secret:
        "The locals jump that stretch because it is rotten. Anyone who steps on it saves or falls for 2d6 damage, landing beside a purse of {3d10} gp.",
    },
    {
      name: "Water vines",
      aloud: "Vines as thick as your arm hang in a curtain. Several have been cut, and the ground beneath is wet.",
      secret:
        "The rough-barked ones give {2d4} skins of clean water. The smooth ones run milky and take away the drinker's voice for a day.",
    },
    {
      name: "Overgrown garden",
      aloud: "Bananas and cassava grow in what were once rows. A cooking pot hangs in a tree, twenty feet up.",
      secret:
        "There are {3d6} rations for the picking. The cassava must be soaked overnight, or those who eat it save or spend a day sick.",
    },
    {
      name: "Parrots' clay bank",
      aloud: "Hundreds of parrots cling to a bank of grey clay, eating it.",
      secret:
        "The clay draws out poison, and {1d4+1} doses can be dug, each allowing a second save. Startling the flock tells everything within a mile where the party is.",
    },
    {
      name: "Stone head",
      aloud: "A stone head the height of a hut lies on its cheek. Bees come and go by the nostril.",
      secret:
        "Smoke wins {2d4} rations of honeycomb; without it the robber takes d6 in stings. The buried eye is jade, worth 150 gp and a watch of digging.",
    },
    {
      name: "Hunter's platform",
      aloud: "A platform of lashed poles sits high above a muddy wallow. Its ladder has been pulled up.",
      secret:
        "It sleeps six in safety and holds a blowpipe with {2d4} sleep darts. The owner will track down anyone who takes them and leaves nothing.",
    },
    {
      name: "Bare circle",
      aloud: "In a ring fifty paces wide, only one kind of slender tree is growing. The ground between is swept clean.",
      secret:
        "Ants in the hollow stems kill all other plants, and drop on anyone who touches a trunk (d4 damage). No large animal will follow the party in.",
    },
    {
      name: "Strangled statue",
      aloud: "A fig tree has grown round a standing figure, leaving one bronze hand sticking out, palm up.",
      secret:
        "Put a coin in the palm and the hand points to the next deep point. Cutting in finds {4d10} gp, and a statue that grips (d6 damage).",
    },
    {
      name: "Waterfall pool",
      aloud: "A thin fall drops into a clear pool. Dry, sandy footprints lead out from behind the water.",
      secret:
        "The water is good, and the cave behind is a smugglers' halt with firewood and {1d6+2} rations. A chalk tally shows they are due tomorrow.",
    },
    {
      name: "Carrion flower",
      aloud: "A red flower as wide as a cartwheel lies open on the ground. It smells like a week-old battle.",
      secret:
        "A perfumer would pay 80 gp for the heart. Whoever carries it is the first target of every scavenger met.",
    },
    {
      name: "Signal drum",
      aloud: "A hollow log with a slit along its top rests under a thatch. Two beaters hang beside it.",
      secret:
        "Any beating is answered from miles off, and {1d4+1} locals arrive in a watch expecting an emergency. They help with a real one and charge 10 gp for a false one.",
    },
    {
      name: "Anchor in the canopy",
      aloud: "An anchor hangs from a branch, far above you. Its chain goes on up into the leaves.",
      secret:
        "The chain leads to a wrecked flying skiff, with a spyglass and {5d10} gp in its locker. More than one climber brings it all down (3d6 damage).",
    },
    {
      name: "Tapped trees",
      aloud: "Every trunk is cut in a herringbone, with a gourd below catching white sap.",
      secret:
        "The sap will waterproof boots, packs or a boat. The tapper is hiding nearby, and would swap a full account of the region for a steel knife.",
    },
    {
      name: "Nut fall",
      aloud: "Round pods as heavy as cannonballs lie under one enormous tree. A dented helmet lies among them.",
      secret:
        "Each turn of gathering gives d4 rations, with a 1 in 6 chance of being hit for d8. A shield held overhead halves both.",
    },
    {
      name: "Vine ropeway",
      aloud: "A plaited cable slopes across a brown river. A forked stick, polished by hands, is hooked over it.",
      secret:
        "It carries one person at a time, and there is only the one stick. Waders lose d4 hit points to small, keen fish.",
    },
    {
      name: "Bat tree",
      aloud: "A hollow tree has an opening you could ride through. Warm, sour air comes out, and a steady squeaking.",
      secret:
        "The droppings are knee deep and explode near a flame (2d6 damage). A dead collector's pack lies on top, with {2d4} torches and a silver trowel.",
    },
    {
      name: "Quarantine hut",
      aloud:
        "A hut stands alone behind a line of white feathers. A bowl has been pushed halfway across the line with a stick.",
      secret:
        "The girl inside recovered days ago, but nobody dares come and look. A stranger who vouches for her earns {2d6} rations from her family.",
    },
    {
      name: "Glowing log",
      aloud: "Shelves of pale fungus cover a fallen tree. Where your shadow falls on them, they shine green.",
      secret: "A slab lights like a candle for {1d4+2} days and needs no air. Eaten, it does the same for the eater.",
    },
  ],
  deep: [
    {
      name: "Village in the branches",
      aloud:
        "Walkways and round huts hang a hundred feet up. Every ladder has been cut, and a basket is coming down to you.",
      secret:
        "A man-eating boar has kept the people aloft for a month, and they offer 300 gp in feathers for its head. It is the headwoman's cursed son, and she sends down a second note offering more to have it taken alive.",
    },
    {
      name: "Ants' road",
      aloud:
        "A river of ants, twenty yards wide, pours past without a break. Downstream of it you can see granaries on legs.",
      secret:
        "The ants reach the village in one watch. A fire trench would turn them on to the sacred orchard instead, and the villagers, evenly split, ask the party to decide and to dig.",
    },
    {
      name: "Green sinkhole",
      aloud:
        "A round shaft drops sheer to green water. Gold glints on a ledge below the surface, and a rope is already tied off at the rim.",
      secret:
        "The ledge holds {4d6} offerings worth 25 gp each, and a thief trapped in an air pocket by a water serpent (bite 2d6). The serpent allows one thing to be taken up for each thing of worth thrown down, thief included.",
    },
    {
      name: "Abandoned plantation",
      aloud: "A big house sags under creepers. In the fields around it, figures in straw hats are still hoeing.",
      secret:
        "The {3d6} workers are dead, and bound by a contract in the planter's desk. Burning it frees them; signing it makes them the signer's, along with the planter's place when the signer dies.",
    },
    {
      name: "Ape's toll",
      aloud:
        "A grey ape in a magistrate's chain sits at the only gap in a cliff. Belongings are sorted in heaps around it.",
      secret:
        "It takes one item from each traveller, always the one they glance at, and its troop of {3d6} backs it up. It will stake its heaps, worth 400 gp, on any game it is taught, and it learns fast.",
    },
    {
      name: "Felling camp",
      aloud:
        "Loggers have cut halfway through a red tree as wide as a house. Their saw is stuck, and the cut is bleeding.",
      secret:
        "The timber is worth 2,000 gp, and the loggers offer a quarter for help, as it would clear their bond. The tree's spirit offers a seed that cures any disease to have them sent away.",
    },
    {
      name: "Sleepers' orchard",
      aloud:
        "People lie smiling under trees hung with white trumpet flowers. Rootlets have grown through their clothes.",
      secret:
        "There are {1d4+2} still alive, and each trip in to drag one out needs a save against joining them. One is an heir with a 500 gp reward on her, and she will fight to go back.",
    },
    {
      name: "Bridge of two villages",
      aloud:
        "Living roots have been trained out from both sides of a gorge. The two halves miss each other by ten feet.",
      secret:
        "Forty years ago each village aimed for its own preferred spot, and neither will bend. Talking or tricking one into it earns {4d6} rations and the other's grudge; going round costs two watches.",
    },
  ],
  sacredSites: [
    {
      name: "Stair of Moths",
      aloud:
        "A stepped pyramid rises through the trees, furred all over with grey. The fur opens and closes its wings.",
      secret:
        "Each moth carries a dead person's last words, and mourners come to listen. The priest lets visitors below if they promise to deliver one message.",
      below:
        "A ramp leads to a hall of empty cocoons, then a spinning room strung with threads that ring when touched. Beyond is the lamp chamber, where a moth the size of a sail smothers any light and its bearer (d8 damage a round). It guards {1d4+2} bolts of silk worth 300 gp each, and a lamp by which the dead can be asked one question.",
    },
    {
      name: "Rain King's cistern",
      aloud: "Four stone frogs squat round a square shaft. Water runs from their mouths, though nothing feeds them.",
      secret:
        "The local people keep a rain god shut up here, since he drowned the valley when he was loose. He calls up the shaft, offering treasure.",
      below:
        "Slimy steps descend to a room of votive jars, one in six holding 50 gp. A sluice passage fills in three rounds unless its frog's mouth is plugged. Past it the god sits in a dry cell, small and polite, wearing a turquoise mask worth 1,500 gp that calls rain once a week. He can leave only if he is carried, and he can hide in a wet sleeve.",
    },
    {
      name: "Court of the Spotted Queen",
      aloud:
        "A long, sunken ball court lies clear of every weed. Stone cats line both sides, and a black ball waits at the centre.",
      secret:
        "Touching the ball wakes {1d4+2} stone players. A goal scored against them opens the door in the end wall, and a loss costs one player their shadow.",
      below:
        "A tunnel leads to a robing room of padded armour, then a gallery where the lost shadows hang on pegs and beg. In the tomb beyond, the queen hunts as a jaguar (2d6 damage) that can step from any shadow to any other. Her bier holds 1,200 gp in jade and a pelt that makes its wearer silent.",
    },
  ],
  encounters: [
    {
      what: "Howler monkeys",
      count: "3d6",
      aloud: "Black monkeys with swollen throats sit along a bough.",
      secret:
        "They roar at anything that moves for the next watch, so nobody can surprise or be surprised. A gift of fruit buys quiet.",
    },
    {
      what: "Peccaries",
      count: "3d6",
      aloud: "Bristly little pigs are rooting in the leaves, in a reek of old onions.",
      secret: "Hurt one and all attack (tusks d4), then wait under the tree for a watch. Each makes 4 rations.",
    },
    {
      what: "Constrictor",
      count: "1",
      aloud: "One of the branches has a pattern on it, and is sliding over the others.",
      secret:
        "It crushes for 2d4 a round and prefers pack animals. The lump in its middle is wearing a 60 gp bracelet.",
    },
    {
      what: "Feather hunters",
      count: "1d6+1",
      aloud: "People painted with black dye carry blowpipes and wicker cages.",
      secret:
        "They pluck birds and let them go, and dislike anyone who kills one. They trade {2d4} rations for salt or needles.",
    },
    {
      what: "Orchid mantis",
      count: "1",
      aloud: "A spray of pink blossom, as tall as a person, turns its head.",
      secret: "It strikes twice for d8 at whoever comes closest. It cannot see anything that keeps still.",
    },
    {
      what: "Lost botanist",
      count: "1",
      aloud: "A woman hung about with tin boxes is walking backwards, sketching.",
      secret:
        "She has not noticed that her porters left two days ago. She knows every poison here, and her college pays 100 gp for her return.",
    },
    {
      what: "Net spiders",
      count: "1d4+1",
      aloud: "Spiders as big as dogs hang head down, each holding a square of web in its front legs.",
      secret: "They drop the nets on whatever passes below (save or be hoisted). An unused net holds a horse.",
    },
    {
      what: "Cacao traders",
      count: "2d4",
      aloud: "Porters with baskets on their backs are following someone who carries only a fan.",
      secret:
        "They sell rations at 2 gp and give change in beans. One bean in five is clay, which the porters will mention if treated well.",
    },
    {
      what: "Fever ghost",
      count: "1",
      aloud: "A yellow-faced man in a rotted uniform is shivering and slapping at his neck.",
      secret:
        "He does not know he is dead, and sharing his canteen means a save against fever. Shown his own bones, nearby, he leaves {5d10} gp of back pay.",
    },
    {
      what: "Dart frog folk",
      count: "2d6",
      aloud: "Knee-high people with wet blue skin are wiping their spearheads on their own backs.",
      secret:
        "Their touch paralyses for a turn on a failed save, and their greeting is a handshake. They are moving their tadpoles and need a watertight pot.",
    },
    {
      what: "Ground sloth",
      count: "1",
      aloud: "A mound of greenish fur, as big as a haystack, is pulling a tree over.",
      secret: "It fights only if crowded (claws 2d8). Following the lane it leaves prevents getting lost tomorrow.",
    },
    {
      what: "Honey children",
      count: "1d4+1",
      aloud: "Children with smoking torches are following a small brown bird.",
      secret:
        "They know the way to water and to the next deep point. Their parents are within a shout, and judge strangers by the children's report.",
    },
  ],
};
