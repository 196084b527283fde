import type { JSX } from "preact";
import { ownWordsIn, resultNamedBy } from "../../engine/systems/taiga/biome";
import { RESULTS } from "../../engine/systems/taiga/rules";
import type { Row } from "../../engine/tables/schema";
import { capitalised } from "../../engine/words/words";

function makeMeaning({ text, count }: Row): string {
  const named = resultNamedBy(text);
  if (named) return `Plays as: ${named}`;
  if (count) return "Plays as an encounter";
  return text.includes("[[") ? "Plays whatever it calls" : "Names no result: told, and kept as a find";
}

/** Says what a row of a happenstance table will do, and puts a result's name before the referee's words. */
export function ResultPicker({ row, onPick }: { row: Row; onPick(text: string): void }): JSX.Element {
  const words = ownWordsIn(row.text);
  return (
    <details class="fold">
      <summary>{makeMeaning(row)}</summary>
      <div class="options tiles">
        {[undefined, ...RESULTS].map((result) => (
          <button
            key={result}
            type="button"
            class="option"
            aria-pressed={result === resultNamedBy(row.text)}
            onClick={() => onPick([result && capitalised(result), words].filter(Boolean).join(": "))}
          >
            {capitalised(result ?? "my own")}
          </button>
        ))}
      </div>
    </details>
  );
}
