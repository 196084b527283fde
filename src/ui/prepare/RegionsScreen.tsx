import "./prepare.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addRegion, COUNTRIES, type RegionWish } from "../../content/expedition/regions";
import { neighboursOf, regionsOf } from "../../engine/parts/points/regions";
import type { Path } from "../../engine/parts/points/schema";
import { capitalised, counted } from "../../engine/words/words";
import { newId } from "../../store/database";
import { go, linkTo, route } from "../app/route";
import { Screen } from "../app/Screen";
import { changeWorld, currentWorld } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { LinkRow } from "../controls/LinkRow";
import { Secret } from "../controls/Secret";
import { Segments } from "../controls/Segments";
import { openSheet, Sheet } from "../controls/Sheet";
import { PATHS, RegionEditor, SIZES } from "./RegionEditor";

function NewRegionSheet(): JSX.Element {
  const world = currentWorld();
  const [wish, setWish] = useState<Omit<RegionWish, "link">>(() => ({
    id: newId(),
    name: "",
    size: "medium",
    country: COUNTRIES[0] ?? null,
  }));
  const [beside, setBeside] = useState(world.parties[world.campaign.party]?.position.region ?? null);
  const [path, setPath] = useState<Path>("none");
  const change = (changes: Partial<RegionWish>): void => setWish({ ...wish, ...changes });
  const add = (): void => {
    const link = beside ? { to: beside, path } : null;
    if (changeWorld("the new region", (draft) => addRegion(draft, { ...wish, link }))) go("regions", wish.id);
  };
  const countries = [
    ...COUNTRIES.map((value) => ({ value, label: value.name })),
    { value: null, label: "I’ll write it" },
  ];
  const neighbours = [
    ...regionsOf(world).map(({ id, name }) => ({ value: id, label: name })),
    { value: null, label: "Nowhere yet" },
  ];
  return (
    <Sheet title="New region">
      <Form action={wish.country ? "Generate the region" : "Add the region"} onSubmit={add}>
        <Segments
          label="Country"
          options={countries}
          value={wish.country}
          onChange={(country) => change({ country })}
        />
        <Segments label="Size" options={SIZES} value={wish.size} onChange={(size) => change({ size })} />
        <Segments label="Next to" options={neighbours} value={beside} onChange={setBeside} />
        {beside && <Segments label="Joined by" options={PATHS} value={path} onChange={setPath} />}
        <Field
          label="Name"
          placeholder="Leave blank to have one made up"
          value={wish.name}
          onInput={(name) => change({ name })}
        />
      </Form>
    </Sheet>
  );
}

export function RegionsScreen(): JSX.Element {
  const world = currentWorld();
  const { subject } = route.value;
  if (Object.hasOwn(world.regions, subject)) return <RegionEditor id={subject} />;
  const dock = (
    <button type="button" class="button strong" onClick={() => openSheet(() => <NewRegionSheet />)}>
      New region
    </button>
  );
  return (
    <Screen title="Regions" back={linkTo("map")} dock={dock}>
      <Secret>
        <div class="panel rows">
          {regionsOf(world).map((region) => (
            <LinkRow
              key={region.id}
              label={region.name}
              detail={`${capitalised(region.size)}; ${counted(neighboursOf(world, region).length, "neighbour")}`}
              href={linkTo("regions", region.id)}
            />
          ))}
        </div>
      </Secret>
    </Screen>
  );
}
