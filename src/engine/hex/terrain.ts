import { capitalised } from "../words/words";
import { workedOutOnce } from "../workedOutOnce";

// Stored terrain codes are places in these lists, so their order is part of the format.
export const RELIEFS = ["flat", "low hills", "rough", "hills", "mountains", "peaks", "impassable"] as const;
export const COVERS = ["open", "scrub", "woods", "forest", "jungle", "desert", "snow", "deep snow"] as const;
export const WETNESSES = ["dry", "marsh", "water"] as const;
export const POPULATIONS = ["wilderness", "sparse", "dense"] as const;

/** The one model of the land. Each system reads it into its own categories. */
export interface Terrain {
  relief: (typeof RELIEFS)[number];
  cover: (typeof COVERS)[number];
  wetness: (typeof WETNESSES)[number];
  population: (typeof POPULATIONS)[number];
}

export const PLAINS: Terrain = { relief: "flat", cover: "open", wetness: "dry", population: "wilderness" };

/** The kinds of ground that take one tap. */
export const COMMON_GROUND = {
  plains: {},
  scrub: { cover: "scrub" },
  woods: { cover: "woods" },
  forest: { cover: "forest" },
  jungle: { cover: "jungle" },
  "low hills": { relief: "low hills" },
  hills: { relief: "hills" },
  "wooded hills": { relief: "hills", cover: "woods" },
  rough: { relief: "rough" },
  mountains: { relief: "mountains" },
  peaks: { relief: "peaks" },
  marsh: { wetness: "marsh" },
  swamp: { wetness: "marsh", cover: "woods" },
  desert: { cover: "desert" },
  water: { wetness: "water" },
  impassable: { relief: "impassable" },
} as const satisfies Record<string, Partial<Terrain>>;

export type CommonGround = keyof typeof COMMON_GROUND;

export function commonGround(name: CommonGround, population: Terrain["population"] = "wilderness"): Terrain {
  return { ...PLAINS, ...COMMON_GROUND[name], population };
}

/** Four bits a part, so that each list has room to grow. 0 is kept for a blank hex. */
export function makeGround({ relief, cover, wetness, population }: Terrain): number {
  return (
    (RELIEFS.indexOf(relief) + 1) |
    (COVERS.indexOf(cover) << 4) |
    (WETNESSES.indexOf(wetness) << 8) |
    (POPULATIONS.indexOf(population) << 12)
  );
}

export const parseGround: (code: number) => Readonly<Terrain> = workedOutOnce((code) => ({
  relief: RELIEFS[(code & 15) - 1] ?? "flat",
  cover: COVERS[(code >> 4) & 15] ?? "open",
  wetness: WETNESSES[(code >> 8) & 15] ?? "dry",
  population: POPULATIONS[code >> 12] ?? "wilderness",
}));

export function isWooded({ cover }: Terrain): boolean {
  return cover === "woods" || cover === "forest" || cover === "jungle";
}

export function isMountainous({ relief }: Terrain): boolean {
  return relief === "mountains" || relief === "peaks" || relief === "impassable";
}

export function isHilly({ relief }: Terrain): boolean {
  return relief === "hills" || relief === "low hills";
}

export type Look = CommonGround | "snow";

/** The nearest common kind, which sets a hex's colour, its symbol and the words for it. */
export function lookOf(terrain: Terrain): Look {
  const { relief, cover, wetness } = terrain;
  if (wetness === "water") return "water";
  if (isMountainous(terrain)) return relief as Look;
  if (wetness === "marsh") return isWooded(terrain) ? "swamp" : "marsh";
  if (relief !== "flat") return isHilly(terrain) && isWooded(terrain) ? "wooded hills" : relief;
  return cover === "open" ? "plains" : cover === "deep snow" ? "snow" : cover;
}

const COVERED: Record<Terrain["cover"], string> = {
  open: "",
  scrub: "scrubby ",
  woods: "wooded ",
  forest: "forested ",
  jungle: "jungle ",
  desert: "desert ",
  snow: "snowy ",
  "deep snow": "snowbound ",
};

export function terrainName(terrain: Terrain): string {
  const { relief, cover, wetness } = terrain;
  const isPlain = wetness !== "dry" || relief === "flat" || relief === "impassable";
  return capitalised(
    isPlain ? (cover === "deep snow" && wetness === "dry" ? cover : lookOf(terrain)) : COVERED[cover] + relief,
  );
}
