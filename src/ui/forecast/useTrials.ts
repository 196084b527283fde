import { useEffect, useRef, useState } from "preact/hooks";
import type { Goal } from "../../engine/forecast/goal";
import type { Trial } from "../../engine/forecast/trial";
import type { World } from "../../engine/world/schema";
import type { Job, Report } from "./worker";
import workerUrl from "./worker?worker&url";

export const TRIALS: number = 1000;

interface Progress {
  trials: Trial[];
  isRunning: boolean;
  fault?: string;
}

/** Plays the trials in a worker, which stops when it is cancelled or its sheet closes. */
export function useTrials(world: World, goal: Goal): Progress & { cancel(): void } {
  const [progress, setProgress] = useState<Progress>({ trials: [], isRunning: true });
  const stop = useRef<(fault?: string) => void>(() => {});
  useEffect(() => {
    const worker = new Worker(workerUrl, { type: "module" });
    const { port1, port2 } = new MessageChannel();
    let trials: Trial[] = [];
    const end = (fault?: string): void => {
      worker.terminate();
      port1.close();
      setProgress({ trials, isRunning: false, fault });
    };
    stop.current = end;
    worker.onerror = ({ message }) => end(message || "Its code did not load. Reload the app and try again.");
    port1.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("fault" in data) return end(data.fault);
      trials = [...trials, ...data];
      if (trials.length < TRIALS) setProgress({ trials, isRunning: true });
      else end();
    };
    setProgress({ trials, isRunning: true });
    worker.postMessage({ world, goal, trials: TRIALS } satisfies Job, [port2]);
    return end;
  }, [world, goal]);
  return { ...progress, cancel: () => stop.current() };
}
