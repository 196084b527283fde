import { PATH_NAMES } from "../../engine/parts/points/regions";
import type { Path, RegionSize } from "../../engine/parts/points/schema";
import { optionsOf } from "../controls/optionsOf";

export const SIZES: { value: RegionSize; label: string }[] = optionsOf(["small", "medium", "large"]);

export const PATHS: { value: Path; label: string }[] = Object.entries(PATH_NAMES).map(([value, label]) => ({
  value: value as Path,
  label,
}));
