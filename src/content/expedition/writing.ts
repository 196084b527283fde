/** The shapes that Expedition's shipped text is written in. `{2d6}` in a secret is rolled in play. */

export interface PointText {
  name: string;
  /** Read to the players: only what they can see, hear and smell. */
  aloud: string;
  /** For the referee: what is really going on, and what the players can do about it. */
  secret: string;
}

/** A sacred site has a part above ground, told in `aloud` and `secret`, and a part below. */
interface SacredSiteText extends PointText {
  below: string;
}

interface EncounterText {
  /** What they meet, as a heading: "Howler monkeys". */
  what: string;
  /** Dice for how many, or "1". */
  count: string;
  aloud: string;
  secret: string;
}

/** A kind of country, from which regions are generated. */
export interface CountryText {
  name: string;
  /** A region's name is one of each: "Orchid" and "Basin". */
  nameStarts: string[];
  nameEnds: string[];
  /** Things noticed on the march, one sentence each. */
  scenery: string[];
  shallow: PointText[];
  deep: PointText[];
  sacredSites: SacredSiteText[];
  encounters: EncounterText[];
}

export interface RegionText {
  id: string;
  name: string;
  size: "small" | "medium" | "large";
  /** Read on first entering the region. */
  aloud: string;
  scenery: string[];
  shallow: PointText[];
  /** In the order met. Only the last may be a sacred site. */
  deep: (PointText | SacredSiteText)[];
  /** Six, eight, ten or twelve, each as likely as the next. */
  encounters: EncounterText[];
}
