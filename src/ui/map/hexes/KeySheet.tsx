import type { JSX } from "preact";
import { BLANK_KEY } from "../../../engine/hex/defaults";
import { makeHexNumber } from "../../../engine/hex/grid";
import { hexId } from "../../../engine/hex/hex";
import { keyAt, setKey } from "../../../engine/hex/land";
import type { Hex, Key, Site } from "../../../engine/hex/schema";
import { Refusal } from "../../../engine/refusal";
import { countFaults, textFaults } from "../../../engine/tables/check";
import { capitalised } from "../../../engine/words/words";
import { gridOf } from "../../../engine/world/world";
import { currentPlay } from "../../app/session";
import { Field, INSERTS_HINT } from "../../controls/Field";
import { Form } from "../../controls/Form";
import { Segments } from "../../controls/Segments";
import { closeSheet, Sheet } from "../../controls/Sheet";
import { Switch } from "../../controls/Switch";
import { useDraft } from "../../controls/useDraft";
import { changeHex } from "../paint/commit";

export const SITES: Site[] = ["village", "town", "city", "castle", "lair", "ruin", "landmark"];

export function KeySheet({ hex, isSecret }: { hex: Hex; isSecret?: boolean }): JSX.Element {
  const { world, tables } = currentPlay().now.leg;
  const [key, setDraft, discard] = useDraft(`key/${hexId(hex)}`, {
    ...BLANK_KEY,
    ...keyAt(world, hex),
    ...(isSecret && { isHidden: true }),
  });
  const change = (changes: Partial<Key>): void => setDraft({ ...key, ...changes });
  const { dweller = { name: "", count: "" } } = key;
  const save = (): void => {
    const hasDweller = key.site === "lair" && dweller.name.trim() !== "";
    const count = dweller.count.trim() || "1";
    const faults = [...textFaults(`${key.aloud}\n${key.secret}`, tables), ...(hasDweller ? countFaults(count) : [])];
    if (faults.length > 0) throw new Refusal(faults.join("\n"));
    const tidy: Key = {
      ...key,
      name: key.name.trim(),
      dweller: hasDweller ? { name: dweller.name.trim(), count } : undefined,
    };
    const isBlank = !tidy.name && !tidy.site && !tidy.aloud.trim() && !tidy.secret.trim();
    closeSheet();
    discard();
    changeHex(hex, (draft) => setKey(draft, hex, isBlank ? null : tidy));
  };
  return (
    <Sheet title={`Key to ${makeHexNumber(gridOf(world), hex)}`}>
      <Form action="Save" onSubmit={save}>
        <Field label="Name" value={key.name} onInput={(name) => change({ name })} />
        <Segments
          label="Site"
          options={[null, ...SITES].map((value) => ({ value, label: capitalised(value ?? "none") }))}
          value={key.site}
          onChange={(site) => change({ site })}
        />
        {key.site === "lair" && (
          <>
            <Field
              label="What lives there"
              value={dweller.name}
              onInput={(name) => change({ dweller: { ...dweller, name } })}
            />
            <Field
              label="How many"
              placeholder="2d6"
              value={dweller.count}
              onInput={(count) => change({ dweller: { ...dweller, count } })}
            />
          </>
        )}
        {key.site === "castle" && (
          <Switch
            label="Friendly"
            detail="It lets the party pass"
            isOn={key.isFriendly === true}
            onChange={(isFriendly) => change({ isFriendly })}
          />
        )}
        <Switch
          label="Hidden"
          detail="Entering the hex doesn’t find it"
          isOn={key.isHidden === true}
          onChange={(isHidden) => change({ isHidden })}
        />
        {key.holder && (
          <button type="button" class="button" onClick={() => change({ holder: undefined })}>
            Forget the {key.holder.title}, and roll afresh
          </button>
        )}
        <Field label="Read aloud" lines={3} value={key.aloud} onInput={(aloud) => change({ aloud })} />
        <Field
          label="Referee only"
          hint={INSERTS_HINT}
          lines={4}
          value={key.secret}
          onInput={(secret) => change({ secret })}
        />
      </Form>
    </Sheet>
  );
}
