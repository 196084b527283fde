import { PATH_NAMES } from "../../engine/parts/points/regions";
import type { Path, RegionSize } from "../../engine/parts/points/schema";

export const SIZES: { value: RegionSize; label: string }[] = [
  { value: "small", label: "Small" },
  { value: "medium", label: "Medium" },
  { value: "large", label: "Large" },
];

export const PATHS: { value: Path; label: string }[] = Object.entries(PATH_NAMES).map(([value, label]) => ({
  value: value as Path,
  label,
}));
