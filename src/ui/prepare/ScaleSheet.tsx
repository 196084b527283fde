import type { JSX } from "preact";
import type { Grid } from "../../engine/hex/schema";
import { gridOf } from "../../engine/world/world";
import { changeWorld, currentWorld } from "../app/session";
import { Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";

function changeGrid(changes: Partial<Grid>): void {
  changeWorld("the change to the hex map", (world) => Object.assign(gridOf(world), changes));
}

export function ScaleSheet(): JSX.Element {
  const { milesAHex, isOnPaper } = gridOf(currentWorld());
  return (
    <Sheet title="Hex map">
      <div class="rows">
        <StepperRow
          label="Miles a hex"
          value={milesAHex}
          least={1}
          most={100}
          onChange={(miles) => changeGrid({ milesAHex: miles })}
        />
        <Switch
          label="It goes on, on paper"
          detail="A blank hex is one not tapped in yet, and not the edge"
          isOn={isOnPaper}
          onChange={(isOn) => changeGrid({ isOnPaper: isOn })}
        />
      </div>
      <p class="hint">To change a hex, tap it on the Map.</p>
    </Sheet>
  );
}
