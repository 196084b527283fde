import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Refusal } from "../../engine/refusal";
import type { Pause } from "../../formats/file";
import { explain } from "../app/notices";
import { ProgressBar } from "../controls/Progress";
import { Refused } from "../controls/Refused";

/** The text of a file, or what was pasted. */
export interface Source {
  text: string;
  /** The file's name without its ending. */
  name: string;
}

interface Reading<Value> {
  /** The last that was read. It stands until the next arrives. */
  value?: Value;
  /** What the newest reading will give. */
  latest: Promise<Value>;
  /** Its progress or its refusal. */
  status: JSX.Element;
}

/** The screen gets a turn after this many milliseconds of reading. */
const LONGEST_TURN: number = 40;

/** Reads whenever `keys` change, and drops a reading that has been overtaken. */
export function useReading<Value>(read: (pause: Pause) => Promise<Value>, keys: unknown[]): Reading<Value> {
  const [value, setValue] = useState<Value>();
  const [status, setStatus] = useState<number | string | null>(0);
  const job = useMemo(() => {
    let turnBegan = performance.now();
    const pause: Pause = async (done) => {
      if (performance.now() - turnBegan < LONGEST_TURN) return;
      if (!begun.isWanted) throw new Refusal("The choices changed. Press Import again.");
      setStatus(done);
      await new Promise((resolve) => setTimeout(resolve));
      turnBegan = performance.now();
    };
    const begun = { isWanted: true, latest: Promise.resolve(pause).then(read) };
    begun.latest.then(
      (result) => {
        if (!begun.isWanted) return;
        setValue(result);
        setStatus(null);
      },
      (error: unknown) => begun.isWanted && setStatus(explain(error)),
    );
    return begun;
  }, keys);
  useLayoutEffect(
    () => () => {
      job.isWanted = false;
    },
    [job],
  );
  return {
    value,
    latest: job.latest,
    status: typeof status === "number" ? <ProgressBar label="Reading" done={status} /> : <Refused cause={status} />,
  };
}
