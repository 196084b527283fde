import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SYSTEMS } from "../../content/registry";
import { prepare } from "../../engine/day/moves";
import { makeHexNumber, parseHexNumber } from "../../engine/hex/grid";
import { setRegionAt } from "../../engine/hex/land";
import { type NewMap, withNewMap } from "../../engine/hex/newMap";
import { Refusal } from "../../engine/refusal";
import { counted, listed } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";
import { changed } from "../../engine/world/world";
import { type MapFormat, mapFormatOf, readMap } from "../../formats/maps/read";
import type { MapReading } from "../../formats/maps/reading";
import { REST_OF_NOTE } from "../../formats/maps/textMapper";
import { newId } from "../../store/database";
import { announce } from "../app/notices";
import { go } from "../app/route";
import { changeWorld, makeMove, session } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { Segments } from "../controls/Segments";
import { StepperRow } from "../controls/Stepper";
import { MapPicture } from "../generate/MapPicture";
import { ReadingPreview, Unused } from "../tables/ReadingPreview";
import { useTableChoices, wantedTables } from "../tables/useTableChoices";
import { Guesses } from "./Guesses";
import { tablesOf, tablesRecipe } from "./tablesOf";
import { useNewCampaign } from "./useNewCampaign";
import { type Source, useReading } from "./useReading";

const USES = {
  merge: {
    label: "Add to this map",
    effect: "The key is added to what each hex already holds. One Undo takes it back.",
  },
  replace: {
    label: "Replace this map",
    effect:
      "This replaces the campaign’s map, its keys and what the players have mapped, and every party starts today’s checklist again in the starting hex. One Undo brings it all back.",
  },
  begin: { label: "As a new campaign", effect: "This starts a new campaign on the map, and changes no other." },
};

type Use = keyof typeof USES;

const HEX_SYSTEMS = SYSTEMS.filter(({ usesHexes }) => usesHexes);

/** A recipe that gives the map's regions their hexes. A region that the campaign has by that name is used again. */
async function regionsRecipe({ regions }: MapReading): Promise<(world: World) => void> {
  const { addRegion } = await import("../../content/expedition/regions");
  return (world) => {
    for (const [name, hexes] of regions) {
      const id = Object.values(world.regions).find((region) => region.name === name)?.id ?? newId();
      if (!world.regions[id]) addRegion(world, { id, name, size: "small", country: null, link: null });
      for (const hex of hexes) setRegionAt(world, hex, id);
    }
  };
}

function makeContents({ keyCount, pathCounts, regions }: MapReading): string {
  const counts = Object.entries({ "keyed place": keyCount, ...pathCounts, region: regions.size });
  const held = counts.filter(([, count]) => count > 0).map(([word, count]) => counted(count, word));
  return held.length > 0 ? `With ${listed(held)}.` : "Terrain only.";
}

