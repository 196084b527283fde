import type { ComponentType } from "preact";
import { mapFormatOf } from "../../formats/maps/read";
import { isRuled } from "../../formats/tables/markdown";
import { BackupPreview } from "./BackupPreview";
import { MapPreview, NotePreview } from "./MapPreview";
import { PackPreview } from "./PackPreview";
import { TablesPreview } from "./TablesPreview";
import type { Source } from "./useReading";

export interface Format {
  label: string;
  /** "perhaps" lets the referee read the text as a later format instead. */
  fits(text: string): boolean | "perhaps";
  /** Reads the source, shows it, and has the Import button. */
  Preview: ComponentType<{ source: Source }>;
}

export function isBackup(text: string): boolean {
  return /"is"\s*:\s*"Daymarch backup"/.test(text);
}

function fitsMap(text: string): boolean | "perhaps" {
  const format = mapFormatOf(text);
  return format?.mayBeTables ? "perhaps" : format !== undefined;
}

function fitsNote(text: string): false | "perhaps" {
  return (
    text.includes("```text-mapper") && text.split("\n", 5000).some(isRuled) && fitsMap(text) !== false && "perhaps"
  );
}

/** In the order that they are tried. */
const FORMATS: Format[] = [
  { label: "A backup", fits: isBackup, Preview: BackupPreview },
  { label: "A pack", fits: (text) => /"is"\s*:\s*"Daymarch pack"/.test(text), Preview: PackPreview },
  { label: "Map and tables", fits: fitsNote, Preview: NotePreview },
  { label: "A map", fits: fitsMap, Preview: MapPreview },
  { label: "Tables", fits: () => true, Preview: TablesPreview },
];

/** The ways in which a text can be read, the likeliest first. */
export function formatsOf(text: string): Format[] {
  const found: Format[] = [];
  for (const format of FORMATS) {
    const fit = format.fits(text);
    if (fit) found.push(format);
    if (fit === true) break;
  }
  return found;
}
