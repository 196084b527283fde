import type { JSX } from "preact";
import type { PaperMap } from "../../content/registry";
import { commonGround, makeGround } from "../../engine/hex/terrain";
import { Field } from "../controls/Field";
import { GroundPalette } from "../controls/GroundPalette";
import { Segments } from "../controls/Segments";
import { StepperRow } from "../controls/Stepper";

export const USUAL_PAPER: PaperMap = { start: "1010", top: "flat", shifted: "even", milesAHex: 6, ground: "plains" };

const TOPS = [
  { value: "flat", label: "Flat-topped" },
  { value: "pointy", label: "Pointy-topped" },
] as const;

export function PaperMapFields({
  paper,
  onChange,
}: {
  paper: PaperMap;
  onChange(changes: Partial<PaperMap>): void;
}): JSX.Element {
  const [line, shift] = paper.top === "flat" ? ["Column", "lower"] : ["Row", "further right"];
  const shifts = [
    { value: "even", label: `${line} 02` },
    { value: "odd", label: `${line} 01` },
  ] as const;
  return (
    <section class="panel">
      <h2>Your paper map</h2>
      <p class="hint">You tap in each new hex as the party reaches it.</p>
      <Field
        label="Starting hex"
        hint="Column, then row."
        value={paper.start}
        onInput={(start) => onChange({ start })}
      />
      <StepperRow
        label="Miles a hex"
        value={paper.milesAHex}
        least={1}
        most={100}
        onChange={(milesAHex) => onChange({ milesAHex })}
      />
      <Segments label="Hexes" options={TOPS} value={paper.top} onChange={(top) => onChange({ top })} />
      <Segments
        label={`Which sits ${shift}?`}
        options={shifts}
        value={paper.shifted}
        onChange={(shifted) => onChange({ shifted })}
      />
      <h3 class="minor">Ground in the starting hex</h3>
      <GroundPalette ground={makeGround(commonGround(paper.ground))} onPick={(ground) => onChange({ ground })} />
    </section>
  );
}
