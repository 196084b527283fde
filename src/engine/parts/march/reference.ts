import { type Explained, explained, house, ruling } from "../../rules/reference";
import { span } from "../../words/words";
import { ENDINGS_REFERENCE } from "../encounters/reference";
import { BEING_LOST } from "../lost/rules";
import { FLIGHT, LAIRS, NEW_GROUND, ROUTES } from "./rules";

export const MARCH_REFERENCE: Explained[] = [
  explained(
    BEING_LOST,
    "Being lost",
    (f) => [
      house(
        f.isOpen
          ? "Lost is played openly: the party still goes astray, but always knows where it has got to."
          : "A lost party is told of the ground that it crosses as if it had kept its heading, and maps it in the wrong place.",
      ),
      ruling(
        "It knows where it is on coming to a hex that it has trodden and mapped. A passed roll tells it only that it has gone wrong.",
      ),
      house("It can ask the way in any settlement. It also realises if a place on its map isn’t there."),
      house(
        `Then it may follow its own tracks back, with no roll, or spend the rest of a day taking bearings, which works on ${span(1, f.reorientsUpTo)} on a d6. Its map is put right once it knows where it is.`,
      ),
    ],
    { isOpen: "Play lost openly" },
  ),
  explained(ROUTES, "Headings and routes", () => [
    house("A party holds one heading all day, steers hex by hex, or makes for a destination."),
    house("It maps each hex that it enters, and sees the ground in the six around it."),
    house("It takes the quickest way on its own map. If that has none, it strikes out over the blanks."),
    ruling("Movement that falls short of the next hex carries over, so long as the party keeps making for that hex."),
    house(
      "A river through a hex is crossed on entering, unless the party came along it. One along an edge is crossed with that edge.",
    ),
  ]),
  explained(NEW_GROUND, "Ground not on the map", () => [
    house(
      "The app asks for each new hex as the party reaches it, and remembers. Rolled ground is the same again half the time.",
    ),
  ]),
  explained(FLIGHT, "Running away", () => [
    house(
      "A chase carries the party a hex in a direction given by a d6, and ends its march for the day. It turns aside from ground that it can’t enter.",
    ),
    house("Who is faster is judged from each creature’s speed. The referee can say otherwise on the encounter’s card."),
  ]),
  explained(LAIRS, "Lairs", (f) => [
    house(`An encounter in a lair’s hex is with what lives there on ${span(1, f.dwellerUpTo)} on a d6.`),
  ]),
  ENDINGS_REFERENCE,
];
