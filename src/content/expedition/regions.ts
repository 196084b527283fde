import { type Luck, luckOf, oneOf, shuffled } from "../../engine/dice/luck";
import { pointCounts, setLink, spotNear } from "../../engine/parts/points/atlas";
import { regionsOf } from "../../engine/parts/points/regions";
import type { Path, RegionSize } from "../../engine/parts/points/schema";
import { evenTable, tableCalled } from "../../engine/tables/table";
import type { World } from "../../engine/world/schema";
import { COUNTRIES } from "./countries";
import type { CountryText, PointText, RegionText } from "./writing";

export { COUNTRIES };

export interface RegionWish {
  id: string;
  size: RegionSize;
  /** Left blank, one is made up. */
  name: string;
  /** Null for a region that the referee will write. */
  country: CountryText | null;
  link: { to: string; path: Path } | null;
}

const ENCOUNTERS_A_TABLE: number = 8;

/** Puts a written region and its encounter table into a draft of the world. */
export function placeRegion(world: World, text: RegionText, spot: { x: number; y: number }): void {
  const { id, name, size, aloud, scenery } = text;
  const rows = text.encounters.map(({ what, ...details }) => ({ text: what, ...details }));
  let tableName = `${name} encounters`;
  for (let copy = 2; tableCalled(Object.values(world.tables), tableName); copy++)
    tableName = `${name} encounters ${copy}`;
  const table = evenTable(`${id}.encounters`, tableName, rows);
  const numbered = (kind: "shallow" | "deep") =>
    text[kind].map((point, index) => ({ id: `${id}.${kind}${index + 1}`, ...point }));
  world.tables[table.id] = table;
  world.regions[id] = {
    id,
    name,
    size,
    aloud,
    scenery,
    shallow: numbered("shallow"),
    deep: numbered("deep"),
    encounterTable: table.id,
    ...spot,
  };
}

export function addRegion(world: World, wish: RegionWish): void {
  const text = wish.country
    ? generated(world, wish, wish.country, luckOf(world.campaign.seed, wish.id))
    : blank(world, wish);
  const beside = world.regions[wish.link?.to ?? ""] ?? regionsOf(world)[0];
  placeRegion(world, text, spotNear(world, beside));
  if (wish.link) setLink(world, wish.id, wish.link.to, wish.link.path);
}

function generated(world: World, { id, size, name }: RegionWish, country: CountryText, luck: Luck): RegionText {
  const regions = Object.values(world.regions);
  const taken = new Set(
    regions.flatMap((region) => [region, ...region.shallow, ...region.deep].map((each) => each.name)),
  );
  // What the campaign has not used yet is dealt first.
  const dealt = <Text extends { name: string }>(texts: Text[], count: number): Text[] =>
    shuffled(texts, luck)
      .sort((a, b) => Number(taken.has(a.name)) - Number(taken.has(b.name)))
      .slice(0, count);
  const names = country.nameStarts.map((start) => ({ name: `${start} ${oneOf(country.nameEnds, luck)}` }));
  const counts = pointCounts(world, size);
  const sacredSites = dealt(country.sacredSites, luck(6) <= { small: 1, medium: 3, large: 6 }[size] ? 1 : 0);
  const [aloud = "", ...scenery] = shuffled(country.scenery, luck);
  return {
    id,
    size,
    name: name.trim() || (dealt(names, 1)[0]?.name ?? country.name),
    aloud,
    scenery,
    shallow: dealt(country.shallow, counts.shallow),
    deep: [...dealt(country.deep, counts.deep - sacredSites.length), ...sacredSites],
    encounters: shuffled(country.encounters, luck).slice(0, ENCOUNTERS_A_TABLE),
  };
}

function blank(world: World, { id, size, name }: RegionWish): RegionText {
  const counts = pointCounts(world, size);
  const points = (count: number, kind: string): PointText[] =>
    Array.from({ length: count }, (_, index) => ({ name: `${kind} point ${index + 1}`, aloud: "", secret: "" }));
  return {
    id,
    size,
    name: name.trim() || `Region ${Object.keys(world.regions).length + 1}`,
    aloud: "",
    scenery: [],
    shallow: points(counts.shallow, "Shallow"),
    deep: points(counts.deep, "Deep"),
    encounters: [
      { what: "Travellers", count: "2d6", aloud: "", secret: "" },
      { what: "Hunters", count: "d6+1", aloud: "", secret: "" },
      { what: "Wild beasts", count: "2d4", aloud: "", secret: "" },
      { what: "A monster", count: "1", aloud: "", secret: "" },
    ],
  };
}
