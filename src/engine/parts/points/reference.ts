import { type Explained, explained, ruling, source } from "../../rules/reference";
import { POINT_COUNTS, POINT_ROLL } from "./rules";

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
