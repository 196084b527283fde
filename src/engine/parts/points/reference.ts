import { count } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { counted } from "../../words/words";
import { POINT_COUNTS, POINT_ROLL, POINTS_ON_HEXES } from "./rules";

export const POINTS_REFERENCE: Explained[] = [
  explained(POINT_COUNTS, "Points in a region", (f) => [
    source(
      `A small region has ${f.smallShallow} shallow points and ${f.smallDeep} deep, a medium one ${f.mediumShallow} and ${f.mediumDeep}, and a large one ${f.largeShallow} and ${f.largeDeep}.`,
    ),
    source("Once every deep point has been met, the region is fully explored."),
    source("The last deep point may be a sacred site, which lies partly above ground and partly below."),
  ]),
  explained(POINT_ROLL, "Finding points", () => [
    source("Roll on the region’s shallow points. One that has come up before leads to a deep point instead."),
    ruling("That is the first deep point not yet met. With none left, the party is back at the shallow point."),
    ruling("Exploring reaches one point in each travel watch. Trailblazing rolls one a day."),
    ruling("A trail or road rolls none, unless the referee asks for one."),
  ]),
];

export const POINTS_ON_HEXES_REFERENCE: Explained[] = [
  explained(
    POINTS_ON_HEXES,
    "Points on a hex map",
    ({ aDay }) => [
      house(
        `A day’s travel that ends off any road or track, in a region with points, rolls ${counted(aDay, "point")}.`,
      ),
      house("The referee can ask for none, one or two under Point, on any day. Two suit a day of exploring."),
    ],
    { aDay: count("Points a day", 0, 2) },
  ),
  ...POINTS_REFERENCE,
];
