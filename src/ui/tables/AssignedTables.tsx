import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hexId } from "../../engine/hex/hex";
import { assignedTable, assignmentAt, assignmentId, type Whereabouts } from "../../engine/tables/assigned";
import { assign } from "../../engine/tables/edit";
import type { Job } from "../../engine/tables/schema";
import { searchFor } from "../../engine/words/search";
import { capitalised } from "../../engine/words/words";
import { currentPlay } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { SearchBox } from "../controls/SearchBox";
import { Segments } from "../controls/Segments";
import { openSheet, Sheet } from "../controls/Sheet";
import { changeTables } from "./changeTables";
import { hasHappenstance, type Place, placeName, WHENS, type When } from "./places";

function placeOf(where: Whereabouts): Place {
  return "hex" in where ? { kind: "hex", subject: hexId(where.hex) } : { kind: "region", subject: where.region };
}

/** Which table is rolled here, and why. */
function inForce(where: Whereabouts, job: Job): string {
  const { world, tables } = currentPlay().now.leg;
  const usual =
    job === "encounters" &&
    "region" in where &&
    tables.find(({ id }) => id === world.regions[where.region]?.encounterTable);
  const [byDay, byNight] = (["day", "night"] as const).map((time) => {
    const assignment = assignmentAt(world, tables, where, time, job);
    if (!assignment) return usual ? `${usual.name}, the region’s own` : "The rules’ own table";
    const place = assignment.kind === placeOf(where).kind ? "here" : `to ${placeName(world, assignment)}`;
    return `${assignedTable(world, tables, where, time, job)?.name}, assigned ${place}`;
  });
  return byDay === byNight ? `${byDay}.` : `By day: ${byDay}. By night: ${byNight}.`;
}

function ChooseSheet({ where, job }: { where: Whereabouts; job: Job }): JSX.Element {
  const { world, tables } = currentPlay().now.leg;
  const [when, setWhen] = useState<When>("any");
  const [words, setWords] = useState("");
  const place = { ...placeOf(where), when, job };
  const chosen = world.assignments[assignmentId(place)]?.table;
  return (
    <Sheet title={`${capitalised(job)} in ${placeName(world, place)}`}>
      <p class="working" aria-live="polite">
        {inForce(where, job)}
      </p>
      <Segments label="When" options={WHENS} value={when} onChange={setWhen} />
      <SearchBox label="Search tables" value={words} onInput={setWords} />
      <div class="options">
        {[{ id: undefined, name: "None assigned" }, ...tables.filter(({ name }) => searchFor(words)(() => name))].map(
          ({ id, name }) => (
            <button
              key={id}
              type="button"
              class="option"
              aria-pressed={id === chosen}
              onClick={() => changeTables("assigning a table", (next) => assign(next, place, id))}
            >
              {name}
            </button>
          ),
        )}
      </div>
    </Sheet>
  );
}

export function AssignedTables({ where }: { where: Whereabouts }): JSX.Element {
  const row = (label: string, job: Job): JSX.Element => (
    <LinkRow
      label={label}
      detail={inForce(where, job)}
      onClick={() => openSheet(() => <ChooseSheet where={where} job={job} />)}
    />
  );
  return (
    <>
      {row("Encounter table", "encounters")}
      {hasHappenstance(currentPlay().world) && row("Happenstance table", "happenstance")}
    </>
  );
}
