export function counted(count: number, one: string, many: string = `${one}s`): string {
  // Locale formatting takes longer than a whole day's rules, and a small whole number has no need of it.
  const digits = Number.isInteger(count) && Math.abs(count) < 1000 ? count : count.toLocaleString("en");
  return `${digits} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c" */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** "3" or "1–3" */
export function span(from: number, to: number): string {
  return from === to ? `${from}` : `${from}–${to}`;
}

/** Two decimal places at most, so that thirds read well. */
export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
