import { useEffect } from "preact/hooks";

/** Acts once `keys` have stayed the same for `milliseconds`. Slow work can ask whether they have changed since. */
export function useAfterTyping(
  act: (isCurrent: () => boolean) => unknown,
  milliseconds: number,
  keys: unknown[],
): void {
  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(() => act(() => isCurrent), milliseconds);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, keys);
}
