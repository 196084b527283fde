import { X } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SYSTEMS } from "../../content/registry";
import { parseHexNumber } from "../../engine/hex/grid";
import { hexId } from "../../engine/hex/hex";
import { isHappenstance } from "../../engine/systems/taiga/biome";
import { assignmentId } from "../../engine/tables/assigned";
import { assign } from "../../engine/tables/edit";
import type { Job, Table } from "../../engine/tables/schema";
import { currentPlay } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { GROUND_COLOURS } from "../controls/groundColours";
import { IconButton } from "../controls/IconButton";
import { Segments } from "../controls/Segments";
import { Sheet } from "../controls/Sheet";
import { Switch } from "../controls/Switch";
import { changeTables } from "./changeTables";
import {
  assignmentName,
  assignmentsOf,
  hasHappenstance,
  JOBS,
  type Place,
  placeName,
  WHENS,
  type When,
} from "./places";

/** Where one table is rolled. Each tap takes effect at once, and can be undone. */
export function AssignSheet({ table }: { table: Table }): JSX.Element {
  const { world, now } = currentPlay();
  const [when, setWhen] = useState<When>("any");
  const [job, setJob] = useState<Job>(hasHappenstance(world) && isHappenstance(table) ? "happenstance" : "encounters");
  const [number, setNumber] = useState("");
  const grid = SYSTEMS.find(({ id }) => id === world.campaign.system)?.usesHexes && world.campaign.grid;
  const regions = Object.keys(world.regions);
  const here = now.leg.party.position.hex;
  const set = (places: (Place & { when?: When; job?: Job })[], isOn: boolean): boolean =>
    changeTables(`assigning ${table.name}`, (next) => {
      for (const place of places) assign(next, { when, job, ...place }, isOn ? table.id : undefined);
    });

  const everywhere: Place[] = grid
    ? Object.keys(GROUND_COLOURS).map((subject) => ({ kind: "terrain", subject }))
    : regions.map((subject) => ({ kind: "region", subject }));
  const holderOf = (place: Place): string | undefined =>
    world.assignments[assignmentId({ ...place, when, job })]?.table;
  const isEverywhere = everywhere.every((place) => holderOf(place) === table.id);

  const tile = (place: Place, colour?: string, note?: string): JSX.Element => {
    const holder = holderOf(place);
    const isOn = holder === table.id;
    const other = isOn ? undefined : now.leg.tables.find(({ id }) => id === holder);
    return (
      <button
        key={place.subject}
        type="button"
        class={colour ? "option ground" : "option"}
        style={{ background: colour }}
        aria-pressed={isOn}
        onClick={() => set([place], !isOn)}
      >
        <strong>{placeName(world, place)}</strong> <span class="holder">{other ? `Now ${other.name}` : note}</span>
      </button>
    );
  };
  return (
    <Sheet title={`Assign ${table.name}`}>
      {hasHappenstance(world) && <Segments label="Rolled for" options={JOBS} value={job} onChange={setJob} />}
      <Segments label="When" options={WHENS} value={when} onChange={setWhen} />
      {everywhere.length > 1 && (
        <Switch
          label="Everywhere"
          detail={grid ? "Every terrain" : "Every region"}
          isOn={isEverywhere}
          onChange={(isOn) => set(everywhere, isOn)}
        />
      )}
      {grid && (
        <>
          <h3 class="eyebrow">Terrain</h3>
          <div class="options palette assignable">
            {Object.entries(GROUND_COLOURS).map(([subject, colour]) => tile({ kind: "terrain", subject }, colour))}
          </div>
        </>
      )}
      {regions.length > 0 && <h3 class="eyebrow">Regions</h3>}
      {regions.length > 0 && (
        <div class="options tiles">{regions.map((subject) => tile({ kind: "region", subject }))}</div>
      )}
      {grid && (
        <details class="fold">
          <summary>One hex</summary>
          <div class="stack">
            {here && tile({ kind: "hex", subject: hexId(here) }, undefined, "Where the party is")}
            <Form
              action="Assign to this hex"
              onSubmit={() =>
                set([{ kind: "hex", subject: hexId(parseHexNumber(grid, number)) }], true) && setNumber("")
              }
            >
              <Field label="Hex number" placeholder="0407" value={number} onInput={setNumber} />
            </Form>
          </div>
        </details>
      )}
      <div class="rows">
        {assignmentsOf(world, table).map((each) => (
          <div key={each.id} class="control-row">
            <span class="words">{assignmentName(world, each)}</span>
            <IconButton
              size={20}
              of={X}
              label={`Remove ${assignmentName(world, each)}`}
              onClick={() => set([{ job: "encounters", ...each }], false)}
            />
          </div>
        ))}
      </div>
      <p class="hint">A hex’s table comes before its region’s, and a region’s before the terrain’s.</p>
    </Sheet>
  );
}
