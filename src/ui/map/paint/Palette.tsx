import { type Signal, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Hex } from "../../../engine/hex/schema";
import { currentWorld } from "../../app/session";
import { GROUND_COLOURS } from "../../controls/groundColours";
import { Icon } from "../../controls/Icon";
import { Segments } from "../../controls/Segments";
import { closeSheet, openSheet, Sheet } from "../../controls/Sheet";
import { NewRegionSheet } from "../../prepare/NewRegionSheet";
import { isBroad, type Nib, REACHES, type Reach, type Tool, toolsFor } from "./tools";

/** What is in hand is kept from one visit to the next. */
export const inHand: Signal<{ tool: number; nibs: Record<number, number>; reach: Reach; hasPad: boolean }> = signal({
  tool: 0,
  nibs: {},
  reach: 0,
  hasPad: false,
});

export function take(change: Partial<typeof inHand.value>): void {
  inHand.value = { ...inHand.value, ...change };
}

export function toolInHand(): { tool: Tool; nib: Nib } {
  const { tool: held, nibs } = inHand.value;
  const tool = toolsFor(currentWorld())[held] as Tool;
  return { tool, nib: (tool.nibs[nibs[held] ?? 0] ?? tool.nibs[0]) as Nib };
}

export function Reaches(): JSX.Element | null {
  if (!isBroad(toolInHand().nib)) return null;
  return (
    <Segments<Reach>
      label="Hexes at a time"
      options={REACHES}
      value={inHand.value.reach}
      onChange={(reach) => take({ reach })}
    />
  );
}

interface Props {
  /** The hex around which a new region is made. */
  chosen: Hex;
  pick: typeof take;
}

function Nibs({ chosen, pick }: Props): JSX.Element {
  const { tool: held, nibs } = inHand.value;
  const { tool, nib } = toolInHand();
  return (
    <fieldset class="paint-row nibs" aria-label={tool.name}>
      {tool.nibs.map((each, place) => (
        <button
          key={`${held}/${place}`}
          type="button"
          class={each.tool === "ground" ? "option ground" : "option"}
          style={each.tool === "ground" ? { background: GROUND_COLOURS[each.value] } : undefined}
          aria-pressed={each === nib}
          onClick={() => pick({ nibs: { ...nibs, [held]: place } })}
        >
          {each.label}
        </button>
      ))}
      {nib.tool === "region" && (
        <button type="button" class="option" onClick={() => openSheet(() => <NewRegionSheet around={chosen} />)}>
          New region…
        </button>
      )}
    </fieldset>
  );
}

function Tools({ pick }: Pick<Props, "pick">): JSX.Element {
  const [tools, held] = [toolsFor(currentWorld()), inHand.value.tool];
  return (
    <fieldset class="paint-row paint-tools" aria-label="Tool">
      {tools.map(({ name, icon }, place) => (
        <button key={name} type="button" aria-pressed={place === held} onClick={() => pick({ tool: place })}>
          <Icon of={icon} size={20} />
          {name}
        </button>
      ))}
    </fieldset>
  );
}

function PaletteSheet({ chosen, pick }: Props): JSX.Element {
  const pickAndClose: typeof take = (change) => {
    pick(change);
    closeSheet();
  };
  return (
    <Sheet title="Tools">
      <div class="stack whole-palette">
        <Tools pick={pick} />
        <Reaches />
        <Nibs chosen={chosen} pick={pickAndClose} />
      </div>
    </Sheet>
  );
}

/** On a short screen the tools and sizes wait in a sheet, which leaves their room to the map. */
export function Palette(props: Props): JSX.Element {
  const { tool, nib } = toolInHand();
  const size = isBroad(nib) && REACHES.find(({ value }) => value === inHand.value.reach)?.label;
  return (
    <>
      <div class="palette-strip">
        <button type="button" class="tool-in-hand" onClick={() => openSheet(() => <PaletteSheet {...props} />)}>
          <strong>Tools</strong> {tool.name}
          {size && ` · ${size}`}
        </button>
        <Nibs {...props} />
      </div>
      <Tools pick={props.pick} />
    </>
  );
}
