import "./map.css";
import type { JSX } from "preact";
import { HexesMap } from "./hexes/HexesMap";
import { onHexes } from "./onHexes";

export const MapScreen: () => JSX.Element = onHexes(HexesMap);
