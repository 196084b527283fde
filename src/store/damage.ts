import { type Entry, entry } from "../engine/day/schema";
import { isSameHex } from "../engine/hex/hex";
import { unrollable } from "../engine/tables/check";
import type { Table } from "../engine/tables/schema";
import { type Campaign, world as schema } from "../engine/world/schema";
import { quickCheck } from "./quickCheck";
import type { Row } from "./rows";

// Finds the records that play can't use, in storage or in a backup.

const FITS_KIND: Map<string, (value: unknown) => boolean> = new Map(
  Object.entries(schema.entries).map(([kind, shape]) => [kind, quickCheck("value" in shape ? shape.value : shape)]),
);

export const isEntry = quickCheck(entry) as (value: unknown) => value is Entry;

export function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value);
}

export function isSound({ kind, id, value }: Row): boolean {
  if (!FITS_KIND.get(kind)?.(value)) return false;
  if (kind === "campaign") return !hasOneMark(value as Campaign);
  if ((fieldsOf(value).id ?? id) !== id) return false;
  return kind !== "tables" || unrollable(value as Table).length === 0;
}

/** Two marks in one place can't line a picture up. */
export function hasOneMark({ picture }: Campaign): boolean {
  const [mark, other] = picture?.marks ?? [];
  return Boolean(mark && other && (isSameHex(mark.hex, other.hex) || (mark.x === other.x && mark.y === other.y)));
}
