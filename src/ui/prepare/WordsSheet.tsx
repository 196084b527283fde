import type { JSX } from "preact";
import type { Region } from "../../engine/parts/points/schema";
import { Refusal } from "../../engine/refusal";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { closeSheet, Sheet } from "../controls/Sheet";
import { useDraft } from "../controls/useDraft";
import { changeRegion } from "./PointSheet";

export function WordsSheet({ region }: { region: Region }): JSX.Element {
  const [words, setWords, discard] = useDraft(`region/${region.id}`, {
    name: region.name,
    aloud: region.aloud,
    scenery: region.scenery.join("\n"),
  });
  const { name, aloud, scenery } = words;
  const save = (): void => {
    if (!name.trim()) throw new Refusal("The region needs a name.");
    const lines = scenery.split("\n").flatMap((line) => line.trim() || []);
    closeSheet();
    discard();
    changeRegion(region, (draft) => Object.assign(draft, { name: name.trim(), aloud: aloud.trim(), scenery: lines }));
  };
  return (
    <Sheet title="Name and description">
      <Form action="Save" onSubmit={save}>
        <Field label="Name" value={name} onInput={(text) => setWords({ ...words, name: text })} />
        <Field
          label="Read aloud on first entering"
          lines={3}
          value={aloud}
          onInput={(text) => setWords({ ...words, aloud: text })}
        />
        <Field
          label="Things noticed on the march"
          hint="One to a line. Each day’s description uses one."
          lines={6}
          value={scenery}
          onInput={(text) => setWords({ ...words, scenery: text })}
        />
      </Form>
    </Sheet>
  );
}
