// All that can happen to a party once it has answered the morning's first question.
export { doSomethingHere, reorient, spendTime } from "./activities";
export { campUntilSunrise, stayPut } from "./camp";
export { cross } from "./crossing";
export { encounter } from "./encounters";
export { takeNeighbours } from "./paper";
