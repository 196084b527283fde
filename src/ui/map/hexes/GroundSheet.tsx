import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { directionName, makeHexNumber } from "../../../engine/hex/grid";
import { DIRECTIONS } from "../../../engine/hex/hex";
import { landOf, setBits, setGround, setSide } from "../../../engine/hex/land";
import type { Hex } from "../../../engine/hex/schema";
import {
  COVERS,
  commonGround,
  makeGround,
  POPULATIONS,
  parseGround,
  RELIEFS,
  type Terrain,
  terrainName,
  WETNESSES,
} from "../../../engine/hex/terrain";
import { FLAGS, hasFlag, hasSide, type WayKind } from "../../../engine/hex/ways";
import { capitalised } from "../../../engine/words/words";
import { gridOf } from "../../../engine/world/world";
import { currentWorld } from "../../app/session";
import { GroundPalette } from "../../controls/GroundPalette";
import { optionsOf } from "../../controls/optionsOf";
import { Segments } from "../../controls/Segments";
import { Sheet } from "../../controls/Sheet";
import { Switch } from "../../controls/Switch";
import { changeHex } from "../paint/commit";

const WAYS: { value: WayKind; label: string }[] = [
  { value: "road", label: "Road" },
  { value: "track", label: "Track" },
  { value: "river", label: "River" },
  { value: "edgeRiver", label: "River on the edge" },
];

const PARTS = [
  ["relief", "Relief", RELIEFS],
  ["cover", "Cover", COVERS],
  ["wetness", "Wetness", WETNESSES],
] as const;

export function GroundSheet({ hex }: { hex: Hex }): JSX.Element {
  const world = currentWorld();
  const [kind, setKind] = useState<WayKind>("road");
  const [ground, ways] = [landOf(world).ground(hex), landOf(world).ways(hex)];
  const terrain = parseGround(ground);
  const set = (changes: Partial<Terrain>): void =>
    changeHex(hex, (draft) => setGround(draft, hex, makeGround({ ...terrain, ...changes })));
  const flag = (name: keyof typeof FLAGS, label: string): JSX.Element => (
    <Switch
      label={label}
      isOn={hasFlag(ways, name)}
      onChange={(isOn) => changeHex(hex, (draft) => setBits(draft, hex, FLAGS[name], isOn))}
    />
  );
  return (
    <Sheet title={`${makeHexNumber(gridOf(world), hex)}: ${ground ? terrainName(terrain) : "blank"}`}>
      <GroundPalette
        ground={ground && makeGround({ ...terrain, population: "wilderness" })}
        onPick={(name) => set(commonGround(name, terrain.population))}
      />
      <details class="fold">
        <summary>Mix your own</summary>
        {PARTS.map(([part, label, values]) => (
          <Segments<string>
            key={part}
            label={label}
            options={optionsOf(values)}
            value={terrain[part]}
            onChange={(value) => set({ [part]: value })}
          />
        ))}
      </details>
      <Segments
        label="People"
        options={optionsOf(POPULATIONS)}
        value={terrain.population}
        onChange={(population) => set({ population })}
      />
      <Segments label="Draw" options={WAYS} value={kind} onChange={setKind} />
      <fieldset class="segments sides">
        <legend>{kind === "edgeRiver" ? "Along these sides" : "Leaving by these sides"}</legend>
        <div>
          {DIRECTIONS.map((side) => (
            <button
              key={side}
              type="button"
              aria-pressed={hasSide(ways, kind, side)}
              onClick={() => changeHex(hex, (draft) => setSide(draft, hex, kind, side, !hasSide(ways, kind, side)))}
            >
              {capitalised(directionName(gridOf(world), side))}
            </button>
          ))}
        </div>
      </fieldset>
      <div class="rows">
        {flag("river", "A river, course unknown")}
        {flag("ford", "A ford")}
        {flag("bridge", "A bridge")}
      </div>
    </Sheet>
  );
}
