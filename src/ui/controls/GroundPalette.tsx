import type { JSX } from "preact";
import { COMMON_GROUND, type CommonGround, commonGround, makeGround } from "../../engine/hex/terrain";
import { capitalised } from "../../engine/words/words";
import { GROUND_COLOURS } from "./groundColours";

export function GroundPalette({ ground, onPick }: { ground: number; onPick(name: CommonGround): void }): JSX.Element {
  return (
    <div class="options palette">
      {(Object.keys(COMMON_GROUND) as CommonGround[]).map((name) => (
        <button
          key={name}
          type="button"
          class="option ground"
          style={{ background: GROUND_COLOURS[name] }}
          aria-pressed={makeGround(commonGround(name)) === ground}
          onClick={() => onPick(name)}
        >
          <strong>{capitalised(name)}</strong>
        </button>
      ))}
    </div>
  );
}
