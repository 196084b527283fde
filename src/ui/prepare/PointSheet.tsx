import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Point, Region } from "../../engine/parts/points/schema";
import { Refusal } from "../../engine/refusal";
import { textFaults } from "../../engine/tables/check";
import type { World } from "../../engine/world/schema";
import { changeWorld, currentPlay } from "../app/session";
import { Field, INSERTS_HINT } from "../controls/Field";
import { Form } from "../controls/Form";
import { closeSheet, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { useDraft } from "../controls/useDraft";

export function changeRegion({ id, name }: Region, recipe: (draft: Region, world: World) => void): void {
  changeWorld(`the change to ${name}`, (world) => {
    const draft = world.regions[id];
    if (draft) recipe(draft, world);
  });
}

interface Props {
  region: Region;
  depth: "shallow" | "deep";
  place: number;
}

export function PointSheet({ region, depth, place }: Props): JSX.Element {
  const points = region[depth];
  const [point, setPoint, discard] = useDraft(`point/${points[place]?.id}`, points[place] as Point);
  const [isSacred, setSacred] = useState(point.below !== undefined);
  const [number, setNumber] = useState(place + 1);
  const change = (changes: Partial<Point>): void => setPoint({ ...point, ...changes });
  const isLastDeep = depth === "deep" && place === points.length - 1;
  const endsSacred = points.at(-1)?.below !== undefined;
  const save = (): void => {
    const { below = "", asFound: _outdated, ...above } = { ...point, name: point.name.trim() };
    const faults = textFaults(
      [above.aloud, above.secret, isSacred ? below : ""].join("\n"),
      currentPlay().now.leg.tables,
    );
    if (!above.name) faults.unshift("The point needs a name.");
    if (faults.length > 0) throw new Refusal(faults.join("\n"));
    closeSheet();
    discard();
    changeRegion(region, (draft) => {
      draft[depth].splice(place, 1);
      draft[depth].splice(isSacred ? place : number - 1, 0, isSacred ? { ...above, below } : above);
    });
  };
  return (
    <Sheet title={`${depth === "deep" ? "Deep" : "Shallow"} point ${place + 1}`}>
      <Form action="Save" onSubmit={save}>
        <Field label="Name" value={point.name} onInput={(name) => change({ name })} />
        <Field label="Read aloud" lines={3} value={point.aloud} onInput={(aloud) => change({ aloud })} />
        <Field
          label="Referee only"
          hint={INSERTS_HINT}
          lines={4}
          value={point.secret}
          onInput={(secret) => change({ secret })}
        />
        {isLastDeep && (
          <Switch label="A sacred site" detail="With a part below ground" isOn={isSacred} onChange={setSacred} />
        )}
        {isSacred && (
          <Field label="What lies below" lines={4} value={point.below ?? ""} onInput={(below) => change({ below })} />
        )}
        <Switch
          label="A trail leads there"
          isOn={point.hasTrail === true}
          onChange={(hasTrail) => change({ hasTrail })}
        />
        {!isSacred && points.length > 1 && (
          <StepperRow
            label="Place in the list"
            value={number}
            least={1}
            most={points.length - (endsSacred && !isLastDeep ? 1 : 0)}
            onChange={setNumber}
          />
        )}
      </Form>
    </Sheet>
  );
}
