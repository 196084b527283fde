import { ArrowUp } from "lucide";
import type { JSX } from "preact";
import { directionName } from "../../../engine/hex/grid";
import type { Direction, Grid } from "../../../engine/hex/schema";
import { Icon } from "../../controls/Icon";

/** The upper three and then the lower three, as they lie on the map. */
const LAID_OUT: Direction[] = [5, 0, 1, 4, 3, 2];

interface Props {
  grid: Grid;
  onStep(direction: Direction): void;
  onApply(): void;
}

/** Painting with no need to touch the map. */
export function StepPad({ grid, onStep, onApply }: Props): JSX.Element {
  return (
    <div class="step-pad">
      {LAID_OUT.map((side) => (
        <button
          key={side}
          type="button"
          class="button"
          aria-label={`Step ${directionName(grid, side)}`}
          onClick={() => onStep(side)}
        >
          <span style={{ rotate: `${side * 60 - (grid.top === "flat" ? 0 : 30)}deg` }}>
            <Icon of={ArrowUp} size={20} />
          </span>
        </button>
      ))}
      <button type="button" class="button strong" onClick={onApply}>
        Apply here
      </button>
    </div>
  );
}
