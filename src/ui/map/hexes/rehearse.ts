import { positionsOf } from "../../../engine/parts/lost/bearings";
import { currentPlay, currentWorld } from "../../app/session";
import { SCALES } from "./HexCanvas";
import { centreOf } from "./layout";
import { NO_TRAILS, refereesScene } from "./scenes";
import { Tiles } from "./tiles";

/** Draws the party's hex unseen. A first drawing finds its fonts and makes its symbols, and takes several times as long. */
export function rehearseMap(): void {
  if (currentPlay().rulebook.system.ground !== "hexes") return;
  const scene = refereesScene(NO_TRAILS);
  const home = centreOf(scene.grid.top, positionsOf(currentWorld()).at);
  const tiles = new Tiles(document.createElement("div"));
  tiles.beginAt(home);
  tiles.show(scene, { ...home, scale: SCALES.opening }, 100, 100, true);
  tiles.clear();
}
