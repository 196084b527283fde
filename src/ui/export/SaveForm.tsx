import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fileNameFor, saveFile } from "../../pwa/saveFile";
import { announce } from "../app/notices";
import { currentCampaign } from "../app/session";
import { Form } from "../controls/Form";

interface Props {
  action: string;
  /** What follows the campaign's name in the file's: "journal.md". */
  subject: string;
  make(): Promise<string | Blob>;
  /** The file is made again when any of these changes. */
  from: unknown[];
  children?: ComponentChildren;
}

export function SaveForm({ action, subject, make, from, children }: Props): JSX.Element {
  const { name } = currentCampaign().header.value;
  // A share sheet must open straight from the tap, so the file is made beforehand. A refusal waits for the tap.
  const making = useMemo(() => {
    const made = make();
    made.catch(() => {});
    return made;
  }, from);
  const save = async (): Promise<void> => {
    const [stem, ending] = subject.split(".");
    if ((await saveFile(`${fileNameFor(`${name} ${stem}`)}.${ending}`, await making)) !== "cancelled")
      announce("File made");
  };
  return (
    <Form action={action} onSubmit={save}>
      {children}
    </Form>
  );
}
