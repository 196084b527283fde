import { lazy } from "../app/lazy";

// The readers load only when there is text to read.

export const PasteSheet = lazy(async () => (await import("./PasteSheet")).PasteSheet);
export const TextSheet = lazy(async () => (await import("./PasteSheet")).TextSheet);
