import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { warnOf } from "./notices";

export type Lazy<Props> = ((props: Props) => JSX.Element | null) & { preload(): void };

/** A component whose code stays out of the launch. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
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
        warnOf(error);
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
