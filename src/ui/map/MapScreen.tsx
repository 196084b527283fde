import "./map.css";
import type { JSX } from "preact";
import { currentPlay } from "../app/session";
import { HexesMap } from "./hexes/HexesMap";
import { RegionsMap } from "./regions/RegionsMap";

export function MapScreen(): JSX.Element {
  return currentPlay().rulebook.system.ground === "hexes" ? <HexesMap /> : <RegionsMap />;
}
