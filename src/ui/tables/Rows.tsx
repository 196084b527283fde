import { ArrowDown, ArrowUp } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Coverage } from "../../engine/tables/coverage";
import type { Row } from "../../engine/tables/schema";
import { unrolled } from "../../engine/tables/table";
import { searchFor } from "../../engine/words/search";
import { span } from "../../engine/words/words";
import { IconButton } from "../controls/IconButton";
import { Pager } from "../controls/Pager";
import { SearchBox } from "../controls/SearchBox";
import { sought, wordsOf } from "./search";

const ROWS_A_PAGE: number = 100;
const FEWEST_TO_SEARCH: number = 21;

function percent(chance: number): string {
  return `${Number((chance * 100).toPrecision(chance < 0.1 ? 2 : 3))}%`;
}

export function RowWords({ row, chance, isShared }: { row: Row; chance?: number; isShared?: boolean }): JSX.Element {
  return (
    <>
      <b>
        {span(row.from, row.to)}
        <span class="spoken">.</span>
      </b>{" "}
      <span class="words">
        <span>{unrolled(row.text) || "(blank)"}</span> <small>{row.count && `How many: ${row.count}`}</small>{" "}
        <small class="short">{isShared && "Overlaps another row"}</small>
      </span>{" "}
      {chance !== undefined && <small>{chance > 0 ? percent(chance) : "never"}</small>}
    </>
  );
}

interface Props {
  name: string;
  rows: Row[];
  coverage: Coverage | undefined;
  drawsAll?: boolean;
  onEdit(place: number, row: Row): void;
  /** Given while the rows are being put in order. Swaps a row with the next. */
  onSwap?(place: number): void;
}

/** A page of rows with their odds, and each gap where it falls. */
export function Rows({ name, rows, coverage, drawsAll, onEdit, onSwap }: Props): JSX.Element {
  const [words, setWords] = useState(
    rows.length < FEWEST_TO_SEARCH || searchFor(sought.value)(() => name) ? "" : sought.value,
  );
  const isFound = searchFor(words);
  const [wantedPage, setPage] = useState(1);
  const total = words.trim() ? Number(words) : Number.NaN;
  const gaps = (coverage?.gaps ?? []).map((gap) => ({ row: { ...gap, text: "" }, place: rows.length }));
  const lines = [...rows.map((row, place) => ({ row, place })), ...gaps]
    .filter(({ row }) => isFound(() => wordsOf(row)) || (row.from <= total && total <= row.to))
    .sort((a, b) => a.row.from - b.row.from);
  const pages = Math.ceil(lines.length / ROWS_A_PAGE);
  const page = Math.min(wantedPage, pages);
  const likeliest = coverage?.chances?.reduce((most, chance) => Math.max(most, chance), 0) || 1;

  return (
    <>
      {(rows.length >= FEWEST_TO_SEARCH || words) && (
        <SearchBox label="Find a word or a roll" value={words} onInput={setWords} />
      )}
      <Pager page={page} pages={pages} onTurn={setPage} />
      <div class="panel rows">
        {lines.slice((page - 1) * ROWS_A_PAGE, page * ROWS_A_PAGE).map(({ row, place }) => {
          const chance = coverage?.chances?.[place];
          const range = span(row.from, row.to);
          return place === rows.length ? (
            <button key={`gap ${range}`} type="button" class="table-row gap" onClick={() => onEdit(place, row)}>
              <b>{range}</b> <span class="words">No row. Tap to add one.</span>
            </button>
          ) : (
            <div key={place} class="table-line">
              <button
                type="button"
                class="table-row"
                style={{ "--share": (chance ?? 0) / likeliest }}
                onClick={() => onEdit(place, row)}
              >
                <RowWords
                  row={row}
                  chance={onSwap ? undefined : chance}
                  isShared={!drawsAll && coverage?.isShared[place]}
                />
              </button>
              {onSwap && (
                <IconButton
                  size={20}
                  of={ArrowUp}
                  label={`Move ${range} up`}
                  disabled={place === 0}
                  onClick={() => onSwap(place - 1)}
                />
              )}
              {onSwap && (
                <IconButton
                  size={20}
                  of={ArrowDown}
                  label={`Move ${range} down`}
                  disabled={place === rows.length - 1}
                  onClick={() => onSwap(place)}
                />
              )}
            </div>
          );
        })}
      </div>
    </>
  );
}
