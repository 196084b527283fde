import { facesOn, type Numbers } from "../../rules/bands";
import { count, type Dial, percent } from "../../rules/dial";
import { type Clause, type Explained, explained, house, ruling, source } from "../../rules/reference";
import type { Rule } from "../../rules/rule";
import { chanceDials, dialsFor, either, listSheet, rolledSheet } from "../../rules/sheets";
import { ENDINGS_REFERENCE } from "../encounters/reference";
import {
  ANY_WAY,
  BEING_LOST,
  HOW_FAR,
  REALISING,
  SIDES_TAKEN,
  STRAYING,
  VEER_ANY_WAY,
  VEER_SIDE,
  VEER_SIZE,
} from "../lost/rules";
import { FLIGHT, LAIRS, NEW_GROUND, ROLLED_GROUND, ROUTES } from "./rules";

export const VEERS: Dial = either("A lost party veers", ["60°", "up to 120°", "any way"]);

export function veerSheets(origin: (text: string) => Clause): Explained[] {
  return [
    rolledSheet(VEER_SIDE, "Veering left or right", SIDES_TAKEN, origin),
    rolledSheet(VEER_SIZE, "Veering up to 120°", HOW_FAR, origin),
    rolledSheet(VEER_ANY_WAY, "Veering any way", ANY_WAY, origin),
  ];
}

/** One sheet for each row of an evasion table. A row may say for itself how many pursuers are few, and some. */
export function evasionSheets(rows: Rule<Numbers>[]): Explained[] {
  const dials = {
    upTo: count("Most people in such a party", 1, 1000),
    fewUpTo: count("Few pursuers, up to", 1, 1000),
    someUpTo: count("Some pursuers, up to", 1, 1000),
    ...dialsFor(["few", "some", "many"], (name) => percent(`Against ${name.toLowerCase()}`)),
  };
  const limit = (most?: number): string => (most ? ` (up to ${most})` : "");
  return rows.map((row, place) =>
    explained(
      row,
      `Evasion by a ${["tiny", "small", "large", "huge"][place]} party`,
      (f) => [
        source(
          `${f.upTo ? `A party of up to ${f.upTo}` : "Any bigger party"} evades few pursuers${limit(f.fewUpTo)} on ${f.few}%, some${limit(f.someUpTo)} on ${f.some}%, and many on ${f.many}%.`,
        ),
      ],
      Object.fromEntries(Object.entries(dials).filter(([key]) => key in row.figures)),
    ),
  );
}

export function speedsSheet(rule: Rule<Numbers>): Explained {
  return listSheet(
    rule,
    "Speed in a chase",
    (list) => house(`Inches a turn, to judge who is faster: ${list}.`),
    (name) => count(name, 1, 60),
  );
}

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
      house(
        `Once it realises, it may follow its own tracks back, with no roll, or spend the rest of a day taking bearings, which works on ${facesOn(f.reorientsUpTo, f.sides)}. Its map is put right once it knows where it is.`,
      ),
    ],
    { isOpen: "Play lost openly", ...chanceDials({ reorientsUpTo: "Bearings found" }) },
  ),
  explained(
    STRAYING,
    "Straying",
    (f) => [
      ruling(
        `The lost roll goes by the ground ${f.readsGroundAhead ? "that the party is heading into, unless that is blank" : "where the day’s move starts"}.`,
      ),
      ruling(
        f.realisesOnPass
          ? "A passed roll tells a lost party that it has gone wrong, but not where."
          : "A passed roll tells a lost party nothing.",
      ),
    ],
    { readsGroundAhead: "Roll by the ground ahead", realisesOnPass: "They realise at a passed roll" },
  ),
  explained(
    REALISING,
    "Realising that they are lost",
    (f) => [
      ruling(
        `A lost party ${f.knowsOldGround ? "knows" : "doesn’t know"} where it is on straying into a hex that it has trodden and mapped.`,
      ),
      house(`It ${f.asksTheWay ? "asks" : "doesn’t ask"} the way in a settlement.`),
      house(`It ${f.missesPlaces ? "realises" : "doesn’t notice"} if a place on its map isn’t there.`),
    ],
    {
      knowsOldGround: "They recognise trodden ground",
      asksTheWay: "They ask the way in settlements",
      missesPlaces: "They notice a missing place",
    },
  ),
  explained(
    ROUTES,
    "Headings and routes",
    (f) => [
      house(
        "A party holds one heading all day, steers hex by hex, or makes for a destination. It may halt in any hex on the way.",
      ),
      house(
        "It maps each hex that it enters, finds any place there that isn’t hidden, and sees the ground in the six around it.",
      ),
      house("It takes the quickest way on its own map. If that has none, it strikes out over the blanks."),
      ruling(
        f.carriesOver
          ? "Movement that falls short of the next hex carries over, so long as the party keeps making for that hex."
          : "Movement that falls short of the next hex is wasted, except on a day when the party enters no hex at all.",
      ),
      house(
        "A river through a hex is crossed on entering, unless the party came along it. One along an edge is crossed with that edge.",
      ),
    ],
    { carriesOver: "Spare movement carries over" },
  ),
  rolledSheet(NEW_GROUND, "Ground not on the map", ROLLED_GROUND, (table) =>
    house(
      `The app asks for each new hex as the party reaches it, and remembers. The referee may leave it to the dice. ${table}`,
    ),
  ),
  explained(FLIGHT, "Running away", () => [
    house(
      "A chase carries the party a hex in a direction given by a d6, and ends its march for the day. It turns aside from ground that it can’t enter.",
    ),
    house("Who is faster is judged from each creature’s speed. The referee can say otherwise on the encounter’s card."),
  ]),
  explained(
    LAIRS,
    "Lairs",
    (f) => [house(`An encounter in a lair’s hex is with what lives there on ${facesOn(f.dwellerUpTo, f.sides)}.`)],
    chanceDials({ dwellerUpTo: "From the lair" }),
  ),
  ENDINGS_REFERENCE,
];
