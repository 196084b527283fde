import { capitalised } from "../../engine/words/words";

/** For values that are their own labels. */
export function optionsOf<Value extends string>(values: readonly Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}
