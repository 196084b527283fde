import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { addTables } from "../../engine/tables/edit";
import type { Table } from "../../engine/tables/schema";
import { counted } from "../../engine/words/words";
import { readTables } from "../../formats/tables/read";
import type { Reading } from "../../formats/tables/reading";
import { makeMarkdownTable } from "../../formats/tables/write";
import { newId } from "../../store/database";
import { announce, explain } from "../app/notices";
import { go } from "../app/route";
import { changeWorld, currentPlay } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { closeSheet, Sheet } from "../controls/Sheet";
import { useAfterTyping } from "../controls/useAfterTyping";
import { useDraft } from "../controls/useDraft";
import { ReadingPreview } from "./ReadingPreview";
import { sought } from "./search";
import { useTableChoices, wantedTables } from "./useTableChoices";

const PAUSE_IN_TYPING: number = 200;

interface Props {
  title: string;
  action: string;
  text: string;
  name?: string;
  onInput(text: string): void;
  onDone(tables: Omit<Table, "id">[]): void;
}

function ReaderSheet({ title, action, text, name, onInput, onDone }: Props): JSX.Element {
  const choices = useTableChoices();
  const { columns } = choices;
  const [reading, setReading] = useState<Reading | string>("");
  const read = (): Promise<Reading> => readTables(text, { name, columns, known: currentPlay().now.leg.tables });
  const preview = async (isCurrent: () => boolean): Promise<void> => {
    const next = text.trim() && (await read().catch(explain));
    if (isCurrent()) setReading(next);
  };
  useAfterTyping(preview, PAUSE_IN_TYPING, [text, columns]);
  const submit = async (): Promise<void> => onDone(wantedTables(await read(), choices));
  return (
    <Sheet title={title}>
      <div class="table-reader">
        <Form action={action} onSubmit={submit}>
          <Field
            label="Text"
            hint="From a blog, a PDF, Markdown, a spreadsheet or Foundry."
            placeholder={"2d6 Deep woods\n2-6 2d4 wolves\n7-12 A pedlar"}
            lines={7}
            value={text}
            onInput={onInput}
          />
          {typeof reading === "string" ? (
            reading && <p class="working">{reading}</p>
          ) : (
            <ReadingPreview reading={reading} choices={choices} />
          )}
        </Form>
      </div>
    </Sheet>
  );
}

export function PasteSheet(): JSX.Element {
  const [text, keep, discard] = useDraft("pasted tables", "");
  const add: Props["onDone"] = (read) => {
    const added = read.map((table) => ({ ...table, id: newId() }));
    const { tables } = currentPlay().now.leg;
    const howMany = counted(added.length, "table");
    closeSheet();
    if (!changeWorld(`pasting ${howMany}`, (next) => addTables(next, added, tables))) return;
    discard();
    sought.value = "";
    announce(`Added ${howMany}`);
    if (added.length === 1) go("tables", added[0]?.id);
  };
  return <ReaderSheet title="Paste tables" action="Add to my tables" text={text} onInput={keep} onDone={add} />;
}

export function TextSheet({ table, onDone }: { table: Table; onDone(table: Table): void }): JSX.Element {
  const [text, setText] = useState(() => (table.rows.length > 0 ? makeMarkdownTable(table) : ""));
  const use: Props["onDone"] = ([read, ...others]) => {
    if (!read || others.length > 0) throw new Refusal("This text holds several tables. Switch off all but one.");
    closeSheet();
    onDone({ ...read, id: table.id });
  };
  return (
    <ReaderSheet
      title="Edit as text"
      action="Use these rows"
      text={text}
      name={table.name}
      onInput={setText}
      onDone={use}
    />
  );
}
