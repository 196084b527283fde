import type { Collection } from "dexie";
import type { Picture } from "../engine/hex/schema";
import type { Campaign } from "../engine/world/schema";
import { type Database, historyOf, newId, under } from "./database";

/** The last picture read or stored, so that a backup can hold it when storage fails. */
let inMemory: { id: string; bytes: ArrayBuffer } | undefined;

export function picturesOf(db: Database, campaign: string): Collection<unknown, [string, string]> {
  return db.pictures.where(":id").between(...under(campaign));
}

export async function readPicture(db: Database, campaign: string, picture?: Picture): Promise<ArrayBuffer | undefined> {
  if (typeof picture?.id !== "string") return undefined;
  try {
    const stored = await db.pictures.get([campaign, picture.id]);
    inMemory = stored ?? inMemory;
    return stored?.bytes;
  } catch (error) {
    return recallPicture(picture, error);
  }
}

/** The picture without asking storage, or else `error`. */
export function recallPicture(picture: Picture, error: unknown): ArrayBuffer {
  if (inMemory?.id !== picture.id) throw error;
  return inMemory.bytes;
}

/** Gives the new picture's id. Older ones are dropped once neither the campaign nor its undo history names them. */
export function storePicture(db: Database, campaign: string, bytes: ArrayBuffer): Promise<string> {
  return db.transaction("rw", [db.pictures, db.rows, db.history], async () => {
    const versions = [(await db.rows.get([campaign, "campaign", ""]))?.value];
    await historyOf(db, campaign).each(({ rows }) => {
      for (const { kind, before, after } of rows) if (kind === "campaign") versions.push(before, after);
    });
    const named = new Set(versions.map((version) => (version as Campaign | undefined)?.picture?.id));
    const stored = await picturesOf(db, campaign).primaryKeys();
    await db.pictures.bulkDelete(stored.filter(([, id]) => !named.has(id)));
    const id = newId();
    await db.pictures.add({ campaign, id, bytes });
    inMemory = { id, bytes };
    return id;
  });
}
