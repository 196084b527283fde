import type { RegionText } from "../writing";

export const eelgrassFens: RegionText = {
  id: "eelgrass-fens",
  name: "Eelgrass Fens",
  size: "small",
  aloud:
    "The ground softens, then gives up. Grey-green reeds run to the horizon, cut by creeks that smell more of the sea than they should.",
  scenery: [
    "Barnacles are growing on the stems of dead water lilies.",
    "Each footprint fills behind you with a small kissing sound.",
    "Someone has tied the reed tops into knots, always in threes.",
    "A bittern booms, and you feel it in your breastbone.",
    "The water tastes of salt, even this far from the shore.",
    "Elvers wriggle over the wet grass and across your boots.",
    "Round holes, a long stride apart, show where someone passed on stilts.",
    "A thread of alder smoke drifts by, with fish in it.",
    "Your sleeves are furred with reed down.",
    "A raft of turf floats past, carrying one nesting coot.",
  ],
  shallow: [
    {
      name: "Sarn smokehouse",
      aloud:
        "A thatched house stands on legs twice your height. Eels hang under the floor in rows, over a smouldering raft.",
      secret:
        "Without the river the sea is killing the Sarn's fishery, and Aunt Hessel will help anyone who means to mend it, starting with {2d6} rations. She saw a foreigner wade into the eel house with a torch and a heavy sack, and not wade out.",
    },
    {
      name: "Crale's punt",
      aloud: "A punt lies sunk to its gunwales, with a pole still upright beside it. Tally marks run along the seat.",
      secret:
        "Crale waited here nineteen days for Strake's boat. Under the seat is a page torn from Harbottle's notebook: \"Tortoise is a counterweight; gate must be raised one notch a day, NEVER all at once.\"",
    },
    {
      name: "Sweet boil",
      aloud:
        "In the middle of a brackish creek, the surface bulges like a pot about to simmer. A ring of white stakes surrounds it.",
      secret:
        "Fresh water wells up here, enough for every skin. Custom is to leave a small gift on a stake, and Sarn met later know who did not.",
    },
    {
      name: "Stuck Company launch",
      aloud:
        "A blue boat sits on a mudbank with its oars neatly shipped. Footprints lead away from it for eleven paces.",
      secret:
        "This was the boat sent for Crale, and the mud took its crew (save or sink to the chest). Crawling out on planks wins a crowbar, a keg of powder and {6d10} gp of his fee.",
    },
  ],
  deep: [
    {
      name: "House of Eels",
      aloud:
        "A dome of mussel shells and mortar rises from a black pool. Eels pour in and out over its doorstep, and a row of Sarn stilts leans by the door.",
      secret:
        "The Sarn bring their quarrels here to be judged by the Grandmother, an eel as long as a ship. The doorkeeper admits anyone who leaves boots and fire outside, and warns that nothing may be taken unless it is asked for aloud.",
      below:
        "Steps lead to a waist-deep porch lit by glowing shrimp, where a flame sets off the marsh gas (2d6 damage). Next is a gallery of pledges, with {3d6} pearls worth 20 gp each, and then a flooded crawl blocked by Crale's scorched bones. In the last chamber the Grandmother (bite 3d6) lies coiled round the gold tortoise, sixty pounds and worth 4,000 gp. She gives it up to anyone who swears to bring the river back, and every eel in the world will know an oath-breaker.",
    },
  ],
  encounters: [
    {
      what: "Sarn stilt-walkers",
      count: "1d6+1",
      aloud: "People on ten-foot stilts are moving through the reeds, with eel spears across their shoulders.",
      secret:
        "They are measuring how far the salt has come, and will have to move their villages within the year. They carry messages between Oumai and Ennet, if anyone thinks to ask.",
    },
    {
      what: "Creek shark",
      count: "1",
      aloud: "A grey fin is travelling along a channel barely wider than itself.",
      secret:
        "It came in with the salt and cannot turn round (bite 2d6). The Sarn would give {2d6} rations to see it dead.",
    },
    {
      what: "Fist leeches",
      count: "3d6",
      aloud: "Glossy black lumps are looping end over end across the mud.",
      secret: "Each takes 1 hit point a turn until salted. Dr Moss or any Sarn healer pays 2 gp apiece for live ones.",
    },
    {
      what: "Strake's searchers",
      count: "2d4",
      aloud: "Men in muddy blue sashes are prodding the ground with long rods.",
      secret:
        "They have hunted the tortoise for five months and half have fever. They would desert for a passage home, or kill for the 5,000 gp reward.",
    },
    {
      what: "Runaway digger",
      count: "1",
      aloud: "A woman with an iron ring on one ankle is wading along under a hat of reeds.",
      secret:
        "Peni, an Oumai, escaped from Ochre Gorge and wants her brother out too. She can draw the stockade, including the loose plank behind the powder store.",
    },
    {
      what: "Spear herons",
      count: "1d4+1",
      aloud: "Herons taller than a doorway are stalking through the shallows.",
      secret:
        "They stab at anything that glints, spectacles and eyes included (d8 damage). Their plumes fetch 15 gp a bird in port.",
    },
    {
      what: "Grandmother's errand",
      count: "1",
      aloud: "An eel as thick as your thigh is crossing the grass with something in its mouth.",
      secret:
        "It carries Crale's signet ring, and is looking for someone to remove him from the eel house. Followed, it leads to the next deep point.",
    },
    {
      what: "Drowned boatmen",
      count: "1d4+1",
      aloud: "Men coated in grey mud sit in a line on the bank, pulling at oars they do not have.",
      secret:
        "Strake's lost boat crew try to drag a passenger aboard and under (d6 damage a round). They sink for good if somebody pays them off with a coin each.",
    },
  ],
};
