import { Plus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faultsOf } from "../../engine/tables/check";
import type { Row, Table } from "../../engine/tables/schema";
import { callersOf, evenTable, unrolled } from "../../engine/tables/table";
import { listed, span } from "../../engine/words/words";
import { announce } from "../app/notices";
import { go, linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { changeWorld, currentPlay } from "../app/session";
import { Field, INSERTS_HINT } from "../controls/Field";
import { Form } from "../controls/Form";
import { Icon } from "../controls/Icon";
import { LinkRow } from "../controls/LinkRow";
import { Refused } from "../controls/Refused";
import { Secret } from "../controls/Secret";
import { closeSheet, openSheet, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { useDraft } from "../controls/useDraft";

function RowSheet({ opening, onDone }: { opening: Row; onDone(row: Row | null): void }): JSX.Element {
  const [row, setRow] = useState(opening);
  const change = (changes: Partial<Row>): void => setRow((old) => ({ ...old, ...changes }));
  const finish = (done: Row | null): void => {
    closeSheet();
    onDone(done);
  };
  return (
    <Sheet title={`Row ${span(opening.from, opening.to)}`}>
      <Form action="Done" onSubmit={() => finish({ ...row, text: row.text.trim(), count: row.count?.trim() })}>
        <Field label="Result" hint={INSERTS_HINT} lines={2} value={row.text} onInput={(text) => change({ text })} />
        <Field
          label="How many"
          placeholder="For an encounter: 2d6"
          value={row.count ?? ""}
          onInput={(count) => change({ count })}
        />
        <Field label="Read aloud" lines={2} value={row.aloud ?? ""} onInput={(aloud) => change({ aloud })} />
        <Field label="Referee only" lines={3} value={row.secret ?? ""} onInput={(secret) => change({ secret })} />
        <div class="rows">
          <StepperRow
            label="From"
            value={row.from}
            least={-999}
            onChange={(from) => change({ from, to: Math.max(from, row.to) })}
          />
          <StepperRow
            label="To"
            value={row.to}
            least={-999}
            onChange={(to) => change({ to, from: Math.min(to, row.from) })}
          />
        </div>
      </Form>
      <button type="button" class="button" onClick={() => finish(null)}>
        Remove the row
      </button>
    </Sheet>
  );
}

function usersOf(table: Table): string[] {
  const { world, tables } = currentPlay().now.leg;
  const regions = Object.values(world.regions).filter((region) => region.encounterTable === table.id);
  return [...regions.map(({ name }) => name), ...callersOf(table, tables, Object.values(world.regions))];
}

export function TableEditor({ stored }: { stored: Table }): JSX.Element {
  const [table, keep, discard, isChanged] = useDraft(`table/${stored.id}`, stored);
  const [faults, setFaults] = useState<string[]>([]);
  const setDraft = (next: Table | undefined): void => {
    if (next) keep(next);
    else discard();
    setFaults([]);
  };
  const isEven =
    table.dice === `d${table.rows.length}` &&
    table.rows.every(({ from, to }, place) => from === place + 1 && to === from);

  /** A table with one row to a face keeps to that as rows come and go. */
  const editRow = (place: number, opening: Row): void =>
    openSheet(() => (
      <RowSheet
        opening={opening}
        onDone={(row) => {
          const rows = table.rows.toSpliced(place, 1, ...(row ? [row] : [])).sort((a, b) => a.from - b.from);
          const staysEven = isEven && rows.length > 0 && (!row || (row.from === opening.from && row.to === opening.to));
          setDraft(staysEven ? evenTable(table.id, table.name, rows) : { ...table, rows });
        }}
      />
    ));
  const addRow = (): void => {
    const next = Math.max(0, ...table.rows.map(({ to }) => to)) + 1;
    editRow(table.rows.length, { from: next, to: next, text: "" });
  };
  const save = (): void => {
    const { tables, world } = currentPlay().now.leg;
    const tidy = { ...table, name: table.name.trim(), dice: table.dice.trim() };
    const found = faultsOf(tidy, tables);
    const callers =
      tidy.name.toLowerCase() === stored.name.toLowerCase()
        ? []
        : callersOf(stored, tables, Object.values(world.regions));
    if (callers.length > 0) found.push(`It can’t be renamed while it is called by name in ${listed(callers)}.`);
    setFaults(found);
    if (found.length > 0) return;
    changeWorld(`the change to ${tidy.name}`, (next) => {
      next.tables[tidy.id] = tidy;
    });
    setDraft(undefined);
    announce("Table saved");
  };
  const isShipped = currentPlay().rulebook.tables.some(({ id }) => id === stored.id);
  const remove = (): void => {
    const users = isShipped ? [] : usersOf(stored);
    if (users.length > 0) {
      setFaults([`It can’t be deleted while it is used by ${listed(users)}.`]);
      return;
    }
    changeWorld(`deleting ${stored.name}`, (next) => {
      delete next.tables[stored.id];
    });
    setDraft(undefined);
    go("tables");
  };

  const dock = (
    <>
      <Refused cause={faults} />
      <div class="button-row">
        <button type="button" class="button strong" disabled={!isChanged} onClick={save}>
          Save the table
        </button>
        <button type="button" class="button" disabled={!isChanged} onClick={() => setDraft(undefined)}>
          Drop changes
        </button>
      </div>
    </>
  );
  return (
    <Screen title={stored.name || "New table"} subtitle={isChanged && "Draft"} back={linkTo("tables")} dock={dock}>
      <Secret>
        <div class="table-head">
          <Field label="Name" value={table.name} onInput={(name) => setDraft({ ...table, name })} />
          <Field label="Dice" value={table.dice} onInput={(dice) => setDraft({ ...table, dice })} />
        </div>
        <div class="panel rows">
          {table.rows.map((row, place) => (
            <LinkRow
              key={place}
              label={`${span(row.from, row.to)}. ${unrolled(row.text) || "(blank)"}`}
              detail={row.count && `How many: ${row.count}`}
              onClick={() => editRow(place, row)}
            />
          ))}
          <button type="button" class="text-link" onClick={addRow}>
            <Icon of={Plus} size={18} /> Add a row
          </button>
        </div>
        {currentPlay().world.tables[stored.id] && (
          <button type="button" class="button" onClick={remove}>
            {isShipped ? "Go back to the shipped table" : "Delete the table"}
          </button>
        )}
      </Secret>
    </Screen>
  );
}
