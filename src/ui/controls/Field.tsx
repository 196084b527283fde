import type { JSX } from "preact";
import { useId } from "preact/hooks";

export const INSERTS_HINT: string = "Write {2d6} to have dice rolled, or [[A table’s name]] to roll on it.";

const LONGEST_NAME: number = 80;

interface Props {
  label: string;
  value: string;
  hint?: string;
  placeholder?: string;
  /** With lines it takes a passage of any length, and without them a name. */
  lines?: number;
  onInput(value: string): void;
}

export function Field({ label, value, hint, placeholder, lines, onInput }: Props): JSX.Element {
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    "aria-describedby": hint && `${id}-hint`,
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {lines ? (
        <textarea rows={lines} {...shared} />
      ) : (
        <input type="text" autocomplete="off" maxLength={LONGEST_NAME} {...shared} />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}
