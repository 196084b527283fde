import { readingBackup } from "../../src/store/backup.ts";

export function parseBackup(text: string) {
  const reading = readingBackup(text);
  for (;;) {
    const step = reading.next();
    if (step.done) return step.value;
  }
}
