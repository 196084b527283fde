import type { RegionText } from "../writing";

export const patienceBay: RegionText = {
  id: "patience-bay",
  name: "Patience Bay",
  size: "small",
  aloud:
    "The trees give way to salt pans and cabbage plots. Beyond them you can see tin roofs, a crooked jetty and the masts of your own ship.",
  scenery: [
    "Tar, woodsmoke and frying fish reach you on the same breath.",
    "Land crabs back into their holes as you pass, one after another.",
    "Somebody has tried to grow an apple tree here, and has built it a little roof.",
    "Out in the bay a ship's bell strikes, and a second one disagrees.",
    "Salt has dried white in the creases of your boots.",
    "A goat is eating a proclamation off a fence.",
    "The garden walls are built of ballast stones from your own country.",
    "Sand fleas find the gap above your stockings.",
    "A row of pelicans occupies the ribs of a wrecked lighter.",
    "Under every other sound you can hear the surf on the bar.",
  ],
  shallow: [
    {
      name: "Port Patience market",
      aloud:
        "Forty stalls line the jetty under old sails. You can buy biscuit, rope, mules and a hat like the governor's.",
      secret:
        "The party can resupply here: rations 1 gp, water 1 gp a skin since the river failed, mules 30 gp, porters 1 gp a day. Widow Ansty, the chandler, takes a tenth off for a promise to look for her son Ned, who carried Harbottle's chain.",
    },
    {
      name: "Sign of the Dry Pilot",
      aloud:
        'An upturned hull has been fitted with a door and a chimney. Inside, a slate lists the debts of thirty people under the heading "Inland".',
      secret:
        'Beds and meals are 1 gp, and {1d4+1} porters are looking for work. The landlord holds a note from Crale to Factor Strake, never collected: "I have it, bring a boat to the eel house."',
    },
    {
      name: "Sarn salt pans",
      aloud: "Tall people on wooden pattens are raking salt into cones. Each cone is stamped with a family's mark.",
      secret:
        "The Sarn fen folk want their salt sold without the Company's cut, and give {2d4} rations of smoked eel for an introduction to the ship's captain. They advise going into the eel house barefoot and without a flame.",
    },
    {
      name: "Mission cistern",
      aloud: "A chapel with no roof stands beside a cistern with a very good one. A dipper hangs on a chain.",
      secret:
        "Brother Odo fills skins free for anyone who will admire his rain records. They show that the great rains reach the heights within days of the ship's sailing date.",
    },
  ],
  deep: [
    {
      name: "Blue Seal counting house",
      aloud:
        "The only stone building on the coast has blue shutters and a cannon on the porch. A clerk comes out with your names already written down.",
      secret:
        "Factor Emeric Strake offers 5,000 gp for a certain gold tortoise, with 200 gp now if they sign; he means to melt it so that the river never runs again. The ledger in his bedroom shows guns promised to both Oumai and Ennet, and would lose him his charter.",
    },
  ],
  encounters: [
    {
      what: "Sailors ashore",
      count: "2d4",
      aloud: "Sailors from your own ship are carrying a pig in a hammock.",
      secret:
        "They have overstayed their leave and the pig is not theirs. Cover for them and they will find something wrong with the anchor, delaying the ship by a day.",
    },
    {
      what: "Customs officer",
      count: "1",
      aloud: "A woman in a salt-stained uniform has a pair of scales under her arm.",
      secret:
        "Officer Prewitt takes a tenth of any treasure, and gives a receipt. She is the one official Strake has not bought, and would arrest him on written proof.",
    },
    {
      what: "Company bravos",
      count: "1d4+1",
      aloud: "Men in blue sashes and expensive boots are sharing a bottle.",
      secret:
        "They are paid to learn where the party is going, by standing drinks or by breaking fingers. They report whatever they are told.",
    },
    {
      what: "Robber crabs",
      count: "2d4",
      aloud: "Crabs the size of mastiffs are dragging a kettle over the sand.",
      secret: "They take anything that shines (claw d6). Their burrow holds {4d6} gp in spoons and buckles.",
    },
    {
      what: "Sarn salt carriers",
      count: "1d6+1",
      aloud: "Tall figures walk in file, with grey blocks of salt strapped to their foreheads.",
      secret:
        "They are avoiding the Company's weighing shed. One will guide the party through the fens in return for passing the load off as its own.",
    },
    {
      what: "Dockside dogs",
      count: "2d6",
      aloud: "Yellow dogs with torn ears are nosing along in a pack.",
      secret:
        "They will have d4 rations off the last animal in line. The one with a collar was Crale's, and can still find his scent in the fens.",
    },
    {
      what: "False survivor",
      count: "1",
      aloud: "A bearded man in rags wears a placard: LAST OF HARBOTTLE'S THIRTY.",
      secret:
        "He has never been past the cabbages, and his 20 gp map is invented. His coat really was Crale's, and he found it at the edge of the fens.",
    },
    {
      what: "Wreckers",
      count: "2d4",
      aloud: "People with tarred faces are leading a horse with a lantern tied to its neck.",
      secret:
        "They mean to put the party's ship on the bar when she sails. Stopping them earns the captain's thanks and {3d6} rations from her stores.",
    },
  ],
};
