import type { Goal } from "../../engine/forecast/goal";
import { lazy } from "../app/lazy";
import { openSheet } from "../controls/Sheet";

const ForecastSheet = lazy(async () => (await import("./ForecastSheet")).ForecastSheet);

export function openForecast(goal?: Goal): void {
  openSheet(() => <ForecastSheet goal={goal} />);
}
