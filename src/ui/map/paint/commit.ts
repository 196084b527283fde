import { makeHexNumber } from "../../../engine/hex/grid";
import { hexOfId, within } from "../../../engine/hex/hex";
import { correctPartysMap, type Paint, painted, type Stroke } from "../../../engine/hex/paint";
import type { Hex } from "../../../engine/hex/schema";
import { partyNow } from "../../../engine/party/rejoin";
import type { Party } from "../../../engine/party/schema";
import type { World } from "../../../engine/world/schema";
import { gridOf } from "../../../engine/world/world";
import { announce } from "../../app/notices";
import { changeWorld, currentPlay, currentWorld } from "../../app/session";
import { strandings } from "./strandings";

function partiesNow(): Party[] {
  const { world, rulebook } = currentPlay();
  return Object.keys(world.parties).map((id) => partyNow(world, rulebook, id));
}

/** Where each party has got to today, and the way that the playing one came, which its replay still needs. */
function occupied(): (Hex | null)[] {
  return [...currentPlay().now.leg.trail.map(hexOfId), ...partiesNow().map(({ position }) => position.hex)];
}

/** What the party could see as its open leg began, under a system with rules of sight. The replay maps the rest. */
function inSight(): Hex[] | undefined {
  const { world, rulebook } = currentPlay();
  return rulebook.system.sight?.(world);
}

/** Changes the land as one step of undo, and says so if that strands a party. */
function changeLand(label: string, recipe: (world: World) => void): boolean {
  const [before, parties] = [currentPlay().world, partiesNow()];
  if (!changeWorld(label, recipe)) return false;
  const stranded = strandings(before, currentPlay().world, parties);
  if (stranded.length > 0) announce(`${stranded.join(" ")} Undo takes it back.`);
  return true;
}

/** False if the stroke changed nothing. */
export function commitStroke(paint: Paint, stroke: Stroke, label: string): boolean {
  const { world } = currentPlay();
  const next = painted(world, paint, stroke, paint.tool === "erase" ? occupied() : [], inSight());
  return next !== world && changeLand(label, (draft) => Object.assign(draft, next));
}

export function changeHex(hex: Hex, recipe: (world: World) => void): void {
  const shown = currentWorld();
  changeLand(`the change to hex ${makeHexNumber(gridOf(shown), hex)}`, (world) => {
    recipe(world);
    correctPartysMap(world, within(hex, 1), inSight());
  });
}
