import type { RegionText } from "../writing";

export const slackwaterForest: RegionText = {
  id: "slackwater-forest",
  name: "Slackwater Forest",
  size: "medium",
  aloud:
    "Tall trees close over you. Beside them runs a riverbed eighty yards wide, with a stream down the middle that you could step across.",
  scenery: [
    "A band of dried weed marks every trunk at the height of your chin.",
    "Something overhead is eating figs and dropping half of each one.",
    "The air smells of hot mud and, now and then, of dead fish.",
    "A mooring rope hangs from a branch, a long way from any water.",
    "Mussel shells crunch under the leaf litter.",
    "One bird keeps repeating four notes of a sailors' hauling song.",
    "Ants have found the sugar in somebody's pack.",
    "The ferns here have curled up brown, and they crumble as you brush past.",
    "Otter tracks cross your line, all heading towards the coast.",
    "You pass a tree that has swallowed all but the handle of a paddle.",
  ],
  shallow: [
    {
      name: "Stranded ferry",
      aloud:
        "A ferry sits upright on cracked mud, with beans growing up its rail. An old woman keeps the fare box on her knees.",
      secret:
        "Dessu, of the Oumai river people, says the water stopped in one night last year, three weeks after she carried Harbottle over. For a fare of 1 gp each she shows her seep, enough to fill every skin.",
    },
    {
      name: "Harbottle's first camp",
      aloud:
        "Six tent platforms stand in a neat row. A tree has been blazed and branded J.H. 1, above an arrow pointing straight down.",
      secret:
        'Harbottle buried a jar under every numbered blaze. This one holds {2d4+2} rations of biscuit and a note: "Thirty fit, making for the gorge, Lieutenant Crale asks too often about gold."',
    },
    {
      name: "Crowded pool",
      aloud:
        "The last deep pool on this bend is so full of fish that their backs break the surface. Drag marks run down the bank.",
      secret:
        "A few minutes with a shirt for a net gives {2d6} rations. Anyone who goes in past the knee meets the caiman (2d6 damage).",
    },
    {
      name: "Dead mule",
      aloud:
        "A mule's skeleton lies in its harness. One pannier is full of stones, and the other has had its bottom torn out.",
      secret:
        "The stones balanced something small that weighed sixty pounds. A brass button marked Crale lies at the start of an old drag furrow, heading for the Eelgrass Fens.",
    },
    {
      name: "Company notice",
      aloud:
        'A board nailed to a tree claims the riverbed for the Blue Seal Company "for so long as it shall be dry". Someone has been using it for archery.',
      secret:
        "The claim is void the day the river runs, which is why Factor Strake wants it left as it is. One arrow carries a knotted cord that any Oumai can read: a summons to a war council.",
    },
    {
      name: "Bell in the driftwood",
      aloud: "A bronze goat bell hangs in a heap of driftwood. Its clapper has been wrapped in oilcloth and tied.",
      secret:
        "The Ennet of the heights floated it down as a letter. The cloth shows terraces under water and an empty tortoise-shaped socket, and would prove to the Oumai that the Ennet are suffering too.",
    },
    {
      name: "Boat graves",
      aloud:
        "Canoes rest in the forks of the trees, each with a lid. The five newest are on the ground, on rollers, pointing at the riverbed.",
      secret:
        "The Oumai dead must float to the sea, and these are still waiting. Each wears {2d6} gp of shell beads; robbery is known in every village within three days, and clearing the weeds is known as quickly.",
    },
    {
      name: "Cooper's still",
      aloud: "Copper pipe winds out of a hollow tree into a barrel. The whole glade smells of burnt banana.",
      secret:
        "Wat Pinnock deserted from Harbottle's party and swaps spirits for news. Promised a passage home, he admits that Crale stole a gold tortoise from a temple in the heights, and that the ground shook as they ran.",
    },
  ],
  deep: [
    {
      name: "Oumai boat town",
      aloud:
        "Sixty houseboats lie on their sides in the riverbed, joined by ladders. On the biggest deck, people are learning to load muskets.",
      secret:
        "Speaker Ilauwe believes the Ennet stole the river, and will march on day 30 with guns bought on credit from Strake. She gives a guide and {3d6} rations to a party that swears to bring back the truth, and holds one of them to it by keeping their best weapon.",
    },
    {
      name: "Prisoner on the sandbar",
      aloud:
        "A young man in a felt coat sits in a cage of fish traps. His two guards are sharing their meal with him through the bars.",
      secret:
        "Tovik is an Ennet envoy, whom a Company interpreter reported as declaring war when he came to ask for help. Ransom him (100 gp), spring him or find an honest translator, and he will vouch for the party all through the heights.",
    },
    {
      name: "Surgeon's stockade",
      aloud:
        "A ring of sharpened stakes surrounds a hut roofed with sailcloth. Oumai families queue at the gate, where a thin woman is boiling knives.",
      secret:
        "Dr Averil Moss, of Harbottle's party, knows that Harbottle stayed in the heights as surety for the stolen tortoise, and that Crale fled with it to the fens. She will come along and heal d6 a day, but {2d4} fever patients will die unless someone takes her place.",
    },
  ],
  encounters: [
    {
      what: "Oumai well-diggers",
      count: "2d4",
      aloud: "People in woven river hats are carrying spades made from cut-down paddles.",
      secret:
        "They know where to dig, and a watch's help fills every skin. They ask each stranger which side they will take against the Ennet.",
    },
    {
      what: "Walking caimans",
      count: "1d4+1",
      aloud: "Caimans are crossing the forest floor on straight legs, grey with dried mud.",
      secret:
        "They are looking for water and can smell the party's (bite 2d6). Two skins emptied on the ground will hold them all.",
    },
    {
      what: "Company pedlar",
      count: "1",
      aloud: "A man in a blue sash leads a donkey loaded with long, narrow crates.",
      secret:
        "Mr Quill sells muskets to the Oumai and powder at 5 gp a flask. His order book shows the same number of guns set aside for the Ennet.",
    },
    {
      what: "Thirsty jaguar",
      count: "1",
      aloud: "A jaguar stands among the roots with its tongue out and its ribs showing.",
      secret:
        "It follows the party to camp and goes for the waterskins before the sleepers. Its collar of shell beads marks it as Speaker Ilauwe's, raised from a cub.",
    },
    {
      what: "Mud-wakers",
      count: "1d6+1",
      aloud: "Things like catfish, each as long as a man, are hauling themselves along on their elbows.",
      secret:
        "The drought has woken them early, and their spines do d6 damage and numb an arm for a watch. Each makes 4 rations.",
    },
    {
      what: "Surveyor's parrot",
      count: "1",
      aloud: "A green parrot with a brass ring on its leg is saying something over and over.",
      secret:
        'It says "Put it back, Mr Crale" in Harbottle\'s voice. It will travel with anyone who has biscuit, and screams at the sight of a blue sash.',
    },
    {
      what: "Press gang",
      count: "2d4",
      aloud: "Men in blue sashes are carrying cudgels and more manacles than they could wear.",
      secret:
        "They get 10 gp a head at the diggings in Ochre Gorge and ask no questions about where the heads came from. Any paper with a seal on it baffles them, as none can read.",
    },
    {
      what: "Unfloated dead",
      count: "1d4+1",
      aloud: "Figures wrapped in matting are dragging a canoe through the trees, a yard at a time.",
      secret:
        "These Oumai dead have given up waiting for the river, and seize the living to help haul (grip d6). Water poured over the bow lays them down for a month.",
    },
  ],
};
