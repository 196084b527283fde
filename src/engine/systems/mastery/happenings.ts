// All that can happen to a party beyond walking and the weather.
export { doSomethingHere, reorient } from "./activities";
export { meetObstacle } from "./climbing";
export { encounter } from "./encounters";
export { ford } from "./fording";
export { takeNeighbour, takeNeighbours } from "./paper";
