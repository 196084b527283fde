import type { RegionText } from "../writing";

export const ochreGorge: RegionText = {
  id: "ochre-gorge",
  name: "Ochre Gorge",
  size: "medium",
  aloud:
    "Red cliffs rise on both sides of a river with no water in it. From somewhere ahead comes the clink of a great many shovels.",
  scenery: [
    "Red dust has worked into your teeth and the folds of your food.",
    "Every cough comes back to you three times from the cliffs.",
    "Driftwood is wedged in a crack sixty feet above your head.",
    "The boulders are polished so smooth that it is hard to stand on them.",
    "Swifts scream in and out of holes in the rock.",
    "A dull thud comes up through your feet, and grit trickles down the cliff.",
    "You pass a worn-out shovel, and then another.",
    "Specks of yellow show in the sand, too small to pick up.",
    "A whiff of burnt powder hangs between the rocks.",
    "Fig roots run down the whole height of the wall to grip a dry stone.",
  ],
  shallow: [
    {
      name: "Harbottle's ninth blaze",
      aloud: "A lone thorn tree is branded J.H. 9, above an arrow pointing down. A flat stone lies between its roots.",
      secret:
        'The jar beneath holds {2d4} rations and a note: "Ennet most civil. Their gate has a guardian, which sits when a bell is rung low, high, low."',
    },
    {
      name: "Dry waterfall",
      aloud:
        "A lip of polished stone hangs ninety feet above a green pool. Iron rungs climb beside it, some of them new.",
      secret:
        "The pool is good to drink. The Company has sawn half through the tenth rung to discourage visitors to the heights (save or fall for 2d6 damage).",
    },
    {
      name: "Painted flood marks",
      aloud:
        "Red handprints climb the cliff in rows. Beside the highest row, little painted people and goats are upside down.",
      secret:
        "The Ennet recorded here the one time their gate was opened all at once. The water reached the top row, and only a ledge marked with a white goat stayed dry; such goats mark safe ledges all down the gorge.",
    },
    {
      name: "Glittering pothole",
      aloud:
        "A shaft as round as a well has been bored into the riverbed. Something yellow shows among the gravel at the bottom.",
      secret:
        "There is {6d10} gp in gold dust twenty feet down. A stranded viper lives on the frogs there (save or take 2d6 damage).",
    },
    {
      name: "Diggers' graves",
      aloud: "Two dozen mounds are marked with numbered shovel blades. One has been dug open, very tidily.",
      secret:
        "Number 17 was a sham, and the diggers have smuggled out three people as corpses. The gravedigger hides {1d6+2} rations here for the next, and will carry messages into the stockade.",
    },
    {
      name: "Trading ledge",
      aloud:
        "A stone table stands on a ledge, carved with fish at one end and goats at the other. Two sets of cups lie under it.",
      secret:
        "Oumai and Ennet met here each spring, until each received an insulting message from the other. Both messages are under the table, tied with the same blue thread.",
    },
    {
      name: "Company water cart",
      aloud:
        "A huge barrel on wheels stands in a niche of the cliff. A boy sits on top with a padlock key round his neck.",
      secret:
        "Water is 2 gp a skin, or free to anyone who teaches Jory some letters. He has carted forty kegs of powder to the head of the gorge and wonders why.",
    },
    {
      name: "Hanging basket",
      aloud:
        "A basket big enough for a cow dangles from a crane on the cliff top. A bell rope hangs beside it, just within reach.",
      secret:
        "The Ennet lookout above hauls up anyone who can name an Ennet friend, saving a watch of travel. People in blue are hauled halfway.",
    },
  ],
  deep: [
    {
      name: "Blue Seal diggings",
      aloud: "Two hundred people are sieving the riverbed inside a stockade. Some wear sashes and some wear chains.",
      secret:
        "Overseer Gault has twenty guards, a strongbox of 1,500 gp and Ned Ansty, Harbottle's chainman, in irons for talking about the gate. Ned can be bought for 150 gp, but everyone here drowns if the river returns at once and nobody has got them out.",
    },
    {
      name: "Ennet ambush",
      aloud:
        "Boulders have been levered to the edge of the cliff and propped on sticks. A woman in a felt coat climbs down to you, a finger to her lips.",
      secret:
        "Captain Yurra means to crush the next Company column, unaware that {2d6} chained Oumai will be carrying its loads. The party can help, warn the column or offer a better plan; Oumai deaths here make the war certain.",
    },
    {
      name: "Sappers' tunnel",
      aloud:
        "A fresh tunnel runs into the cliff, with kegs stacked at its mouth. A woman is measuring out fuse along her arm.",
      secret:
        "Engineer Maud Ferris is to bring the cliff down across the gate's outfall on day 34, stopping the river for good, and has been told nobody lives above. Proof of the Ennet or 500 gp turns her; otherwise there are eight guards and forty kegs.",
    },
  ],
  encounters: [
    {
      what: "Company musketeers",
      count: "2d4",
      aloud: "Soldiers in blue sashes are marching with rags tied over their musket locks.",
      secret:
        "They have orders to confiscate anything gold and turn back anyone bound for the heights. They are four months unpaid, and 5 gp each will do as a pass.",
    },
    {
      what: "Cliff baboons",
      count: "3d6",
      aloud: "Red-dusted baboons are picking over the rocks, and one of them is wearing a sash.",
      secret:
        "They have learnt to collect nuggets and swap them for food, 5 gp to the ration. Short measure is answered with stones (d4 damage).",
    },
    {
      what: "Lone prospector",
      count: "1",
      aloud: "An old man with a pan on his head is licking a pebble.",
      secret:
        "Abel Tench has noticed water sweating from the rock higher up, more each week. He gives the cliff until the rains, and sells {1d4+1} skins of the evidence.",
    },
    {
      what: "Ennet scouts",
      count: "1d4+1",
      aloud: "People in grey felt are moving along the rocks, with the bells on their coats stuffed with wool.",
      secret:
        "They are counting Company guns and think all foreigners are one tribe. News of the envoy Tovik buys safe conduct.",
    },
    {
      what: "Gravel worm",
      count: "1",
      aloud: "A ridge of gravel is travelling up the riverbed, rattling as it goes.",
      secret: "It hunts by footfall (bite 2d8) and cannot cross bare rock. Its gizzard holds {10d10} gp in gold.",
    },
    {
      what: "Bolted mule",
      count: "1",
      aloud: "A mule with a blue brand is trailing a broken halter and two small kegs.",
      secret:
        "One keg is water, {1d4+2} skins of it, and the other is gunpowder. Being found with the mule is a hanging matter at the diggings.",
    },
    {
      what: "Ochre condors",
      count: "1d4+1",
      aloud: "Huge birds with red-stained ruffs are hopping from boulder to boulder.",
      secret:
        "They have learnt to knock climbers off ledges (save or fall). On level ground a waved coat sees them off.",
    },
    {
      what: "Stranded river spirit",
      count: "1",
      aloud: "A child-sized figure made of brown water is sitting in a hollow of the rock, slowly steaming.",
      secret:
        "It is what remains of the river here, and draws the water from any body it touches (d6 damage). Carried to the lake in a skin, it will hold back a flood for one watch.",
    },
  ],
};
