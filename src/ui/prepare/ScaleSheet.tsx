import type { JSX } from "preact";
import type { Grid } from "../../engine/hex/schema";
import { gridOf } from "../../engine/world/world";
import { warnOf } from "../app/notices";
import { changeWorld, currentPlay, currentWorld, switchParts } from "../app/session";
import { Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";

const PARTS = [
  { id: "weather", name: "Weather", blurb: "With cold and heat, over a march from sunrise to sunset" },
  { id: "bushcraft", name: "Bushcraft", blurb: "On any day without travel" },
] as const;

function changeGrid(changes: Partial<Grid>): void {
  changeWorld("the change to the hex map", (world) => Object.assign(gridOf(world), changes));
}

export function ScaleSheet(): JSX.Element {
  const { milesAHex, isOnPaper } = gridOf(currentWorld());
  const { parts } = currentWorld().campaign;
  const { ownParts = [] } = currentPlay().rulebook.system;
  return (
    <Sheet title="Hex travel">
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
        {PARTS.filter(({ id }) => !ownParts.includes(id)).map(({ id, name, blurb }) => (
          <Switch
            key={id}
            label={name}
            detail={blurb}
            isOn={parts.includes(id)}
            onChange={(isOn) => switchParts(isOn ? [...parts, id] : parts.filter((each) => each !== id)).catch(warnOf)}
          />
        ))}
      </div>
      <p class="hint">To change a hex, tap it on the Map.</p>
    </Sheet>
  );
}
