import type { CountryText } from "../writing";

export const highlands: CountryText = {
  name: "Highlands",
  nameStarts: ["Raven", "Slate", "Curlew", "Thunder", "Juniper", "Ram's", "Tinker's", "Whin", "Hoar", "Eagle"],
  nameEnds: ["Fells", "Crags", "Pass", "Moor", "Tops", "Corries", "Edge", "Screes"],
  scenery: [
    "A stone you dislodge is still rattling downwards a minute later.",
    "Water is running somewhere under the rocks beneath your feet.",
    "Tufts of wool hang on every thorn.",
    "What you took for the summit turns out to have another behind it.",
    "A grouse bursts from under your boot, shouting.",
    "The only tree for miles has grown flat along the ground.",
    "Old snow lies in a gully, grey and pitted like a bad cheese.",
    "Your ears pop.",
    "A wall climbs straight up a slope too steep to stand on, dividing nothing from nothing.",
    "There is peat smoke on the air, and no roof in sight.",
  ],
  shallow: [
    {
      name: "Shepherds' bothy",
      aloud: "A stone hut has its roof held down with ropes and boulders. The door is on the latch.",
      secret:
        "Inside are dry peat and {1d6+2} rations of oatmeal. Those who take and leave nothing find their description chalked in every hut in the hills.",
    },
    {
      name: "Black tarn",
      aloud: "A round lake lies under a cliff, perfectly still. Rings spread on it now and then.",
      secret:
        "The water is good, and an hour's fishing gives {2d4} rations. Anything thrown in is thrown back at night, hard (d6 damage).",
    },
    {
      name: "Travellers' cairn",
      aloud: "A cairn stands twice your height. No two of its stones are the same kind of rock.",
      secret:
        "Whoever adds a stone carried from elsewhere cannot get lost tomorrow. Pulling it apart finds {3d10} gp and gets the party lost for certain.",
    },
    {
      name: "Scree run",
      aloud:
        "A slope of loose stone drops five hundred feet. Long grooves run down it, and a boot stands at the bottom.",
      secret: "Running it saves a watch. Each runner saves or takes d6 damage, and animals must be blindfolded.",
    },
    {
      name: "Lead mine mouth",
      aloud: "A low tunnel dribbles orange water. A row of clay pipes has been left on a ledge at the entrance.",
      secret:
        "The water is poison. Leave tobacco or food, and something inside knocks once for each creature now following the party.",
    },
    {
      name: "Eagle's larder",
      aloud: "A ledge is heaped with sticks and bones. A strip of scarlet cloth flutters from it.",
      secret:
        "A forty-foot climb reaches a courier's satchel, with {4d10} gp and an unopened pardon. The eagle returns on 2 in 6 (talons d6, save or fall).",
    },
    {
      name: "Bilberry slope",
      aloud: "The hillside is blue with berries. A large purple dropping steams in the middle of it.",
      secret: "An hour's picking gives {2d6} rations. A second hour gives as much again, and the bear.",
    },
    {
      name: "Unlit beacon",
      aloud: "An iron basket of tarred wood stands on a knoll. Another is just visible on a far ridge.",
      secret:
        "Lighting it brings {3d6} armed hill folk within two watches. They will fight whatever is there, or fine the party 50 gp if nothing is.",
    },
    {
      name: "Ice cave",
      aloud: "Cold air pours from a blue slot in the hill. Dark shapes hang inside the ice.",
      secret:
        "They are a clan's mutton, {3d6} rations of it, and one of the clan's enemies. Chipped ice fills every skin.",
    },
    {
      name: "Whistling stones",
      aloud: "Seven upright stones each have a hole bored through them. Six are humming.",
      secret:
        "The seventh is plugged with a rag holding a silver ring (30 gp) and a curse on a neighbour. Clearing it brings a day of fair weather.",
    },
    {
      name: "Gibbet at the col",
      aloud: "An iron cage swings from a post. The bones inside wear a very good pair of boots.",
      secret:
        "The boots never slip on rock. They also try, every night, to walk their wearer to the house of the man who informed.",
    },
    {
      name: "Robbers' spring",
      aloud:
        "A spring runs into a stone trough, with an iron cup on a chain. The heather on the bank above is pressed flat.",
      secret:
        "The water is sweet. A lookout's hollow on the bank holds a signal mirror, and flashing it calls {1d6+1} bandits to wherever the party likes.",
    },
    {
      name: "Summer dairy",
      aloud:
        "Turf huts stand in a patch of bright grass. Cheeses are lined up on a plank, and someone is singing to a cow.",
      secret:
        "Three sisters sell up to {3d6} rations at 1 gp each. They give them free to anyone who will carry three letters to the same young man.",
    },
    {
      name: "Avalanche track",
      aloud: "A stripe of snapped pines runs down the mountain. A cartwheel sticks out of the rubble at its foot.",
      secret:
        "A watch of digging uncovers a tinker's stock, worth {8d10} gp. Any shout brings down more (save or take 2d6 damage).",
    },
    {
      name: "Hermit's pulley",
      aloud: "A rope hangs from a cave high in a cliff, with a bucket on the end.",
      secret:
        "The hermit sees everything that moves in the region, and answers one question for each ration sent up. She is tired of oatmeal.",
    },
    {
      name: "Stone shells",
      aloud: "The cliff is packed with coiled shells, and one jawbone as long as a boat.",
      secret:
        "There are {1d6+1} loose teeth, worth 15 gp each. A sleeper who keeps one dreams of deep water and wakes with a full skin of brine.",
    },
    {
      name: "Chain ladder",
      aloud:
        "Two rusty chains run up a rock face, with wooden rungs between them. A box with a slot is bolted at the bottom.",
      secret:
        "The box holds {2d6} gp for repairs. The mender watches from above, and warns those who pay about the loose rung (2d6 fall).",
    },
    {
      name: "Lightning tree",
      aloud: "A split pine stands alone on a rise. The ground around it is veined with glass.",
      secret:
        "The {1d4+1} whole rods of glass each let out a d6 spark when snapped. Anyone in metal armour feels their hair lift, and has one round to leave.",
    },
  ],
  deep: [
    {
      name: "Feuding towers",
      aloud:
        "Two stone towers face each other across a stream, a bowshot apart. A messenger is hurrying towards you from each.",
      secret:
        "Both families offer beds, {3d6} rations and a guide, and shoot at the other's guests. The two heirs are secretly married, and will pay 200 gp to be smuggled out.",
    },
    {
      name: "Snowed-in caravan",
      aloud: "Wagons stand in a ring below the pass, half of them broken up for fuel. Thin faces look out.",
      secret:
        "There are {3d6} people and no food, and the merchant will not leave his 900 gp of dyes. The party's animals could carry down the sick or the cargo, and he offers half of it.",
    },
    {
      name: "Giant's sheepfold",
      aloud:
        "A wall twenty feet high encloses sheep as big as ponies. An enormous woman is counting them by touch, and keeps starting again.",
      secret:
        "She is going blind, and the village below takes a ewe a week, which is all that feeds it. She offers a gold thimble the size of a bucket (600 gp) for the thieves' names.",
    },
    {
      name: "Toll fort",
      aloud:
        "A gate blocks the only gap in the ridge. Its garrison are all grey-haired, and you do not know their flag.",
      secret:
        "These {2d6+4} soldiers hold the pass for a kingdom that fell thirty years ago. They take tolls only in its coin; told the truth, half turn bandit, while forged orders could send them anywhere with their 700 gp pay chest.",
    },
    {
      name: "Glacier's prisoner",
      aloud:
        "A warrior in gilded armour stands inside a wall of clear ice. One hand has melted free, and its fingers are moving.",
      secret:
        "She was frozen for good reason, but knows the region's every secret and will serve a year for her release. The armour is worth 800 gp, and she will thaw unaided in {2d6} weeks unless the ice is packed.",
    },
    {
      name: "Cloud monastery",
      aloud:
        "A monastery clings to a pinnacle, reached by a net on a winch. The monks are lowering a coffin, which is knocking.",
      secret:
        "The abbot has been deposed by being declared dead. The monks offer healing and {4d6} rations for burying him, and he offers the 500 gp altar cup for being hauled back up.",
    },
    {
      name: "Knocking mine",
      aloud: "Miners sit outside a collapsed shaft with their caps off. From under the ground comes a regular tapping.",
      secret:
        "There are {1d6+1} miners trapped, along with something that has learnt their signal. Digging takes two watches and frees both; the owner offers 150 gp to have the shaft declared empty.",
    },
    {
      name: "Griffon's nest",
      aloud:
        "A nest of whole saplings fills a notch in the ridge, right across your way. Three speckled eggs lie in it, beside a saddle.",
      secret:
        "Each egg is worth 400 gp, and the mother (2d8 damage) will hunt a thief for a week. She is caught in a hunter's snare just below, and would remember being freed.",
    },
  ],
  sacredSites: [
    {
      name: "House of the Four Winds",
      aloud: "A round tower on the summit has four doorways and no doors. Ribbons stream outwards from all four.",
      secret:
        "Hill folk tie on a ribbon to send word to the absent. One wind has been bagged below by a dead sorcerer, and the other three shove visitors towards the stair.",
      below:
        "The stair winds round a shaft with an updraught that will bear a spread cloak. Below are a room of flutes that deafen (save) unless stopped with wax, and a study where the sorcerer's empty skin flies at intruders (smothers for d8). In the cellar hangs the bag, tied with 700 gp of gold wire. Opened here it earns fair weather for a year; kept, it holds three gales.",
    },
    {
      name: "Barrow of the First Ram",
      aloud: "A green mound is ringed with thousands of horned skulls. Its door slab is greasy with butter.",
      secret:
        "Shepherds leave the year's first lamb here, and lately the lambs have been returned. They want to know why, but may not go in.",
      below:
        "A crawl opens on a shearing room whose bronze shears fly at anything hairy (d6 damage). Next is a salt chamber licked into pillars, one of which holds up the roof. In the last room the ram, big as a wagon and mad with pain (butt 3d6), has a robber's spear in its neck. Its fleece is worth 2,000 gp; draw the spear instead and it sheds enough for one cloak that no cold can pierce.",
    },
    {
      name: "Thunder's anvil",
      aloud:
        "A flat-topped block of iron, as big as a barn, sits on the peak. Steps lead down beside it, their edges melted.",
      secret:
        "Smiths make the climb to leave a blade here for a night. One has been waiting nine days for her apprentice, who went down the steps.",
      below:
        "The first room is lined with lodestone, and pins anyone in iron to the wall. Past a quenching pool that carries a shock (2d6 damage) lies the forge, where a one-eyed giant has chained the apprentice to the bellows. A rack holds {1d4+1} finished thunderbolts, each good for one throw of 6d6. The giant will swap the boy for anyone stronger.",
    },
  ],
  encounters: [
    {
      what: "Cattle drovers",
      count: "2d4",
      aloud: "People wrapped in plaids are moving a herd of shaggy black cattle.",
      secret:
        "They sell beef at 1 gp a ration and welcome company. The cattle are stolen, and the owners are a watch behind.",
    },
    {
      what: "Hill wolves",
      count: "2d4",
      aloud: "Lean grey wolves are trotting along the slope in single file.",
      secret: "They try to panic pack animals over a drop and eat at the bottom. Roped animals defeat the plan.",
    },
    {
      what: "Scree troll",
      count: "1",
      aloud: "A heap of lichened boulders scratches itself.",
      secret:
        "It throws rocks for 2d6 and is too heavy to run uphill. It will do almost anything to have the birch sapling pulled from its back.",
    },
    {
      what: "Barefoot pilgrims",
      count: "2d6",
      aloud: "People in grey are walking barefoot, each carrying a roof slate.",
      secret:
        "They are building a shrine on the summit and have vowed not to speak. Carrying a slate for a watch earns a blessing, good for one rerolled save.",
    },
    {
      what: "Wyvern",
      count: "1",
      aloud: "Something with leather wings and a hooked tail is walking over the rocks on its knuckles.",
      secret:
        "Its sting kills on a failed save. It needs a drop to take off from, and is slow and cautious on the flat.",
    },
    {
      what: "Wild goats",
      count: "2d6",
      aloud: "Goats with swept-back horns stand about on what looks like sheer rock.",
      secret:
        "Each makes 5 rations, if shot where it can be reached. They crave salt, and will eat a sweaty pack strap through.",
    },
    {
      what: "Tax assessor",
      count: "1",
      aloud: "A man on a small pony is writing in a ledger chained to his belt.",
      secret:
        "He has been misdirected by every local for three weeks. He pays 30 gp to be led to any village, which will not thank the party.",
    },
    {
      what: "Grey walker",
      count: "1",
      aloud: "A tall grey figure stands on the slope, with a ring of colours round its head.",
      secret:
        "It copies one traveller's movements, then begins to lead them towards an edge (save to resist). It loses its hold on anyone who shuts their eyes.",
    },
    {
      what: "Broken clan",
      count: "2d6",
      aloud: "Armed people are on the move, with the badges cut from their bonnets.",
      secret:
        "They were burnt out by their own chief and rob for food. They would sooner be hired, at a ration and 1 gp a day.",
    },
    {
      what: "Bone-dropper vultures",
      count: "1d4+1",
      aloud: "Rust-coloured vultures are labouring into the air with thighbones in their claws.",
      secret:
        "They drop bones on anything hard and shiny, such as a helmet (d6 damage). One bone still has a 40 gp anklet on it.",
    },
    {
      what: "Crystal hunter",
      count: "1",
      aloud: "A woman with a coil of rope and seven fingers is tapping at the rock.",
      secret:
        "She knows tomorrow's weather and the way to the nearest spring. She offers a 50 gp crystal to anyone who will hold her rope for a watch.",
    },
    {
      what: "Frozen patrol",
      count: "1d6+1",
      aloud: "Soldiers with frost on their eyes are marching in step, roped together.",
      secret: "They crowd round any warmth and put it out (touch d6). A firm order to stand down ends their march.",
    },
  ],
};
