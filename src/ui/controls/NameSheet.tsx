import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { Field } from "./Field";
import { Form } from "./Form";
import { closeSheets, Sheet } from "./Sheet";

interface Props {
  title: string;
  name: string;
  onRename(name: string): unknown;
}

export function NameSheet({ title, name, onRename }: Props): JSX.Element {
  const [typed, setTyped] = useState(name);
  const rename = async (): Promise<void> => {
    if (typed.trim() === "") throw new Refusal("The name can’t be blank.");
    await onRename(typed.trim());
    closeSheets();
  };
  return (
    <Sheet title={title}>
      <Form action="Save the name" onSubmit={rename}>
        <Field label="Name" value={typed} onInput={setTyped} />
      </Form>
    </Sheet>
  );
}
