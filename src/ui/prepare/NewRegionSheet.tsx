import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addRegion, COUNTRIES, type RegionWish } from "../../content/expedition/regions";
import { within } from "../../engine/hex/hex";
import { landOf, setRegionAt } from "../../engine/hex/land";
import type { Hex } from "../../engine/hex/schema";
import { type Look, lookOf, parseGround } from "../../engine/hex/terrain";
import { regionsOf } from "../../engine/parts/points/regions";
import type { Path, RegionSize } from "../../engine/parts/points/schema";
import type { World } from "../../engine/world/schema";
import { newId } from "../../store/database";
import { go } from "../app/route";
import { changeWorld, currentPlay, currentWorld } from "../app/session";
import { Field } from "../controls/Field";
import { Form } from "../controls/Form";
import { Segments } from "../controls/Segments";
import { Sheet } from "../controls/Sheet";
import { PATHS, SIZES } from "./regionChoices";

/** How many hexes out from its middle a new region reaches. */
const REACH: Record<RegionSize, number> = { small: 1, medium: 2, large: 3 };

/** Highlands is the only country that isn't hot or wet, so it stands for all the rest, and for the whole taiga. */
function countryAt(world: World, hex: Hex): RegionWish["country"] {
  const names: Partial<Record<Look, string>> =
    world.campaign.system === "taiga" ? {} : { jungle: "Jungle", desert: "Drylands", marsh: "Marsh", swamp: "Marsh" };
  const wanted = names[lookOf(parseGround(landOf(world).ground(hex)))] ?? "Highlands";
  return COUNTRIES.find(({ name }) => name === wanted) ?? null;
}

export function NewRegionSheet({ around: tapped }: { around?: Hex }): JSX.Element {
  const world = currentWorld();
  const isOnHexes = currentPlay().rulebook.system.ground === "hexes";
  const around = tapped ?? (isOnHexes ? currentPlay().now.leg.party.position.hex : null);
  const [wish, setWish] = useState<Omit<RegionWish, "link">>(() => ({
    id: newId(),
    name: "",
    size: "medium",
    country: around ? countryAt(world, around) : (COUNTRIES[0] ?? null),
  }));
  const [beside, setBeside] = useState(world.parties[world.campaign.party]?.position.region ?? null);
  const [path, setPath] = useState<Path>("none");
  const change = (changes: Partial<RegionWish>): void => setWish({ ...wish, ...changes });
  const add = (): void => {
    const link = beside ? { to: beside, path } : null;
    const place = (draft: World): void => {
      addRegion(draft, { ...wish, link });
      for (const hex of around ? within(around, REACH[wish.size]) : []) setRegionAt(draft, hex, wish.id);
    };
    if (changeWorld("the new region", place)) go("regions", wish.id);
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
        {!isOnHexes && <Segments label="Next to" options={neighbours} value={beside} onChange={setBeside} />}
        {!isOnHexes && beside && <Segments label="Joined by" options={PATHS} value={path} onChange={setPath} />}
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
