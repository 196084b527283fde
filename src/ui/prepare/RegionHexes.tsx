import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { within } from "../../engine/hex/hex";
import { landOf, regionIdAt, setRegionAt } from "../../engine/hex/land";
import type { Hex } from "../../engine/hex/schema";
import { stretchOf } from "../../engine/hex/stretch";
import { regionsOf } from "../../engine/parts/points/regions";
import type { Region } from "../../engine/parts/points/schema";
import { counted } from "../../engine/words/words";
import { lazy } from "../app/lazy";
import { announce, warnOf } from "../app/notices";
import { linkTo } from "../app/route";
import { changeWorld, currentWorld, switchPart } from "../app/session";
import { Form } from "../controls/Form";
import { LinkRow } from "../controls/LinkRow";
import { Segments } from "../controls/Segments";
import { closeSheet, openSheet, Sheet } from "../controls/Sheet";
import { Switch } from "../controls/Switch";

// It brings all the text that regions are generated from.
const NewRegionSheet = lazy(async () => (await import("./NewRegionSheet")).NewRegionSheet);

export const WHAT_A_REGION_IS: string =
  "A region is a set of hexes that can have its own encounter table, and points to find.";

const REACHES = [
  { value: "hex", label: "This hex" },
  { value: "ring", label: "With its neighbours" },
  { value: "stretch", label: "All this stretch of ground" },
] as const;

/** Puts a hex, and perhaps those around it, in a region. */
export function HexRegionSheet({ hex }: { hex: Hex }): JSX.Element {
  const world = currentWorld();
  const regions = regionsOf(world);
  const [region, setRegion] = useState(regionIdAt(world, hex) ?? regions[0]?.id ?? null);
  const [reach, setReach] = useState<(typeof REACHES)[number]["value"]>("hex");
  const save = (): void => {
    const hexes = reach === "stretch" ? stretchOf(landOf(world), hex) : within(hex, reach === "ring" ? 1 : 0);
    changeWorld("the change of region", (draft) => {
      for (const each of hexes) setRegionAt(draft, each, region);
    });
    closeSheet();
    announce(`${counted(hexes.length, "hex", "hexes")} in ${world.regions[region ?? ""]?.name ?? "no region"}`);
  };
  return (
    <Sheet title="Region">
      <p class="hint">{WHAT_A_REGION_IS}</p>
      {regions.length > 0 && (
        <Form action="Save" onSubmit={save}>
          <Segments
            label="Belongs to"
            options={[...regions.map(({ id, name }) => ({ value: id, label: name })), { value: null, label: "None" }]}
            value={region}
            onChange={setRegion}
          />
          <Segments label="How much" options={REACHES} value={reach} onChange={setReach} />
        </Form>
      )}
      <LinkRow label="New region around this hex" onClick={() => openSheet(() => <NewRegionSheet around={hex} />)} />
    </Sheet>
  );
}

export function makeExtent({ id }: Region): string {
  const hexes = Object.values(currentWorld().regionHexes)
    .flatMap(Object.values)
    .filter((each) => each === id);
  return counted(hexes.length, "hex", "hexes");
}

/** What a region has on a hex map, in place of its links. */
export function RegionOnHexes({ region }: { region: Region }): JSX.Element {
  const switchPoints = (hasPoints: boolean): void => {
    const isNeeded = hasPoints || regionsOf(currentWorld()).some((other) => other.hasPoints && other.id !== region.id);
    switchPart("points", isNeeded, (world) => Object.assign(world.regions[region.id] ?? {}, { hasPoints })).catch(
      warnOf,
    );
  };
  return (
    <>
      <LinkRow
        label={makeExtent(region)}
        detail="To add more, open a hex on the Map and choose Region"
        href={linkTo("map")}
      />
      <Switch
        label="Points"
        detail="Travel off the roads here comes upon them"
        isOn={region.hasPoints === true}
        onChange={switchPoints}
      />
    </>
  );
}
