import type { LandText } from "./writing";

export const SAMPLE_LAND: LandText = {
  name: "The Peppercorn March",
  premise:
    "The lowland is only leased from the forest, and the last rent never arrived. Now the trees are coming to repossess, and Nether Hatch has hired you to find the old Counting House and learn what is owed.",
  partyName: "The Rent Party",
  people: [
    { name: "Hawise Thack", hitPoints: 33, level: 6 },
    { name: "Brother Ulick", hitPoints: 22, level: 5 },
    { name: "Corm Ironpurse", hitPoints: 23, level: 4 },
    { name: "Ysolde Quill", hitPoints: 11, level: 4 },
    { name: "Tib Sparrow", hitPoints: 10, level: 3 },
  ],
  start: "1011",
  destination: "1712",
  rows: [
    "~~sllhhhMMPMMMrrdddd",
    "~~.sllhhMPXPMMrrdddd",
    "~~..llhHhMMXPMMrrddd",
    "~...sllHHhMMMhhrrrdd",
    "~....llwHHhhhMMPMrrd",
    "~~....lwwHHhhHMMXMrr",
    "~~.....~~wwHHHHhMMMr",
    "~~....w~~wwFFFHHhMPM",
    "~~~.....wwwFFFFHHhMM",
    "~~~......wwFFFFFFHhh",
    "~~......wwwwFFFFFFHh",
    "~~......wwwFFFFFFFHH",
    "~~~..l...wwFFFFFFFwH",
    "~~~.ll...wwwFFFFFwwl",
    "~~~..l....wwwFFFwwll",
    "~~~~.....smmwwSwwwsl",
    "~~~~s....mmmSSSSmmss",
    "~~~~~ss.mmmSSSSSmms.",
    "~~~~~~~smmmmSSSmmms.",
    "~~~~~~~~~~mm~~mmmss.",
  ],
  roads: [
    "0408 0509 0510 0610 0711 0811 0911 1011",
    "0408 0407 0406 0405 0505 0604 0704",
    "0711 0710 0809 0910 1009 1008 1108 1107",
    "0711 0712 0713 0714 0814 0815 0816 0917",
    "0713 0613 0514 0414",
  ],
  tracks: ["1107 1206 1306 1305 1404 1504 1603 1703 1803", "0917 1017 1117 1217 1317", "0816 0717 0617 0618"],
  rivers: [
    "0903 0803 0704 0705 0605 0606 0507 0508 0408 0309",
    "1607 1508 1509 1409 1410 1311 1312 1412 1413 1414 1415 1516 1517 1417 1418 1319 1320",
  ],
  edgeRivers: ["1004 1104", "1004 1105", "1004 1005", "0905 1005", "0906 1005", "0906 1006"],
  fords: ["0606", "1312", "1415", "1509"],
  bridges: ["0408", "0704"],
  keys: [
    {
      hex: "1011",
      site: "village",
      name: "Nether Hatch",
      aloud:
        "The road stops at a pump among a dozen cottages. Saplings stand in the vegetable rows, and an oak has come up through the smithy roof.",
      secret:
        "Reeve Dorcas Pell offers 600 gp to learn what is owed at the Counting House (1712), and 3,000 gp to see it paid. Her grandfather Osbert set out with the last rent 49 years ago, and she knows only that he meant to cross at the stepping stones (1312).",
    },
    {
      hex: "0408",
      site: "city",
      name: "Saint Averil",
      aloud:
        "Walls plastered with oyster shell enclose a hill of slate roofs. Masts crowd below a bridge so built over with shops that you can barely find the river.",
      secret:
        "For 20 gp the Rolls Office will show the lease: one peppercorn, one swarm of bees and one new tune, brought with the tally stick to 1712 every fifty years. The Chancellor has quietly bought every ship in port, and all the pepper, and means to sell passages when the lease fails.",
    },
    {
      hex: "0711",
      site: "town",
      name: "Market Sallow",
      aloud:
        "Four roads meet at a butter cross. Half the stalls are selling axes, and the rest are selling other people's furniture.",
      secret:
        "Mules, carts and hirelings go for half price as families sell up. A gleaner here saw little men shifting the Hither Stone (0909), and will show the place for a pair of shoes.",
    },
    {
      hex: "1107",
      site: "town",
      name: "Ladderhithe",
      aloud:
        "Tall timber houses climb a bank, each with its door on its neighbour's roof. Mule harness hangs from every rail.",
      secret:
        "Guides for the pass (1404) cost 2 gp a day, and refuse to carry anything gold within sight of 1605. Goblins from 1308 trade here at a back window, and lately tried to pawn half a notched stick.",
    },
    {
      hex: "0405",
      site: "village",
      name: "Fiddler's Acre",
      aloud:
        "Sheep graze between low stone houses. Gut strings are drying on frames, and someone is playing the same four bars over and over.",
      secret:
        "Ten-year-old Wenna Tuck has made up a tune that nobody else has heard to the end, which would do for the rent (1712). She will teach it to whoever brings her brother back from the barrow (0615).",
    },
    {
      hex: "0414",
      site: "village",
      name: "Cockle Staithe",
      aloud: "Upturned boats serve as roofs along a shingle bank. The paths between them crunch with shells.",
      secret:
        "Boats can be hired for 5 gp a day to anywhere on the coast. The widow Marrable knows that a spice ship was driven into the marsh (1619), and sells the bearing for a tenth share.",
    },
    {
      hex: "0917",
      site: "village",
      name: "Duckboard",
      aloud:
        "Reed huts stand on posts, joined by planks. Geese watch you from every doorstep, and a bank of old stones leads off through the rushes.",
      secret:
        "The causeway is sound as far as the chapel (1317), and a goose carried along it will hiss a turn before anything attacks. The villagers buy their honey at 1215 and advise knocking first.",
    },
    {
      hex: "0704",
      site: "castle",
      name: "Bridgeward",
      aloud:
        "A squat keep straddles the road where it meets the river. The gate is propped open with a cheese press, and bean rows fill the ditch.",
      secret:
        "Travellers get beds, remounts and a surgeon in exchange for news. The muniment chest holds a surveyor's map showing the forest fords (1312, 1415 and 1509), with the last crossed out.",
      isFriendly: true,
    },
    {
      hex: "1404",
      site: "castle",
      name: "The Stopper",
      aloud:
        "A wall runs from cliff to cliff, with one tower and one narrow gate. The battlements are scorched, and full buckets stand all along them.",
      secret:
        "No caravan has come over from the Pepper Well (1803) since the drake settled at 1605. There is a standing reward of 2,000 gp for its head, and a goat path round the wall that takes half a day.",
    },
    {
      hex: "0618",
      site: "castle",
      name: "Gannet Hold",
      aloud:
        "A round tower stands on a spit of gorse, white with droppings. An iron crane leans out from the top, dangling a chair.",
      secret:
        "The chair is the only way in. The cellars hold 4,000 gp of the Chancellor's silver (0408), with letters ordering that nobody carrying bees be let near the forest.",
    },
    {
      hex: "1915",
      site: "castle",
      name: "Axeholm",
      aloud:
        "A stockade of whole trunks rings a stone hall, amid acres of stumps. Every stump has put out shoots as long as your arm.",
      secret:
        "The household fells the same forty acres every week, and pays 100 gp for any idea not yet tried. An elf chained in the woodshed is the landlord's clerk, and would guide rescuers straight to 1712.",
    },
    {
      hex: "1308",
      site: "lair",
      name: "The Lost Property",
      aloud:
        "Single boots hang from the branches by their laces. Small, bare footprints converge on a hole with a doormat.",
      secret:
        "The goblins shelve everything ever dropped in the forest, including Osbert's half of the tally stick, needed at 1712. Their queen returns any item to whoever describes it exactly: hazel, nine notches, one end chewed.",
      dweller: "Goblins",
    },
    {
      hex: "1509",
      site: "lair",
      name: "Gristle Ford",
      aloud:
        "The river spreads thin over gravel. Along the bank lie sheep bones sorted by size, and three boulders worn smooth on top.",
      secret:
        "The trolls let travellers reach midstream before naming the toll, which is one mule or the stoutest person. They keep 900 gp and a +1 axe in a sunken churn, and cannot bear the sound of a bell.",
      dweller: "Trolls",
    },
    {
      hex: "1513",
      site: "lair",
      name: "The Hammocks",
      aloud: "No birds sing here. Grey ropes run from trunk to trunk, and long bundles turn slowly overhead.",
      secret:
        "Touching any rope brings the spiders in two rounds. One bundle is a live surveyor who knows the way to 1712; the others hold 340 gp and a potion of healing.",
      dweller: "Giant spiders",
    },
    {
      hex: "1215",
      site: "lair",
      name: "Skep Hollow",
      aloud:
        "Straw hives hum in a clearing, around a cabin with a very wide door. The trees are scored with scratches, higher than you can reach.",
      secret:
        "Gudrun the werebear has the only bees that will travel quietly, as the rent requires (1712). She gives a swarm to anyone who clears the spiders from her lime trees (1513), and hunts down anyone who steals one.",
      dweller: "Werebear",
    },
    {
      hex: "0615",
      site: "lair",
      name: "Dancing Low",
      aloud:
        "A long green mound has a ring trodden bare around it. From under the turf comes the scrape of a very tired fiddle.",
      secret:
        "The wights have kept Jory Tuck of 0405 playing for a month, and attack if the music stops. They will take any other musician in exchange, and wear 1,800 gp in gold torcs.",
      dweller: "Barrow wights",
    },
    {
      hex: "1605",
      site: "lair",
      name: "The Flue",
      aloud:
        "The rock is warm underfoot and glazed like a jug. Camel bells lie about a cave mouth, and something inside sneezes.",
      secret:
        "The drake sleeps on 9,000 gp and thirty sacks of pepper taken from the caravans of 1803, and can smell gold a mile off. It has sneezed for a year without guessing why, and would pay handsomely for a cure.",
      dweller: "Fire drake",
    },
    {
      hex: "1712",
      site: "ruin",
      name: "The Counting House",
      aloud:
        "Living beeches form the pillars of a roofless hall. At the far end stands a stone table, with a pair of scales and a chair pulled out for you.",
      secret:
        "Sit, and the landlord's antlered steward appears to ask for a peppercorn (1605, 1619 or 1803), a swarm (1215), a new tune (0405) and the tally stick (1308). Unless paid within sixty days, the forest takes back everything as far as the sea; a hostage buys thirty more.",
    },
    {
      hex: "1211",
      site: "ruin",
      name: "Over Hatch",
      aloud:
        "Chimneys stand among full-grown trees. A table, still laid for five, has been lifted twenty feet on a bough.",
      secret:
        "The forest took this village in one night last spring. Nailed to the church door is a dock leaf reading FINAL DEMAND, which when floated points its stalk at 1712.",
    },
    {
      hex: "1317",
      site: "ruin",
      name: "Causey Chapel",
      aloud:
        "The paving ends at a chapel sunk to its window sills. A handbell hangs in the porch, just clear of the water.",
      secret:
        "The bell, if taken, routs the trolls at 1509, but each ringing draws 2d6 giant leeches when in a marsh or swamp. A diver can reach 500 gp of plate in the vestry in three rounds.",
    },
    {
      hex: "1619",
      site: "ruin",
      name: "The Good Intent",
      aloud:
        "A three-masted ship sits upright in the reeds, far from any tide. The air around her makes your nose prickle.",
      secret:
        "One sealed jar of pepper survives in the hold, worth 400 gp and ample for the rent (1712). The deck gives way under anyone in metal armour, dropping them among 2d4 giant crabs.",
    },
    {
      hex: "1803",
      site: "ruin",
      name: "The Pepper Well",
      aloud: "The track ends at a square of broken arches round a well. Rows of pack saddles lie half buried in sand.",
      secret:
        "The water is good, forty feet down. An hour's sifting of the storeroom floor finds d4 peppercorns, with a 2 in 6 chance of waking giant scorpions.",
    },
    {
      hex: "0303",
      site: "ruin",
      name: "Tallow Light",
      aloud:
        "The stump of a lighthouse stands above the shore. Its stair winds up past the last of the wall and stops.",
      secret:
        "Smugglers store twelve kegs of brandy under the bottom step, and return every third night. They have been paid by the Chancellor (0408) to sink any boat bringing pepper.",
    },
    {
      hex: "1003",
      site: "ruin",
      name: "Wheal Patience",
      aloud: "A broken waterwheel leans beside a timbered shaft. Someone far below knocks twice, and waits.",
      secret:
        "Knock back and leave food, and the kobolds send up a 50 gp lump of silver, once. Their lowest gallery comes out behind the drake's bed (1605), three days' crawl away.",
    },
    {
      hex: "1312",
      site: "landmark",
      name: "Osbert's Steps",
      aloud:
        "Nine stepping stones cross the river. On the middle one grows a crab apple tree, wearing the remains of a hat.",
      secret:
        "This is Osbert Pell, who ate the landlord's fruit (1611) and fled this far, losing the rent as he ran. He talks if watered with ale, and recalls that goblins (1308) picked up his tally stick: hazel, nine notches, one end chewed.",
    },
    {
      hex: "0909",
      site: "landmark",
      name: "The Hither Stone",
      aloud:
        "A waist-high stone is carved with a wheatsheaf on one face and a leaf on the other. A fresh furrow trails behind it.",
      secret:
        "Redcaps drag this boundary stone a hundred yards towards the city each night, and the trees follow. An iron chain holds it for a week, but brings them to the camp of whoever fixed it.",
    },
    {
      hex: "0708",
      site: "landmark",
      name: "The Asking Jetty",
      aloud:
        "A jetty runs out from the willows into a still lake. At its end are a stool and a fishing rod with a spoon tied to the line.",
      secret:
        "Lower something silver and a nixie answers one question about any place that a river touches. She lies if asked a second.",
    },
    {
      hex: "1611",
      site: "landmark",
      name: "The Landlord's Orchard",
      aloud:
        "Apple trees stand in rows, in blossom and fruit at once. Several have belt buckles grown into their bark.",
      secret:
        "An apple heals d6 hit points, but the eater must save against magic or take root in three days. The steward at 1712 frees all such trespassers, Osbert (1312) included, once the rent is paid.",
    },
    {
      hex: "1809",
      site: "landmark",
      name: "The Bailiff's Chair",
      aloud:
        "A seat has been cut in a bare crag, for someone three times your size. Treetops spread out below it like a bed of parsley.",
      secret:
        "Anyone who climbs into the seat knows exactly where they are, and sees the roofless hall at 1712. The giant who will do the evicting comes on 1 day in 6 to practise his speech, and can be talked into delays.",
    },
    {
      hex: "2002",
      site: "landmark",
      name: "The Previous Tenants",
      aloud: "Weathercocks and chimney pots stick out of the sand, in lines as straight as streets.",
      secret:
        "This country had the same landlord, and defaulted. A day's digging reaches a treasury with 5,000 gp and their copy of the lease, whose last clause lets a tenant who pays double at 1712 buy the freehold.",
    },
  ],
};
