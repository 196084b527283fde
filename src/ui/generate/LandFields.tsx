import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CLIMATES, type ClimateName } from "../../engine/generate/climates";
import type { LandWish } from "../../engine/generate/generate";
import { Field } from "../controls/Field";
import { optionsOf } from "../controls/optionsOf";
import { Segments } from "../controls/Segments";
import { useAfterTyping } from "../controls/useAfterTyping";
import { LandPreview } from "./LandPreview";
import { landFor } from "./landFor";
import { freshSeed } from "./wish";

const SIZES = [12, 20, 40, 100, 200].map((value) => ({ value, label: `${value}×${value}` }));
const CLIMATE_OPTIONS = optionsOf(Object.keys(CLIMATES) as ClimateName[]);

/** The picture waits for this many milliseconds without a keystroke. */
const PAUSE_IN_TYPING: number = 300;

export function LandFields({ wish, onChange }: { wish: LandWish; onChange(wish: LandWish): void }): JSX.Element {
  const [shown, setShown] = useState(wish);
  useAfterTyping(() => setShown(wish), PAUSE_IN_TYPING, [wish]);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.scrollIntoView({ block: "nearest" }), []);
  const pick = (changes: Partial<LandWish>): void => {
    const picked = { ...wish, ...changes };
    setShown(picked);
    onChange(picked);
  };
  return (
    <div class="stack">
      <div ref={top} class="stack">
        <LandPreview land={landFor(shown)} size={shown.size} />
        <button type="button" class="button" onClick={() => pick({ seed: freshSeed() })}>
          Another
        </button>
      </div>
      <Segments label="Size in hexes" options={SIZES} value={wish.size} onChange={(size) => pick({ size })} />
      <Segments
        label="Climate"
        options={CLIMATE_OPTIONS}
        value={wish.climate}
        onChange={(climate) => pick({ climate })}
      />
      <Field
        label="Seed"
        hint="The same seed, size and climate give the same land."
        value={wish.seed}
        onInput={(seed) => onChange({ ...wish, seed })}
      />
    </div>
  );
}
