import { withCommas } from "../../engine/words/words";
import type { TableChoices } from "./useTableChoices";
import "./tables.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { rangeFaults } from "../../engine/tables/check";
import { coverageOf } from "../../engine/tables/coverage";
import type { Columns, Reading, ReadTable } from "../../formats/tables/reading";
import { Segments } from "../controls/Segments";
import { Switch } from "../controls/Switch";
import { Flaws } from "./Flaws";
import { RowWords } from "./Rows";

const ROWS_SHOWN: number = 20;
const MOST_UNUSED_SHOWN: number = 200;
const COLUMNS: { value: Columns; label: string }[] = [
  { value: "tables", label: "A table each" },
  { value: "details", label: "Details of one result" },
];

function TablePreview({ table, isOpen }: { table: ReadTable; isOpen: boolean }): JSX.Element {
  const [{ chances }, flaws] = useMemo(() => [coverageOf(table), rangeFaults(table)] as const, [table]);
  const { rows, dice, guesses } = table;
  return (
    <>
      {guesses.length > 0 && <p class="hint">{guesses.join(" ")}</p>}
      <Flaws flaws={flaws} />
      <details class="fold" open={isOpen}>
        <summary>
          {" "}
          {rows.length} {rows.length === 1 ? "row" : "rows"} on {dice}
        </summary>
        <div class="rows">
          {rows.slice(0, ROWS_SHOWN).map((row, place) => (
            <div key={place} class="table-row">
              <RowWords row={row} chance={chances?.[place]} />
            </div>
          ))}
        </div>
        {rows.length > ROWS_SHOWN && <p class="hint">And {rows.length - ROWS_SHOWN} more.</p>}
      </details>
    </>
  );
}

interface Props {
  reading: Reading;
  choices: TableChoices;
}

/** What was read, what was guessed, and what was left out. */
export function ReadingPreview({
  reading: { tables, unused, columns },
  choices: { unwanted, setUnwanted, setColumns },
}: Props): JSX.Element {
  return (
    <>
      {columns && <Segments label="The columns are" options={COLUMNS} value={columns} onChange={setColumns} />}
      {tables.map((table) => (
        <div key={table.name} class="panel table-preview">
          {tables.length === 1 ? (
            <h3>{table.name}</h3>
          ) : (
            <Switch
              label={table.name}
              isOn={!unwanted.includes(table.name)}
              onChange={(isOn) =>
                setUnwanted(isOn ? unwanted.filter((name) => name !== table.name) : [...unwanted, table.name])
              }
            />
          )}
          <TablePreview table={table} isOpen={tables.length === 1} />
        </div>
      ))}
      <Unused parts={unused} />
    </>
  );
}

export function Unused({ parts }: { parts: string[] }): JSX.Element | null {
  if (parts.length === 0) return null;
  return (
    <details class="fold table-preview" open={parts.length < 5}>
      <summary>Not used: {withCommas(parts.length)}</summary>
      {parts.slice(0, MOST_UNUSED_SHOWN).map((each, place) => (
        <p key={place} class="hint">
          {each}
        </p>
      ))}
      {parts.length > MOST_UNUSED_SHOWN && <p class="hint">And {parts.length - MOST_UNUSED_SHOWN} more.</p>}
    </details>
  );
}
