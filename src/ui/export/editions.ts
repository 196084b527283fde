import type { Edition } from "../../formats/out/journal";

/** The players' comes first, so that a file passed on in haste gives nothing away. */
export const EDITIONS: { value: Edition; label: string }[] = [
  { value: "players", label: "Players’" },
  { value: "referee", label: "Referee’s" },
];
