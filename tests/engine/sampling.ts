import { expect } from "vitest";

// Seeds are fixed, so a result never varies. A sound engine lies beyond four standard errors for 1 seed in 16,000.
const STANDARD_ERRORS = 4;

export function expectShare(trials: boolean[], odds: number) {
  const share = trials.filter(Boolean).length / trials.length;
  const error = Math.sqrt((odds * (1 - odds)) / trials.length);
  expect(Math.abs(share - odds), `a share of ${share} against ${odds}`).toBeLessThan(STANDARD_ERRORS * error);
}

export function expectMean(trials: number[], mean: number, deviation: number) {
  const found = trials.reduce((sum, each) => sum + each, 0) / trials.length;
  const error = deviation / Math.sqrt(trials.length);
  expect(Math.abs(found - mean), `a mean of ${found} against ${mean}`).toBeLessThan(STANDARD_ERRORS * error);
}

export function times<Result>(count: number, trial: (index: number) => Result): Result[] {
  return Array.from({ length: count }, (_, index) => trial(index));
}
