import * as v from "valibot";
import { hexAt } from "../../engine/hex/grid";
import { distance } from "../../engine/hex/hex";
import { keyAt } from "../../engine/hex/land";
import type { Hex } from "../../engine/hex/schema";
import { commonGround, PLAINS } from "../../engine/hex/terrain";
import type { WayKind } from "../../engine/hex/ways";
import { Refusal } from "../../engine/refusal";
import { whole } from "../../engine/shapes";
import { quoted } from "../quoted";
import { unwrapped } from "../unwrapped";
import { BATCH, type MapReading } from "./reading";
import { limitHexes, type Survey } from "./survey";
import { siteIn } from "./words";

const words = v.nullish(v.string(), "");
const names = v.array(v.string());
const place = v.nullish(v.object({ name: words, type: words, info: words, link: words, walled: v.nullish(v.any()) }));
const number = v.union([whole, v.pipe(v.string(), v.transform(Number), whole)]);
const tile = v.object({ q: number, r: number, terrain: words, town: place, danger: place });
const paths = v.nullish(v.record(v.string(), names), {});
const realm = v.object({
  name: words,
  layout: words,
  rivers: v.nullish(v.record(v.string(), v.object({ channel: names })), {}),
  roads: paths,
  searoutes: paths,
  features: v.nullish(v.array(v.object({ name: words, hexes: names })), []),
});

export function isPerilousShores(text: string): boolean {
  return /^\s*\{/.test(unwrapped(text)) && /"q-?\d+_r-?\d+"\s*:|"origin"\s*:\s*"[^"]*perilous-shores/.test(text);
}

function checked<Schema extends v.GenericSchema>(schema: Schema, data: unknown, within: string): v.InferOutput<Schema> {
  const read = v.safeParse(schema, data, { abortEarly: true });
  if (read.success) return read.output;
  const where = quoted([within, v.getDotPath(read.issues[0])].filter(Boolean).join("."));
  throw new Refusal(`This Perilous Shores map is damaged: ${where} is missing or of the wrong kind.`);
}

export async function readPerilousShores(text: string, survey: Survey): Promise<MapReading> {
  // Counted in the text, since parsing a map over the limit would take too long.
  limitHexes(text.match(/"q"\s*:/g)?.length ?? 0);
  let data: { hexes?: unknown };
  try {
    data = JSON.parse(unwrapped(text));
  } catch {
    throw new Refusal("This Perilous Shores map has been cut short or altered, and can’t be read to its end.");
  }
  const { name, layout, rivers, roads, searoutes, features } = checked(realm, data, "");
  survey.name = name;
  const [, shifted, axis] = /^(even|odd)-([qr])$/.exec(layout) ?? [];
  Object.assign(survey.grid, { top: axis === "q" ? "flat" : "pointy", shifted: shifted ?? "even" });
  if (!axis) survey.askLayout();

  const tiles = Object.entries(Object(data.hexes));
  for (const [count, [id, given]] of tiles.entries()) {
    if (count % BATCH === 0) await survey.wishes.pause?.(count / tiles.length);
    const { q, r, terrain, town, danger } = checked(tile, given, id);
    // Its rocks stand in the sea.
    const ground = terrain === "rocks" ? commonGround("water") : terrain ? survey.terrainOf(terrain) : PLAINS;
    const hex = survey.addHex(q, r, ground);
    if (town) {
      const secret = `${town.info}${town.walled ? " Walled." : ""}`;
      survey.addKey(hex, { name: town.name, site: siteIn(town.type) ?? "town", secret });
    }
    if (danger) survey.addKey(hex, { name: danger.name, site: "ruin", secret: danger.info });
    if (town?.link || danger?.link) survey.leaveOut("Link to a town or dungeon generator");
  }

  const hexOf = (id: string = ""): Hex | undefined => {
    const [, q, r] = /^q(-?\d{1,4})_r(-?\d{1,4})$/.exec(id) ?? [];
    return q ? hexAt(survey.grid, Number(q), Number(r)) : undefined;
  };
  const join = (kind: WayKind, ends: string[]): void => {
    const [from, to] = ends.map((end) => hexOf(end));
    if (from && to && distance(from, to) === 1) survey.join(kind, from, to);
    else survey.leaveOut("A step of a road or river between hexes that don’t touch");
  };
  for (const road of Object.values(roads)) {
    survey.countPath("road");
    for (let step = 1; step < road.length; step++) join("road", road.slice(step - 1, step + 1));
  }
  for (const { channel } of Object.values(rivers)) {
    survey.countPath("river");
    for (const edge of channel) join("edgeRiver", edge.split(":"));
  }
  for (const _ of Object.keys(searoutes)) survey.leaveOut("Sea route");
  for (const feature of features) {
    const hexes = feature.hexes.flatMap((id) => hexOf(id) ?? []).filter((hex) => survey.has(hex));
    const isPlace = hexes.length === 1 && keyAt(survey.world, hexes[0] as Hex)?.name === feature.name;
    if (!isPlace && feature.name) for (const hex of hexes) survey.addToRegion(feature.name, hex);
  }
  return survey.finish();
}
