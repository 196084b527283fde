import type { JSX } from "preact";
import type { Option } from "../../engine/day/prompt";
import { gridOf } from "../../engine/world/world";
import { currentWorld } from "../app/session";
import { GROUND_COLOURS } from "../controls/groundColours";

interface Props {
  petals: Option[];
  centre: Option | undefined;
  marked: string | null;
  onPress(option: Option): void;
}

/** The six ways out of a hex, laid out as they lie, with the ground and the cost of each. */
export function Rose({ petals, centre, marked, onPress }: Props): JSX.Element {
  return (
    <div class={`rose ${gridOf(currentWorld()).top}`}>
      {petals.map((option) => {
        const { value, label, petal, barred, detail } = option;
        return (
          <button
            key={value}
            type="button"
            class={`petal-${petal?.direction}${barred ? " barred" : ""}`}
            aria-current={value === marked}
            onClick={() => onPress(option)}
          >
            <span style={petal?.look && { background: GROUND_COLOURS[petal.look], color: "#1d1b16" }}>
              <small>
                <span class="spoken">{label}</span>
                <span aria-hidden="true">{label.toUpperCase().replace(/(\w)\w+-?/g, "$1")}</span> {petal?.way}
              </small>{" "}
              <strong>{petal?.name}</strong> <small>{detail}</small>
            </span>
          </button>
        );
      })}
      {centre && (
        <button type="button" aria-current={centre.value === marked} onClick={() => onPress(centre)}>
          <span>
            <strong>{centre.label}</strong>
          </span>
        </button>
      )}
    </div>
  );
}
