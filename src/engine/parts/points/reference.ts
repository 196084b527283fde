import { count } from "../../rules/dial";
import { type Explained, explained, house, ruling, source } from "../../rules/reference";
import { counted } from "../../words/words";
import { POINT_COUNTS, POINT_ROLL, POINTS_ON_HEXES } from "./rules";

export const POINTS_REFERENCE: Explained[] = [
  explained(
    POINT_COUNTS,
    "Points in a region",
    (f) => [
      source(
        `A small region has ${f.smallShallow} shallow points and ${f.smallDeep} deep, a medium one ${f.mediumShallow} and ${f.mediumDeep}, and a large one ${f.largeShallow} and ${f.largeDeep}.`,
      ),
      source("Once every deep point has been met, the region is fully explored."),
      source("The last deep point may be a sacred site, which lies partly above ground and partly below."),
      house("Changed numbers apply to regions that are made or resized afterwards."),
    ],
    {
      smallShallow: count("Shallow points, small region", 2, 18),
      smallDeep: count("Deep points, small region", 1, 8),
      mediumShallow: count("Shallow points, medium region", 2, 18),
      mediumDeep: count("Deep points, medium region", 1, 8),
      largeShallow: count("Shallow points, large region", 2, 18),
      largeDeep: count("Deep points, large region", 1, 8),
    },
  ),
  explained(
    POINT_ROLL,
    "Finding points",
    (f) => [
      source("Roll on the region’s shallow points. One that has come up before leads to a deep point instead."),
      ruling(
        f.deepInOrder
          ? "That is the first deep point not yet met."
          : "The face rolled picks it, counting round the deep points not yet met.",
      ),
      ruling(
        f.revisits
          ? "With none left, the party is back at the shallow point."
          : "With none left, it is the first shallow point not yet met, if there is one.",
      ),
    ],
    { deepInOrder: "Deep points come in order", revisits: "With none left, a repeat is a revisit" },
  ),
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
