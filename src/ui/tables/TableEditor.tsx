import { ArrowUpDown, Check, Copy, FileText, type IconNode, Plus, Rows3 } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isHappenstance } from "../../engine/systems/taiga/biome";
import { barsToSaving, flawsOf, tableDiceFaults } from "../../engine/tables/check";
import { coverageOf } from "../../engine/tables/coverage";
import { addTables, blankRow, deleteTable, spread, swapped, withRow } from "../../engine/tables/edit";
import type { Row, Table } from "../../engine/tables/schema";
import { callersOf, tableCalled } from "../../engine/tables/table";
import { listed } from "../../engine/words/words";
import { newId } from "../../store/database";
import { announce, bringWarningAlong, explain } from "../app/notices";
import { go, linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { Field } from "../controls/Field";
import { Icon } from "../controls/Icon";
import { LinkRow } from "../controls/LinkRow";
import { Refused } from "../controls/Refused";
import { Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { Switch } from "../controls/Switch";
import { useDraft } from "../controls/useDraft";
import { AssignSheet } from "./AssignSheet";
import { changeTables } from "./changeTables";
import { Flaws } from "./Flaws";
import { isShipped } from "./groups";
import { TextSheet } from "./onDemand";
import { assignmentsOf, hasHappenstance, placesOf } from "./places";
import { openRoll } from "./RollSheet";
import { RowSheet } from "./RowSheet";
import { Rows } from "./Rows";

function Tool({
  of,
  label,
  ...button
}: {
  of: IconNode;
  label: string;
  disabled?: boolean;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class="button" {...button}>
      <Icon of={of} size={18} /> {label}
    </button>
  );
}

export function TableEditor({ stored }: { stored: Table }): JSX.Element {
  const { world, now } = currentPlay();
  const { tables } = now.leg;
  const isInPlay = tables.includes(stored);
  const [table, keep, discard, isChanged] = useDraft(
    `table/${stored.id}`,
    isInPlay ? stored : { ...stored, dice: "d6" },
  );
  const [refusals, setRefusals] = useState<string[]>([]);
  const [isOrdering, setOrdering] = useState(false);
  const { dice, rows, drawsAll } = table;
  const [coverage, flaws] = useMemo(() => {
    const diceFaults = tableDiceFaults(dice);
    return diceFaults.length > 0 ? [undefined, diceFaults] : [coverageOf(table), flawsOf(table, tables)];
  }, [dice, rows, drawsAll, world.tables]);

  const isBiome =
    hasHappenstance(world) &&
    (isHappenstance(table) || assignmentsOf(world, stored).some(({ job }) => job === "happenstance"));

  const change = (made: () => Table): void => {
    try {
      keep(made());
      setRefusals([]);
    } catch (error) {
      setRefusals([explain(error)]);
    }
  };
  const drop = (): void => {
    discard();
    setRefusals([]);
  };
  const editRow = (place: number, opening: Row): void =>
    openSheet(() => (
      <RowSheet opening={opening} isBiome={isBiome} onDone={(row) => change(() => withRow(table, place, row))} />
    ));
  const callers = (): string[] => callersOf(stored, tables, Object.values(world.regions));

  const save = (): void => {
    const tidy = { ...table, name: table.name.trim(), dice: dice.trim() };
    const bars = barsToSaving(tidy, tables);
    const calling = tableCalled([tidy], stored.name) ? [] : callers();
    if (calling.length > 0) bars.push(`It can’t be renamed while it is called by name in ${listed(calling)}.`);
    setRefusals(bars);
    if (
      bars.length > 0 ||
      !changeTables(`the change to ${tidy.name}`, (next) => Object.assign(next.tables, { [tidy.id]: tidy }))
    )
      return;
    drop();
    announce("Table saved");
  };
  const copy = (): void => {
    const made = { ...stored, id: newId(), name: `Copy of ${stored.name}` };
    if (changeTables(`copying ${stored.name}`, (next) => addTables(next, [made], tables))) go("tables", made.id);
  };
  const restore = (): void => {
    if (changeTables(`restoring ${stored.name}`, (next) => delete next.tables[stored.id])) drop();
  };
  const remove = (): void => {
    const calling = callers();
    if (!changeTables(`deleting ${stored.name}`, (next) => deleteTable(next, stored.id))) return;
    drop();
    go("tables");
    bringWarningAlong();
    announce(`Deleted ${stored.name}${calling.length > 0 ? `. It is still called in ${listed(calling)}.` : ""}`);
  };

  const dock = (
    <>
      <Refused cause={refusals} />
      <div class="button-row">
        <button type="button" class={isChanged ? "button narrow" : "button strong"} onClick={() => openRoll(table)}>
          Roll
        </button>
        {isChanged && (
          <>
            <button type="button" class="button" onClick={drop}>
              Drop changes
            </button>
            <button type="button" class="button strong" onClick={save}>
              Save the table
            </button>
          </>
        )}
      </div>
    </>
  );
  const isEdited = isShipped(stored) && world.tables[stored.id];
  const standing = isChanged ? "Draft" : isEdited ? "Shipped, edited" : isShipped(stored) && "Shipped";
  return (
    <Screen
      class="table-editor"
      title={stored.name || "New table"}
      subtitle={standing}
      back={linkTo("tables")}
      dock={dock}
    >
      <Secret>
        <div class="table-fields">
          <Field label="Name" value={table.name} onInput={(name) => change(() => ({ ...table, name }))} />
          <Field label="Dice" value={dice} onInput={(typed) => change(() => ({ ...table, dice: typed }))} />
        </div>
        {isInPlay && (
          <div class="panel rows">
            <LinkRow
              label="Assign"
              detail={
                placesOf(world, stored).join(" · ") ||
                `Choose where it is rolled for ${isBiome ? "happenstance" : "encounters"}`
              }
              onClick={() => openSheet(() => <AssignSheet table={stored} />)}
            />
          </div>
        )}
        {isBiome && (
          <p class="hint">
            {isShipped(stored) && "For another biome, make a copy, change its rows and assign it to some ground. "}A row
            plays a result by naming it, with your own words after a colon: “Bog: salt pan”, “Monster: sand worm”.
          </p>
        )}
        <div class="table-tools">
          <Tool
            of={Plus}
            label="Add a row"
            onClick={() => editRow(rows.length, blankRow(table, coverage?.gaps ?? []))}
          />
          <Tool
            of={isOrdering ? Check : ArrowUpDown}
            label={isOrdering ? "Done" : "Reorder"}
            onClick={() => setOrdering(!isOrdering)}
          />
          <Tool
            of={Rows3}
            label="Spread evenly"
            disabled={rows.length === 0}
            onClick={() => change(() => spread(table))}
          />
          <Tool
            of={FileText}
            label="Edit as text"
            onClick={() => openSheet(() => <TextSheet table={table} onDone={(next) => change(() => next)} />)}
          />
        </div>
        {rows.length > 0 && <Flaws flaws={flaws} />}
        <Rows
          {...table}
          coverage={coverage}
          onEdit={editRow}
          onSwap={isOrdering ? (place) => change(() => swapped(table, place)) : undefined}
        />
        {(drawsAll || coverage?.overlaps[0]) && (
          <Switch
            label="Draw every row that matches"
            detail="When off, the first of them is the result."
            isOn={drawsAll ?? false}
            onChange={(isOn) => change(() => ({ ...table, drawsAll: isOn }))}
          />
        )}
        {isInPlay && (
          <div class="button-row">
            <Tool of={Copy} label="Make a copy" disabled={isChanged} onClick={copy} />
            {world.tables[stored.id] && (
              <button type="button" class="button" onClick={isEdited ? restore : remove}>
                {isEdited ? "Restore the shipped table" : "Delete the table"}
              </button>
            )}
          </div>
        )}
      </Secret>
    </Screen>
  );
}
