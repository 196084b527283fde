import type { CountryText } from "../writing";

export const drylands: CountryText = {
  name: "Drylands",
  nameStarts: ["Salt", "Vulture", "Thorn", "Copper", "Mirage", "Jackal", "Cinder", "Tamarisk", "Scorpion", "Flint"],
  nameEnds: ["Flats", "Wastes", "Dunes", "Badlands", "Pans", "Mesas", "Scrub", "Barrens"],
  scenery: [
    "Your lips have split, and everything tastes slightly of blood.",
    "A beetle's track runs up one side of a dune and down the other, like stitching.",
    "The stones ring like crockery when you kick them.",
    "A far range of hills has been the same size for hours.",
    "Sparks jump from your blanket to your fingers.",
    "A thorn bush has been hung with dead lizards by some tidy bird.",
    "When you stop walking, you can hear your own pulse.",
    "Wheel ruts cross the gravel, a week old or a century.",
    "A grey shrub smells of tar and sage where a pack has brushed it.",
    "Sand has got into the hinge, buckle or stopper of everything you own.",
  ],
  shallow: [
    {
      name: "Deep well",
      aloud: "A stone kerb is grooved all round by ropes. There is no rope.",
      secret:
        "The water is ninety feet down, and plentiful. A climber finds {3d10} gp in dropped things, and a cobra on the ledge (save or take 2d6 damage).",
    },
    {
      name: "Bitter pool",
      aloud: "A clear pool lies in a rim of white crust. Nothing grows by it, and no tracks lead to it.",
      secret:
        "Drinkers save or lose a day to cramps, and need double water. Boiled off under a cloak for a watch, it yields {1d4+1} good skins.",
    },
    {
      name: "Date palms",
      aloud: "A dozen palms stand in a hollow, each with a different mark burnt into its trunk.",
      secret:
        "Fallen dates are anyone's, {2d6} rations of them, but climbing is theft. Digging an arm deep finds water.",
    },
    {
      name: "Buried jars",
      aloud: "A ring of potsherds is pressed into the ground round a flat stone. The stone bears a painted hand.",
      secret:
        "Beneath are {2d6} skins of water, which a family is counting on for its return journey. Taking more than half will kill someone.",
    },
    {
      name: "Dry wash",
      aloud:
        "A sandy channel offers smooth walking between steep banks. Dead brush is wrapped round the trees, well above your heads.",
      secret:
        "Following it saves a watch, with a 1 in 6 chance of a flood from distant rain (save or take 3d6 damage). The outside of a bend gives {1d4+1} skins to a digger.",
    },
    {
      name: "Kneeling caravan",
      aloud: "A line of camel skeletons kneels in the sand, still roped nose to tail. Their loads are in place.",
      secret:
        "The bales hold rotten silk and {2d4} bricks of tea worth 15 gp each. The leading skull points to the nearest water, and turns if moved.",
    },
    {
      name: "Prickly pear thicket",
      aloud: "A wall of flat, spiny pads is studded with purple fruit. There is the corner of a roof in the middle.",
      secret:
        "The fruit gives {2d6} rations, and bare hands take 1 damage. The hut within is a camp that nothing large can reach.",
    },
    {
      name: "Singing dune",
      aloud: "A dune stands apart from the rest, with a crest like a blade. It hums when the sand slips.",
      secret:
        "Sliding down it makes a boom that carries ten miles. Nomads use it to call a market, and {1d6+1} turn up with water to sell.",
    },
    {
      name: "Painted overhang",
      aloud: "Under a shelf of rock, painted people are swimming among painted hippos.",
      secret:
        "The picture is a map of the old lake, and the hippos mark where water still lies under the sand. Copying it finds {2d4} skins tomorrow.",
    },
    {
      name: "Salt pillars",
      aloud: "White pillars stand about on a flat, each roughly the height of a person. One has a sandal under it.",
      secret:
        "They are good salt, {2d4} blocks worth 5 gp each. Whoever eats it dreams of a burning city, and learns the way to the next deep point.",
    },
    {
      name: "Dew nets",
      aloud: "Fine nets are stretched between poles along a ridge. Threads run down from them into gourds.",
      secret:
        "The gourds hold {1d6+2} skins. The old owner cannot reach a torn corner, and gives the lot to whoever mends it.",
    },
    {
      name: "Glass crater",
      aloud: "A bowl of green glass, thirty paces wide, has a black lump at the bottom.",
      secret:
        "The lump is sky iron, worth 200 gp and as heavy as a child. The sides cannot be climbed without a rope, and cut for d6 at each try.",
    },
    {
      name: "Termite towers",
      aloud: "Red clay spires stand twice your height. One has been broken open and fitted with an oven door.",
      secret:
        "Roast termites make {1d6+2} rations. The clay they bring up is flecked with gold, and a watch of crushing it yields {4d6} gp.",
    },
    {
      name: "Colossal foot",
      aloud: "A stone foot the size of a barge stands on a plinth. The rest of the statue is nowhere to be seen.",
      secret:
        "Travellers scratch news on the heel. The latest lines truly describe one of the region's encounters, so the party cannot be surprised by it.",
    },
    {
      name: "Tar seep",
      aloud: "A black pond shines under a film of dust. Horns and ribs stick out of it, and something is bleating.",
      secret:
        "The trapped kid belongs to herders, who give {2d4} skins of water for its return. The tar will make a dozen torches.",
    },
    {
      name: "Bottle tree",
      aloud: "A tree as fat as a tower has a wooden bung in its side, at head height.",
      secret:
        "It holds {3d6} skins of stale, safe water. Leaving the bung out is the one crime for which the locals kill.",
    },
    {
      name: "Ostrich scrape",
      aloud: "A dozen eggs, each as big as a baby's head, lie in a scrape in the sand.",
      secret:
        "Each of the {1d6+3} fresh ones is two rations, and its shell will serve as a flask. The cock bird is behind the nearest bush (kick 2d4).",
    },
    {
      name: "Door in the sand",
      aloud: "A painted door stands upright in its frame, with no building. There is a mat.",
      secret:
        "Anyone who knocks and wipes their feet steps through into an hour of cool shade and mint tea, and needs no water today. Those who barge in come out the other side without their shoes.",
    },
  ],
  deep: [
    {
      name: "Locked oasis",
      aloud:
        "A mud wall surrounds palms and the sound of running water. Families are camped outside the gate, with empty jars.",
      secret:
        "The keeper charges 5 gp a skin because the spring is failing, which she dares not admit. The families plan to storm it tonight; the real trouble is a dead basilisk in the channel below, still dangerous to look at.",
    },
    {
      name: "Uncovered town",
      aloud:
        "The dunes have drawn back from a street of roofless houses. Tables are still laid, and sand is already trickling in again.",
      secret:
        "Each hour's search finds {4d10} gp, with a chance of being buried (save or take 2d6 damage) that starts at 1 in 6 and rises by one. The temple's 600 gp idol takes four hours to dig out.",
    },
    {
      name: "Jinn's bargain",
      aloud: "A brass jar stands in a circle of scorched ground. A voice inside wishes you good health, by name.",
      secret:
        "It offers a permanent spring here for its freedom, and will keep its word. It will then go and flatten the town that bottled it, which it admits if asked.",
    },
    {
      name: "Salt mine",
      aloud:
        "People with bandaged hands are cutting slabs from a white pit. There is no fence, and only one water cart.",
      secret:
        "The {4d6} miners are held by thirst alone, and need two skins each to walk out. The overseer sells water cheaply and offers 100 gp for the name of whoever is planning it.",
    },
    {
      name: "Stranded sand ship",
      aloud:
        "A ship on huge wheels lies with one axle broken. Its crew have rigged an awning and drawn a line down the middle of the deck.",
      secret:
        "The captain's side has the water and the mate's side has the tools. Whoever gets it mended rides across the region in one watch, but each leader's price is that the other stays behind.",
    },
    {
      name: "Sphinx in retirement",
      aloud:
        "A lion with an old woman's face lies across the mouth of a canyon. She is muttering, and counting on her claws.",
      secret:
        "She has forgotten the answer to her own riddle and lets nobody by until it is found (claws 3d6). Any answer argued well will do, but she will eat future travellers who give another; going round costs two watches.",
    },
    {
      name: "Rainmaker's trial",
      aloud: "A man is buried to the neck before a seated crowd. Beside him lie a drum and a heap of coins.",
      secret:
        "He took 300 gp for rain and has until tomorrow. He really can do it, but needs every drop the party carries poured on the ground first, and it works on 4 in 6.",
    },
    {
      name: "Locust hatching",
      aloud:
        "The ground is crawling with wingless yellow hoppers, for a mile. Herders are filling sacks, and farmers are arriving with torches.",
      secret:
        "The swarm flies in two days, towards the farms. Burning it saves the crop and takes the herders' food for the year; the farmers offer 200 gp for help, and the herders {4d6} rations and the use of their wells.",
    },
  ],
  sacredSites: [
    {
      name: "Stepwell of Seven Widows",
      aloud: "Flights of steps criss-cross down the sides of a vast square pit. Seven veiled statues look into it.",
      secret:
        "Anyone may draw water from the first landing. The door below that is for mourners, and its keeper asks each visitor whom they have lost.",
      below:
        "A cool gallery holds thousands of tear bottles, {2d6} of them crystal and worth 60 gp each. In the next room seven dry corpses draw the water from anyone who lied to the keeper (2d6 damage). A drowned stair leads to the source, where a silver ewer pours ten skins a day. It can be carried off, and the well then fails.",
    },
    {
      name: "Tomb of the Noon King",
      aloud: "A black obelisk stands on a pavement marked with lines. It casts no shadow.",
      secret:
        "The king had the shadow buried with him so that his last hour would never end. His descendants camp nearby, and would like him to die so that they can inherit.",
      below:
        "A ramp leads to a hall of mirrors crossed by burning beams (2d6 damage), then a room of water clocks, all stopped in mid-drip. In the bedchamber the king is still on his last breath, guarded by {1d4+1} brass lions. The shadow lies folded in a chest with 1,500 gp. Whoever wears it does not age or thirst, and the king dies when it leaves the room.",
    },
    {
      name: "Whale's chapel",
      aloud:
        "The ribs of a whale stand in the desert, hung with blue rags. From between its jaws comes the sound of surf.",
      secret:
        "The sea that once lay here is asleep underneath. Pilgrims come to listen, and insist that visitors wrap their boots in felt.",
      below:
        "The throat leads to a cave of dry coral that snaps loudly underfoot, then a wreck in which salt-crusted sailors (d8 damage) hush intruders by force. In the last cave the whole sea lies curled in a basin, with {2d6} pearls worth 150 gp each around it. The third loud noise wakes it, and the rooms flood at one a round.",
    },
  ],
  encounters: [
    {
      what: "Salt caravan",
      count: "3d6",
      aloud: "Veiled people are leading a string of camels loaded with grey slabs.",
      secret:
        "They sell water at 2 gp a skin, and never refuse the first cup. Anyone who has drunk it is under their protection for three days, and is expected to fight for them.",
    },
    {
      what: "Hyenas",
      count: "2d4",
      aloud: "Slope-backed animals are loping along, and one of them giggles.",
      secret:
        "They follow for days, waiting for someone to fall behind (bite d8). One can say a name it has heard round the fire.",
    },
    {
      what: "Giant scorpion",
      count: "1",
      aloud: "A scorpion the colour of straw and the length of a cart is shaking sand off its back.",
      secret:
        "Its sting kills on a failed save, and it hunts by tremor, so a thrown stone draws it off. The venom sells for 75 gp.",
    },
    {
      what: "Water diviner",
      count: "1",
      aloud: "A barefoot girl is walking in zigzags behind a forked stick.",
      secret:
        "She finds {2d6} skins of water on 4 in 6, for a fifth of it. She has run from a master who wants her back.",
    },
    {
      what: "Dust devils",
      count: "1d4+1",
      aloud: "Columns of whirling sand are wandering about, with small objects going round inside them.",
      secret:
        "They snatch hats, maps and anything else loose. Given something new to spin, each drops something old, worth {2d10} gp.",
    },
    {
      what: "Camel raiders",
      count: "2d6",
      aloud: "Riders with long lances sit on white camels hung with tassels.",
      secret:
        "They take half of a party's goods and never its water. A victim who can insult them in good verse keeps everything.",
    },
    {
      what: "Oryx",
      count: "2d6",
      aloud: "Pale antelope with horns like spears are walking in a line.",
      secret: "Each makes 10 rations, and gores for 2d4 if wounded. Followed for a watch, they lead to a seep.",
    },
    {
      what: "Thirsty dead",
      count: "1d6+1",
      aloud: "Figures as dry as kindling are trudging along, holding out cups.",
      secret:
        "They slash waterskins before they attack people (d6 damage). One whose cup is filled crumbles, and leaves the cup, which is silver (10 gp).",
    },
    {
      what: "Ant lion",
      count: "1",
      aloud: "A neat funnel has been dug in the sand, and something at the bottom is flicking out bones.",
      secret:
        "Anyone at the rim saves or slides to the jaws (2d6 damage). It throws out what it cannot eat, so {4d10} gp lies round the edge.",
    },
    {
      what: "Star surveyors",
      count: "1d4+1",
      aloud: "People in dusty gowns are carrying a brass quadrant on a litter.",
      secret:
        "They know exactly where they are and have no idea where to find water. For two skins they give bearings that prevent getting lost for three days.",
    },
    {
      what: "Mirage dweller",
      count: "1",
      aloud: "A person in wet clothes is walking a few inches above the ground, wavering at the edges.",
      secret:
        "She has strayed from the lake that travellers see on the horizon. Her water is real only to those who fail a save, and only until tomorrow.",
    },
    {
      what: "Goatherd family",
      count: "1d6+1",
      aloud: "People in black wool are moving a flock of goats, with their tent folded on a donkey.",
      secret:
        "They trade milk and cheese, {2d4} rations, for news or needles. The grandmother is looking over every stranger as a match for someone.",
    },
  ],
};
