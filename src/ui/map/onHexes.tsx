import type { ComponentType, JSX } from "preact";
import { currentPlay } from "../app/session";
import { RegionsMap } from "./regions/RegionsMap";

/** A screen about hexes gives way to the map of regions where the system has none, as it may after an undo. */
export function onHexes(HexScreen: ComponentType): () => JSX.Element {
  return () => (currentPlay().rulebook.system.ground === "hexes" ? <HexScreen /> : <RegionsMap />);
}
