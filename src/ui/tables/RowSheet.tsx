import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { countFaults } from "../../engine/tables/check";
import type { Row } from "../../engine/tables/schema";
import { span } from "../../engine/words/words";
import { Field, INSERTS_HINT } from "../controls/Field";
import { Form } from "../controls/Form";
import { closeSheet, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { ResultPicker } from "./ResultPicker";

export function RowSheet({
  opening,
  isBiome,
  onDone,
}: {
  opening: Row;
  isBiome: boolean;
  onDone(row: Row | null): void;
}): JSX.Element {
  const [row, setRow] = useState(opening);
  const change = (changes: Partial<Row>): void => setRow((old) => ({ ...old, ...changes }));
  const finish = (done: Row | null): void => {
    closeSheet();
    onDone(done);
  };
  const submit = (): void => {
    const count = row.count?.trim() || undefined;
    const [fault] = count ? countFaults(count) : [];
    if (fault) throw new Refusal(fault);
    finish({ ...row, text: row.text.trim(), count });
  };
  return (
    <Sheet title={`Row ${span(opening.from, opening.to)}`}>
      <Form action="Done" onSubmit={submit}>
        <Field label="Result" hint={INSERTS_HINT} lines={2} value={row.text} onInput={(text) => change({ text })} />
        {isBiome && <ResultPicker row={row} onPick={(text) => change({ text })} />}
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
        <Field
          label="How many"
          placeholder="For an encounter: 2d6"
          value={row.count ?? ""}
          onInput={(count) => change({ count })}
        />
        <Field label="Read aloud" lines={2} value={row.aloud ?? ""} onInput={(aloud) => change({ aloud })} />
        <Field label="Referee only" lines={2} value={row.secret ?? ""} onInput={(secret) => change({ secret })} />
      </Form>
      <button type="button" class="button" onClick={() => finish(null)}>
        Remove the row
      </button>
    </Sheet>
  );
}
