import { useEffect, useState } from "preact/hooks";
import { warnOf } from "../app/notices";

/** Reads from storage whenever `keys` change. The last result stands until the next arrives. */
export function useRead<Value>(read: () => Promise<Value>, keys: unknown[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isWanted = true;
    read().then((result) => isWanted && setValue(result), warnOf);
    return () => {
      isWanted = false;
    };
  }, keys);
  return value;
}
