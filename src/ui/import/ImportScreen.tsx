import { useAfterTyping } from "../controls/useAfterTyping";
import "./import.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import { MOST_BYTES, type Pause, textOfFile } from "../../formats/file";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { Field } from "../controls/Field";
import { Segments } from "../controls/Segments";
import { type Format, formatsOf, isBackup } from "./formats";
import { type Source, useReading } from "./useReading";

const PAUSE_IN_TYPING: number = 250;

async function sourceOf(given: File | string, pause: Pause): Promise<Source> {
  if (typeof given !== "string")
    return { text: await textOfFile(given, isBackup, pause), name: given.name.replace(/\.\w+$/, "") };
  if (given.length > MOST_BYTES && !isBackup(given)) throw new Refusal("This text is over the limit of 25 MB.");
  return { text: given, name: "" };
}

function Given({ given }: { given: File | string }): JSX.Element {
  const [chosen, setChosen] = useState<Format>();
  const { value, status } = useReading(
    async (pause) => {
      const source = await sourceOf(given, pause);
      await pause(0);
      return { source, formats: formatsOf(source.text) };
    },
    [given],
  );
  const format = chosen ?? value?.formats[0];
  if (!value || !format) return status;
  const options = value.formats.map((each) => ({ value: each, label: each.label }));
  return (
    <>
      {options.length > 1 && <Segments label="Read it as" options={options} value={format} onChange={setChosen} />}
      <format.Preview source={value.source} />
    </>
  );
}

export function ImportScreen(): JSX.Element {
  const [pasted, setPasted] = useState("");
  // Each file or text has a number of its own, so that it starts with fresh choices.
  const [[given, count], setGiven] = useState<[File | string | undefined, number]>([undefined, 0]);
  const give = (next: typeof given): void => setGiven(([, old]) => [next, old + 1]);
  useAfterTyping(() => pasted.trim() && give(pasted), PAUSE_IN_TYPING, [pasted]);
  const isFile = given instanceof File;
  const [restarts, setRestarts] = useState(0);
  const startAgain = (): void => {
    setPasted("");
    give(undefined);
    setRestarts(restarts + 1);
  };
  return (
    <Screen title="Import" back={linkTo("day")} class="import">
      {!isFile && !pasted && (
        <p class="hint">
          A map from Text Mapper, Worldographer or Perilous Shores, a hex key, random tables, or a backup. Nothing
          changes until you press Import.
        </p>
      )}
      {/* With `accept`, iOS greys out the files whose endings it doesn't know. */}
      {!pasted && (
        <input
          key={restarts}
          type="file"
          aria-label="File"
          onChange={(event) => give(event.currentTarget.files?.[0])}
        />
      )}
      {!isFile && (
        <Field
          label="Or paste text"
          lines={pasted ? 2 : 4}
          value={pasted}
          onInput={(text) => {
            setPasted(text);
            give(undefined);
          }}
        />
      )}
      {given && <Given key={count} given={given} />}
      {given && (
        <button type="button" class="button" onClick={startAgain}>
          Choose something else
        </button>
      )}
    </Screen>
  );
}
