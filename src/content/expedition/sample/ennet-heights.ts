import type { RegionText } from "../writing";

export const ennetHeights: RegionText = {
  id: "ennet-heights",
  name: "Ennet Heights",
  size: "large",
  aloud:
    "You climb into cold air and the sound of bells. Terraces step down every mountainside, and the lowest of them run straight into a lake.",
  scenery: [
    "Goat bells answer one another across the valley, each herd on its own note.",
    "Your breath comes short, and your pack seems to have gained a stone.",
    "Far below, a line of treetops marks a lane that is now under water.",
    "The walls here are fitted so closely that moss can only draw their outlines.",
    "Wild mint gives up its smell under your boots.",
    "Green slag, light as bread, lies scattered through the grass.",
    "Someone has carried a front door up the hill and left it against a rock.",
    "A deep groan comes from the direction of the lake, like a ship working at anchor.",
    "Potatoes have been planted in every crack that will hold one.",
    "A marmot whistles, and the whole slope empties.",
  ],
  shallow: [
    {
      name: "Drowned belfry",
      aloud: "The top of a bell tower stands out of the lake. Small waves make the bell mutter.",
      secret:
        "The water rises a hand each day, and is drinkable. A swimmer who saves against the cold (or takes d6 damage) can fetch the village's handbell, which has a low lip and a high one.",
    },
    {
      name: "Harbottle's last blaze",
      aloud: "A post is branded J.H. 14, with an arrow pointing down. Somebody keeps the grass round it trimmed.",
      secret:
        'The jar holds a note: "Crale has robbed our hosts and run, and I have offered myself in the tortoise\'s place. Whoever reads this, bring it back, and bring tea."',
    },
    {
      name: "Potato store",
      aloud:
        "A stone beehive of a building breathes cold air from its door. A knotted tally cord hangs from the lintel.",
      secret:
        "Travellers may take what they need and knot the cord; there are {3d6} rations of dried potato. The cord shows the Ennet will run out before the next harvest.",
    },
    {
      name: "Bell pit",
      aloud:
        "A clay mould as tall as a man stands in a smoking pit. Around it lie nine bronze tortoises, all slightly different.",
      secret:
        "Founder Okka has tried to replace the counterweight, but no bronze one small enough for the socket is heavy enough. Sixty pounds of any gold would do, cast in two days.",
    },
    {
      name: "Grass bridge",
      aloud: "A bridge of plaited grass sags across a ravine. Bundles of fresh grass are stacked at either end.",
      secret:
        "Each traveller is expected to plait in a strand, which takes minutes. It bears one laden mule at a time; a second means a save for both or a 3d6 fall.",
    },
    {
      name: "Warm trough",
      aloud:
        "Hot water runs from a carved goat's mouth into a trough the size of a barn floor. Felt coats hang on pegs.",
      secret:
        "A soak heals d4, and nobody may quarrel in the water. The bathers' gossip is that Elder Sunnet wants to wait for the tortoise, while her nephew Barak wants to break the gate.",
    },
    {
      name: "Eleven cairns",
      aloud: "Eleven cairns stand in a row, each with a foreign hat on top. A small bell has been hung over every one.",
      secret:
        "Harbottle's people died here digging out Ennet families when the gate fell. Their names and {4d6} gp in keepsakes are in a tin, and their kin in port would pay ten times that to have it.",
    },
    {
      name: "Weeping wall",
      aloud:
        "Water spurts from a crack in the mountainside. Pegs have been driven in on either side, with a snapped thread between each pair.",
      secret:
        "The lake is forcing a way out, and the threads date the widening: the wall will go a few days after day 40. Skins can be filled here.",
    },
    {
      name: "Children's dam",
      aloud:
        "Children have built a model of the valley in a stream, with a slate for a gate and a pebble tortoise on a string.",
      secret:
        "For a sweet or a story they show how it works: tortoise in the socket, then one notch at a time. Their favourite part is pulling the slate right out and drowning the beetles.",
    },
    {
      name: "Cheese cave",
      aloud: "A door in the hillside is guarded by a goose. The smell is noticeable from some way off.",
      secret:
        "Old Merrit trades {2d6} rations of cheese for salt, of which the Ennet have had none since trade stopped. A block of Sarn salt is worth 50 gp anywhere up here.",
    },
    {
      name: "Abandoned theodolite",
      aloud:
        "A brass instrument stands on its tripod on a knoll, under a little thatched roof. It has been clamped in position.",
      secret:
        "It is trained on a hidden stair across the valley, so a look through it leads to the next deep point. It is worth 200 gp, and Harbottle will ask where it is.",
    },
    {
      name: "Listening horn",
      aloud: "A bronze horn, longer than a boat, is built into the hillside with its narrow end at ear height.",
      secret:
        "It gathers talk from a camp two miles off, where Company men are rehearsing Oumai war cries. It carries sound the other way just as well.",
    },
  ],
  deep: [
    {
      name: "Village on the move",
      aloud:
        "A whole village is climbing the hill with its roof beams on its shoulders. Below, the lake is coming in at the doors.",
      secret:
        "An old man and the seed potatoes are both still down there, and there is one boat. Spending a watch and a save each against drowning rescues both, and wins the party a voice at the moot.",
    },
    {
      name: "Raiders in river hats",
      aloud: "Smoke rises from a barn. Men in Oumai hats are running from it, and every one of them is wearing boots.",
      secret:
        "These {1d4+4} Company men are giving the Ennet a reason to buy guns. The party can catch one as proof or save the barn and its winter food, but must split up to do both.",
    },
    {
      name: "Moot of bells",
      aloud:
        "Hundreds of people sit on a curved terrace, each with a handbell. They ring to agree, and a young man with a sledgehammer is getting most of the noise.",
      secret:
        "Barak would smash the gate, saving the terraces and drowning everyone downriver; Elder Sunnet has run out of reasons to wait. Each proof or good deed the party can show buys five days, and the tortoise itself ends the argument.",
    },
    {
      name: "Harbottle's spillway",
      aloud:
        "A trench has been hacked halfway through a ridge. Among the diggers, a grey-haired woman in the remains of a naval coat is shouting in two languages.",
      secret:
        "Judith Harbottle and {1d4+4} of her people are alive, and she will not leave while her word is pledged. Ten kegs of powder would finish the trench and make the lake safe, though it would send the river down another valley and ruin the Oumai.",
    },
    {
      name: "Armies at the pass",
      aloud:
        "Oumai with muskets crouch at one end of a stony saddle, and Ennet with slings at the other. Between them a man in a blue sash is interpreting.",
      secret:
        "This is the Oumai vanguard, and the interpreter is improving every remark into an insult. Expose him, or produce the envoy, the bell letter or Strake's ledger, and both sides will lend hands at the gate; otherwise shooting starts in a watch.",
    },
    {
      name: "Tortoise Gate",
      aloud:
        "A bronze door as tall as a church closes the valley, with the whole lake leaning on it. On top stands a shrine, where a great chain hangs slack.",
      secret:
        "The Ennet's ancestors built the gate to share out the river, and its keepers let in anyone the moot trusts. Strake's agent and {1d4+2} bravos are hiding in the shrine, to take the tortoise from whoever has carried it this far.",
      below:
        "A stair drops to a hall of bells, where a bronze ram (butt 3d6) charges all comers until it hears low, high, low. Beyond is the chain well, crossed on wet links above a 4d6 fall, and then the balance room, with a tortoise-shaped socket and a lever of five notches. One notch a day restores the river, and the keepers can finish the work; all five at once scours the gorge and the boat town. The first notch drains the founders' vault, whose 6,000 gp in silver the Ennet will halve with the party, along with a bell that stills any water that hears it.",
    },
  ],
  encounters: [
    {
      what: "Ennet herders",
      count: "1d4+1",
      aloud: "People in felt coats are driving long-haired goats, and spinning wool as they walk.",
      secret: "Their pasture is under the lake and they must sell or slaughter. A goat is 2 gp and makes 6 rations.",
    },
    {
      what: "Barak's hammers",
      count: "2d4",
      aloud: "Young Ennet with soot on their foreheads are carrying foundry hammers.",
      secret:
        "All have lost their homes, and they want a foreigner to answer for it before the moot. They have never been told how many people live downriver.",
    },
    {
      what: "Flooded-out bear",
      count: "1",
      aloud: "A shaggy bear with pale rings round its eyes is turning over the stones of a wall.",
      secret:
        "Its den is drowned and it is trying every building in turn (claws 2d6). Three rations will keep it busy.",
    },
    {
      what: "Bronze lamb",
      count: "1",
      aloud: "A lamb made of green bronze is walking stiffly over the turf, ticking.",
      secret:
        "It strayed from the gate and butts for d6, but sits if it hears any three notes that go low, high, low. A collector would pay 400 gp, and the keepers would like it back.",
    },
    {
      what: "Harbottle's foragers",
      count: "1d4+1",
      aloud: "Sunburnt people in felt coats and foreign hats are arguing in your own language.",
      secret:
        "They can lead the party to the next deep point. One is so homesick that he would sell Strake the tortoise for a berth.",
    },
    {
      what: "Company gunrunners",
      count: "1d6+1",
      aloud: "Men with their sashes turned inside out are leading mules loaded with crates marked HYMNALS.",
      secret:
        "The crates hold twenty muskets for Barak. A letter from Strake in the leader's hat says to give credit freely, since the land will be the security.",
    },
    {
      what: "Crag cats",
      count: "1d4+1",
      aloud: "Grey cats as big as calves are lying along the rocks, with their tails hanging down.",
      secret:
        "They take the last animal in a line (bite d8). Like everything here, they have learnt that bells mean slings, and avoid anyone wearing one.",
    },
    {
      what: "Bell tuner",
      count: "1",
      aloud: "A blind woman is walking with a staff, tapping the rocks and listening to each.",
      secret:
        "Ishka can hear the gate straining and knows to the day when it will fail. Escort her for a watch and she teaches the three notes that calm its guardian.",
    },
  ],
};
