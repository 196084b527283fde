import { type Luck, oneOf, shuffled } from "../dice/luck";
import { USUAL_GRID } from "../hex/defaults";
import { makeHexNumber } from "../hex/grid";
import { distance } from "../hex/hex";
import type { Hex, Key, Site } from "../hex/schema";
import { isMountainous, isWooded, type Terrain } from "../hex/terrain";
import type { ClimateName } from "./climates";

export type Haunt = "open" | "woods" | "jungle" | "hills" | "mountains" | "marsh" | "desert" | "snow";

export interface SiteWords {
  /** Each has "*" where the made-up name goes. */
  names: string[];
  /** A read-aloud line is a sight and then a detail. */
  sights: string[];
  details: string[];
  /** `{lair}`, `{ruin}` and `{village}` become the nearest such place. */
  secrets: string[];
}

export interface LandWords {
  /** A name is a head and a tail, with a middle once the short names run low. */
  tongues: Record<ClimateName, Record<"heads" | "middles" | "tails", string[]>>;
  sites: Record<Site, SiteWords>;
  dwellers(haunt: Haunt, climate: ClimateName): NonNullable<Key["dweller"]>[];
}

function hauntOf(ground: Terrain): Haunt {
  const { relief, cover, wetness } = ground;
  if (wetness === "marsh") return "marsh";
  if (cover === "snow" || cover === "deep snow") return "snow";
  if (isMountainous(ground)) return "mountains";
  if (cover === "jungle" || cover === "desert") return cover;
  return isWooded(ground) ? "woods" : relief === "flat" ? "open" : "hills";
}

/** Deals from each list as from a pack of cards, so that nothing comes twice before all have come once. */
function dealer(luck: Luck): (pack: string[]) => string {
  const left = new Map<string[], string[]>();
  return (pack) => {
    if (!left.get(pack)?.length) left.set(pack, shuffled(pack, luck));
    return left.get(pack)?.pop() ?? "";
  };
}

export function writeKeys(
  places: { hex: Hex; site: Site; ground: Terrain }[],
  climate: ClimateName,
  words: LandWords,
  luck: Luck,
): { hex: Hex; key: Key }[] {
  const deal = dealer(luck);
  const { heads, middles, tails } = words.tongues[climate];
  const taken = new Set<string>();
  const nameFor = (site: Site): string => {
    for (let tries = 0; ; tries++) {
      let stem = oneOf(heads, luck);
      for (let more = tries - 1; more > 0; more -= 12) stem += oneOf(middles, luck);
      stem = (stem + oneOf(tails, luck)).replace(/(.)\1\1/, "$1$1");
      if (taken.has(stem)) continue;
      taken.add(stem);
      return deal(words.sites[site].names).replace("*", stem);
    }
  };
  const named = places.map((place) => ({ ...place, name: nameFor(place.site) }));
  const bySite = new Map(Object.keys(words.sites).map((kind) => [kind, named.filter(({ site }) => site === kind)]));
  const nearest = (from: Hex, site: string): string => {
    let [best, least] = [named[0], Infinity];
    for (const other of bySite.get(site) ?? []) {
      const apart = distance(from, other.hex);
      if (apart === 0 || apart >= least) continue;
      best = other;
      least = apart;
    }
    return best ? `${best.name} (${makeHexNumber(USUAL_GRID, best.hex)})` : "";
  };
  return named.map(({ hex, site, name, ground }) => {
    const { sights, details, secrets } = words.sites[site];
    const secret = deal(secrets).replace(/\{(\w+)\}/, (_, wanted: string) => nearest(hex, wanted));
    const key: Key = { name, site, aloud: `${deal(sights)} ${deal(details)}`, secret };
    if (site === "lair") key.dweller = oneOf(words.dwellers(hauntOf(ground), climate), luck);
    if (site === "castle" && luck(3) === 1) key.isFriendly = true;
    return { hex, key };
  });
}
