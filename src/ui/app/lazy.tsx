import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { Refusal } from "../../engine/refusal";
import { warnOf } from "./notices";

export type Lazy<Props> = ((props: Props) => JSX.Element | null) & { preload(): void };

/** A component whose code stays out of the launch. If it fails to load, a whole screen throws, and a part warns. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, isScreen?: boolean): Lazy<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  let isLoading = false;
  const preload = (): void => {
    if (isLoading) return;
    isLoading = true;
    load().then(
      (component) => {
        loaded.value = component;
      },
      (error: unknown) => {
        isLoading = false;
        const refusal = new Refusal("Part of the app didn’t load. Check the connection, and reload.", { cause: error });
        if (!isScreen) return warnOf(refusal);
        loaded.value = () => {
          throw refusal;
        };
      },
    );
  };
  const Waiting = (props: Props): JSX.Element | null => {
    const Loaded = loaded.value;
    if (!Loaded) preload();
    return Loaded && <Loaded {...props} />;
  };
  return Object.assign(Waiting, { preload });
}
