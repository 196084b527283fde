import type { JSX } from "preact";
import { landOf } from "../../engine/hex/land";
import type { NewMap } from "../../engine/hex/newMap";
import type { Site } from "../../engine/hex/schema";
import { counted } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";
import { MapPicture } from "./MapPicture";

export function LandPreview({ land, size }: { land: NewMap; size: number }): JSX.Element {
  const map = landOf({ land: land.land, keys: land.keys } as World);
  const keys = Object.values(land.keys).flatMap((chunk) => Object.values(chunk));
  const count = (word: string, ...sites: Site[]): string =>
    counted(keys.filter(({ site }) => site && sites.includes(site)).length, word);
  return (
    <figure class="land-preview">
      <MapPicture land={land} bounds={[1, 1, size, size]} />
      <figcaption class="hint" aria-live="polite">
        {size * land.grid.milesAHex} miles across, with {count("settlement", "city", "town", "village")},{" "}
        {count("castle", "castle")}, {count("ruin", "ruin")} and {count("lair", "lair")}. Play starts in{" "}
        {map.marker(land.start)?.name}.
      </figcaption>
    </figure>
  );
}
