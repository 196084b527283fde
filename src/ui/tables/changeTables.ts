import { keepEndedEncounters } from "../../engine/tables/changeTables";
import type { World } from "../../engine/world/schema";
import { changeWorld, currentPlay } from "../app/session";

export function changeTables(label: string, recipe: (world: World) => void): boolean {
  return changeWorld(label, (world) => keepEndedEncounters(currentPlay(), recipe)(world));
}
