import { searchFor } from "../../engine/words/search";
import { SearchBox } from "../controls/SearchBox";
import { GROUPS, groupOf, isShipped, reliefOrder } from "./groups";
import "./tables.css";
import { Dices } from "lucide";
import type { JSX } from "preact";
import type { Table } from "../../engine/tables/schema";
import { evenTable, unrolled } from "../../engine/tables/table";
import { counted } from "../../engine/words/words";
import { newId } from "../../store/database";
import { go, linkTo, route } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { IconButton } from "../controls/IconButton";
import { LinkRow } from "../controls/LinkRow";
import { Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { draftsStarting } from "../controls/useDraft";
import { PasteSheet } from "./onDemand";
import { placesOf } from "./places";
import { openRoll } from "./RollSheet";
import { sought, wordsOf } from "./search";
import { TableEditor } from "./TableEditor";

function TableLink({ table }: { table: Table }): JSX.Element {
  const { world } = currentPlay();
  const { id, name, dice, rows } = table;
  const isFound = searchFor(sought.value);
  const found = isFound(() => name) ? [] : rows.filter((row) => isFound(() => wordsOf(row)));
  const detail = (
    <>
      {counted(rows.length, "row")} on {dice}
      {isShipped(table) && world.tables[id] && ", edited"}{" "}
      <span class="in-use">{placesOf(world, table).join(" · ")}</span>{" "}
      <span class="found">
        {found
          .slice(0, 3)
          .map(({ text }) => unrolled(text))
          .join(" · ")}
      </span>
    </>
  );
  return (
    <div class="table-line">
      <LinkRow label={name || "Unnamed"} detail={detail} href={linkTo("tables", id)} />
      <IconButton size={20} of={Dices} label={`Roll ${name}`} onClick={() => openRoll(table)} />
    </div>
  );
}

export function TablesScreen(): JSX.Element {
  const isFound = searchFor(sought.value);
  const { tables } = currentPlay().now.leg;
  const { subject } = route.value;
  if (subject) return <TableEditor stored={tables.find(({ id }) => id === subject) ?? evenTable(subject, "", [])} />;

  const drafts = draftsStarting("table/") as Table[];
  const shown = [...drafts, ...tables.filter(({ id }) => !drafts.some((draft) => draft.id === id))]
    .filter(({ name, rows }) => isFound(() => name) || rows.some((row) => isFound(() => wordsOf(row))))
    .sort((a, b) => reliefOrder(a) - reliefOrder(b) || a.name.localeCompare(b.name, "en", { numeric: true }));
  const dock = (
    <div class="button-row">
      <button type="button" class="button strong" onClick={() => openSheet(() => <PasteSheet />)}>
        Paste tables
      </button>
      <button type="button" class="button" onClick={() => go("tables", newId())}>
        New table
      </button>
    </div>
  );
  return (
    <Screen title="Tables" back={linkTo("day")} dock={dock}>
      <Secret>
        <SearchBox label="Search names and rows" value={sought.value} onInput={(words) => (sought.value = words)} />
        {shown.length === 0 && <p class="hint">No table matches.</p>}
        {GROUPS.map((group) => {
          const members = shown.filter((table) => (drafts.includes(table) ? GROUPS[0] : groupOf(table)) === group);
          return (
            members.length > 0 && (
              <section key={group} class="table-group">
                <h2 class="eyebrow">{group}</h2>
                <div class="panel rows">
                  {members.map((table) => (
                    <TableLink key={table.id} table={table} />
                  ))}
                </div>
              </section>
            )
          );
        })}
      </Secret>
    </Screen>
  );
}
