import "./tables.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { rangeFaults } from "../../engine/tables/check";
import { coverageOf } from "../../engine/tables/coverage";
import { counted } from "../../engine/words/words";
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
          {counted(rows.length, "row")} on {dice}
        </summary>
        <div class="rows">
          {rows.slice(0, ROWS_SHOWN).map((row, place) => (
            <div key={place} class="table-row">
              <RowWords row={row} chance={chances?.[place]} />
            </div>
          ))}
        </div>
        {rows.length > ROWS_SHOWN && <p class="hint">And {counted(rows.length - ROWS_SHOWN, "more row")}.</p>}
      </details>
    </>
  );
}

interface Props {
  reading: Reading;
  /** The names of the tables that the referee has switched off. */
  unwanted: string[];
  onUnwanted(names: string[]): void;
  onColumns(columns: Columns): void;
}

/** What was read, what was guessed, and what was left out. */
export function ReadingPreview({
  reading: { tables, unused, columns },
  unwanted,
  onUnwanted,
  onColumns,
}: Props): JSX.Element {
  return (
    <>
      {columns && <Segments label="The columns are" options={COLUMNS} value={columns} onChange={onColumns} />}
      {tables.map((table) => (
        <div key={table.name} class="panel table-preview">
          {tables.length === 1 ? (
            <h3>{table.name}</h3>
          ) : (
            <Switch
              label={table.name}
              isOn={!unwanted.includes(table.name)}
              onChange={(isOn) =>
                onUnwanted(isOn ? unwanted.filter((name) => name !== table.name) : [...unwanted, table.name])
              }
            />
          )}
          <TablePreview table={table} isOpen={tables.length === 1} />
        </div>
      ))}
      {unused.length > 0 && (
        <details class="fold table-preview" open={unused.length < 5}>
          <summary>Not used: {unused.length.toLocaleString("en")}</summary>
          {unused.slice(0, MOST_UNUSED_SHOWN).map((each, place) => (
            <p key={place} class="hint">
              {each}
            </p>
          ))}
        </details>
      )}
    </>
  );
}
