import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { type Lazy, lazy } from "./lazy";

export const hasPainted: Signal<boolean> = signal(false);

/** For a part of the first screen that the first paint needn't wait for, or compete with. */
export function lazyOncePainted<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  const Part = lazy(load);
  return Object.assign((props: Props) => (hasPainted.value ? <Part {...props} /> : null), { preload: Part.preload });
}
