import { effect, type Signal, signal } from "@preact/signals";
import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../app/route";
import { IconButton } from "./IconButton";

type Drawn = () => JSX.Element | null;

const stack: Signal<{ key: number; Draw: Drawn }[]> = signal([]);
let opened: number = 0;

export function openSheet(Draw: Drawn): void {
  stack.value = [...stack.value, { key: ++opened, Draw }];
}

export function closeSheet(): void {
  stack.value = stack.value.slice(0, -1);
}

export function closeSheets(): void {
  if (stack.peek().length > 0) stack.value = [];
}

effect(() => {
  if (route.value) closeSheets();
});

export function Sheets(): JSX.Element {
  return (
    <>
      {stack.value.map(({ key, Draw }) => (
        <Draw key={key} />
      ))}
    </>
  );
}

/** A modal dialog, so that Android's Back closes the sheet and not the app. */
export function Sheet({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  const closeFromBackdrop = (event: MouseEvent): void => {
    // A stray touch must not throw away what has been typed.
    const hasText = dialog.current?.querySelector("textarea, input[type=text]");
    if (event.target === dialog.current && !hasText) closeSheet();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog already
    <dialog ref={dialog} class="sheet" aria-labelledby={titleId} onClose={closeSheet} onClick={closeFromBackdrop}>
      <div class="sheet-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton of={X} label="Close" onClick={closeSheet} />
      </div>
      <div class="sheet-body">{children}</div>
    </dialog>
  );
}
