import { hexOfId } from "../../../engine/hex/hex";
import { type Paint, painted, type Stroke } from "../../../engine/hex/paint";
import type { Hex } from "../../../engine/hex/schema";
import { partyNow } from "../../../engine/party/rejoin";
import { changeWorld, currentPlay } from "../../app/session";

/** Where each party has got to today, and the way that the playing one came, which its replay still needs. */
function occupied(): (Hex | null)[] {
  const { world, rulebook, now } = currentPlay();
  return [
    ...now.leg.trail.map(hexOfId),
    ...Object.keys(world.parties).map((id) => partyNow(world, rulebook, id).position.hex),
  ];
}

/** One step of undo. False if the stroke changed nothing. */
export function commitStroke(paint: Paint, stroke: Stroke, label: string): boolean {
  const { world } = currentPlay();
  const next = painted(world, paint, stroke, paint.tool === "erase" ? occupied() : []);
  return next !== world && changeWorld(label, (draft) => Object.assign(draft, next));
}
