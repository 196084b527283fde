// All that can happen to a party once it has left the morning's camp.
export { doSomethingHere, reorient, spendTime } from "./activities";
export { meetObstacle } from "./climbing";
export { cross } from "./crossing";
export { encounter, tellBrokenOff } from "./encounters";
export { takeNeighbours } from "./paper";
