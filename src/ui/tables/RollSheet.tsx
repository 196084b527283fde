import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { luckOf } from "../../engine/dice/luck";
import { type FreeRoll, rollTable } from "../../engine/tables/freeRoll";
import type { Table } from "../../engine/tables/schema";
import { newId } from "../../store/database";
import { currentPlay } from "../app/session";
import { openSheet, Sheet } from "../controls/Sheet";

function RollSheet({ table }: { table: Table }): JSX.Element {
  const roll = (): FreeRoll => rollTable(table, currentPlay().now.leg.tables, luckOf(newId()));
  const [{ text, number, aloud, secret, rolls }, setRolled] = useState(roll);
  return (
    <Sheet title={table.name || "New table"}>
      <div class="panel table-roll" aria-live="polite">
        <h3>
          {text} {number !== undefined && number !== 1 && `(${number})`}
        </h3>
        {aloud && <p>{aloud}</p>}
        {secret && <p class="for-referee">{secret}</p>}
        <p class="hint">{rolls.map(({ label, dice, total }) => `${label}: ${total} on ${dice}`).join(" · ")}</p>
      </div>
      <button type="button" class="button strong" onClick={() => setRolled(roll())}>
        Roll again
      </button>
    </Sheet>
  );
}

export function openRoll(table: Table): void {
  openSheet(() => <RollSheet table={table} />);
}
