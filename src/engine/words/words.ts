export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${withCommas(count)} ${count === 1 ? one : many}`;
}

/** "1,200". The first use of a locale's formatting takes longer than a month of travel. */
export function withCommas(count: number): string {
  return Number.isInteger(count) && count < 1000 ? `${count}` : `${rounded(count)}`.replace(/\B(?=(\d{3})+\b)/g, ",");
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
