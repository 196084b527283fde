import type { LandText } from "../wilds/writing";

export const SAMPLE_LAND: LandText = {
  name: "The Bell Road",
  premise:
    "Each spring the hermits of Saint Onni ring their bell, and the ice goes out of the rivers. This year it rang once, and stopped. It is July, the north is still draining, and Tarpit Landing is paying you to find out why before winter comes back.",
  partyName: "The Clapper Company",
  people: [
    { name: "Ragna Pitch", hitPoints: 26, level: 4, traits: { isHunter: true, isTracker: true, dexterity: 3 } },
    { name: "Deacon Ilmar", hitPoints: 17, level: 3, traits: { isFisher: true, dexterity: -1 } },
    { name: "Sunniva Burl", hitPoints: 12, level: 3, traits: { isForager: true } },
    { name: "Little Yrjo", hitPoints: 15, level: 3, traits: { isPathfinder: true, dexterity: 4 } },
  ],
  start: "0309",
  destination: "0904",
  rows: [
    "FFFLLHHMMPPPXP",
    "FFLLLHHHMMPPPM",
    "F~~FLLHHMMPMMH",
    "F~FFFLLHMMMHHH",
    "FFFSFFLHHHHHLL",
    "FFSSFFLLHHLLLF",
    "FFFFFFFLLLLF~F",
    "wFFFFFFFLFFF~~",
    "wwwFFFSFFFFFF~",
    "~wwwFFSSFFFFFF",
    "~~wwFFFFFFFwwF",
    "~~~wwFFFFFFwwF",
  ],
  roads: ["0309 0310 0311"],
  tracks: ["0309 0408"],
  rivers: ["0805 0706 0606 0507 0407 0308 0309 0209 0110"],
  edgeRivers: [],
  fords: ["0507"],
  bridges: ["0309"],
  keys: [
    {
      hex: "0309",
      site: "village",
      name: "Tarpit Landing",
      aloud: "Barrels outnumber the houses ten to one, and everything, down to the dogs, smells of pine tar.",
      secret:
        "The cooper, Gudrun, offers 400 gp to hear the bell at 0904 again. She has not mentioned that she sold the hermits a cheap rope.",
    },
    {
      hex: "0606",
      site: "landmark",
      name: "The Pilgrims’ Boots",
      aloud: "Hundreds of worn-out boots are nailed to the trees, all with their toes to the north-east.",
      secret: "They point true to 0904. One pair is new and troll-sized, and has a strand of bell rope for a lace.",
    },
    {
      hex: "0904",
      site: "ruin",
      name: "Saint Onni’s",
      aloud:
        "A log belfry leans out from the mountainside, sheathed in ice. A frayed rope swings where the bell should be.",
      secret:
        "The rope broke, and the bell rolled down to 1105. The {d4+2} hermits are under a vow to speak only after it rings, and are getting good at mime.",
    },
    {
      hex: "1105",
      site: "lair",
      name: "The Soup Kitchen",
      aloud: "Steam drifts from a cave mouth. All round it the trees are in the first leaf of spring.",
      secret:
        "Trolls are using the bell as a cauldron, and each knock of the ladle brings a small thaw. They would swap it for a bigger pot, such as the one at 1211.",
      dweller: "Trolls",
    },
    {
      hex: "1103",
      site: "landmark",
      name: "Winter’s Doorstep",
      aloud: "A pair of snowshoes, each as long as a boat, stands propped against the summit.",
      secret:
        "Their owner oversleeps until the bell rings to turn her out. If it has not rung by October she stays for good.",
    },
    {
      hex: "1211",
      site: "village",
      name: "Kettle End",
      aloud: "Six turf huts stand round an iron pot that you could bathe a horse in.",
      secret:
        "The salt has given out, so the pot is idle. They will part with it for a winter’s meat, or a good reason to leave.",
    },
  ],
};