/** A note with its maps' lines blanked, so that the numbering holds. */
function withoutMaps(note: string): string {
  return note.replace(/```text-mapper[^`]*```/g, (map) => map.replace(/.+/g, ""));
}

function startingAt(map: NewMap, typed: string | undefined): NewMap {
  return typed ? { ...map, start: parseHexNumber(map.grid, typed) } : map;
}

/** A note that holds a map and tables, taken in together as one step of undo. */
export function NotePreview({ source }: { source: Source }): JSX.Element {
  return <MapPreview source={source} takesTables />;
}

export function MapPreview({ source, takesTables }: { source: Source; takesTables?: boolean }): JSX.Element {
  const format = useMemo(() => mapFormatOf(source.text) as MapFormat, [source]);
  const world = session.value?.rulebook.system.ground === "hexes" ? session.value.campaign.world.value : undefined;
  const uses: Use[] = !world ? ["begin"] : format.merges ? ["merge", "replace", "begin"] : ["replace", "begin"];
  const [wantedUse, setUse] = useState<Use>();
  const use = uses.find((each) => each === wantedUse) ?? (uses[0] as Use);
  const [choices, setChoices] = useState<Record<string, string>>({});
  const [start, setStart] = useState<string>();
  const [miles, setMiles] = useState<number>();
  const campaign = useNewCampaign(HEX_SYSTEMS);
  const base = use === "merge" ? world : undefined;
  const onto = base?.campaign.grid ? { grid: base.campaign.grid, land: base.land, keys: base.keys } : undefined;
  const { value, latest, status } = useReading(
    (pause) => readMap(source.text, format, { choices, onto, pause }),
    [source, choices, base],
  );
  const tableChoices = useTableChoices();
  const { columns } = tableChoices;
  const tables = useReading(
    async (pause) =>
      takesTables
        ? tablesOf({ ...source, text: withoutMaps(source.text) }, { columns, pause }, use !== "begin")
        : undefined,
    [source, columns, use],
  );
  const shown = useMemo(() => {
    try {
      return value && startingAt(value.map, start);
    } catch (error) {
      // A number that is still being typed.
      if (error instanceof Refusal) return value?.map;
      throw error;
    }
  }, [value, start]);
  if (!value || !shown) return status;

  const submit = async (): Promise<void> => {
    const reading = await latest;
    const read = await tables.latest;
    const added = read && wantedTables(read, tableChoices).map((table) => ({ ...table, id: newId() }));
    const recipes = [
      await regionsRecipe(reading),
      added && (await tablesRecipe(added, use === "begin" ? campaign.listing.id : undefined)),
    ];
    const addTheRest = (draft: World): void => {
      for (const recipe of recipes) recipe?.(draft);
    };
    const { grid, land, keys } = reading.map;
    if (use === "merge") {
      const merge = (draft: World): void => addTheRest(Object.assign(draft, { land, keys }));
      if (!changeWorld("the imported key", merge)) return;
    } else {
      const map = { ...startingAt(reading.map, start), grid: { ...grid, milesAHex: miles ?? grid.milesAHex } };
      const laid = (old: World): World => withNewMap(old, map);
      if (use === "begin") return campaign.begin(reading.name || source.name, (old) => changed(laid(old), addTheRest));
      if (!makeMove("the imported map", (play) => prepare({ ...play, world: laid(play.world) }, addTheRest))) return;
    }
    go("map");
    announce(use === "merge" ? "The key is added." : "The map is replaced. Undo brings the old one back.");
  };
  const { grid } = shown;
  const [lines, shift] = grid.top === "flat" ? ["columns", "lower"] : ["rows", "further right"];
  return (
    <Form action="Import" onSubmit={submit}>
      <div class="stack" data-testid="import-preview">
        <h2>
          {format.name} of {value.hexCount} {value.hexCount === 1 ? "hex" : "hexes"}{" "}
        </h2>
        <MapPicture
          land={shown}
          bounds={value.bounds}
          hasStart={use !== "merge"}
          onPick={(hex) => setStart(makeHexNumber(grid, hex))}
        />
        <p class="hint">
          {makeContents(value)} The tops are {grid.top}, and {grid.shifted} {lines} sit {shift}.
        </p>
        {uses.length > 1 && (
          <Segments
            label="Where it goes"
            options={uses.map((each) => ({ value: each, label: USES[each].label }))}
            value={use}
            onChange={setUse}
          />
        )}
        <p class="working">{USES[use].effect}</p>
        <Guesses guesses={value.guesses} onChoose={(name, chosen) => setChoices({ ...choices, [name]: chosen })} />
        {tables.value ? <ReadingPreview reading={tables.value} choices={tableChoices} /> : takesTables && tables.status}
        <Unused parts={takesTables ? value.unused.filter((part) => part !== REST_OF_NOTE) : value.unused} />
      </div>
      {status}
      {use !== "merge" && (
        <>
          <Field
            label="Starting hex"
            hint="Type its number, or tap the picture."
            value={start ?? makeHexNumber(grid, shown.start)}
            onInput={setStart}
          />
          <StepperRow label="Miles a hex" value={miles ?? grid.milesAHex} least={1} most={100} onChange={setMiles} />
        </>
      )}
      {use === "begin" && campaign.fields}
    </Form>
  );
}
