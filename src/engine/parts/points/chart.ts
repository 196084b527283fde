import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { hasFound, isExplored, isSacred, regionsOf } from "./regions";
import type { Link, Point, Region } from "./schema";

export interface ChartedPoint {
  name: string;
  kind: "shallow" | "deep" | "sacred";
  isFound: boolean;
}

export interface ChartedRegion extends Pick<Region, "id" | "name" | "size" | "x" | "y"> {
  isVisited: boolean;
  isExplored: boolean;
  points: ChartedPoint[];
}

/** All that a map of regions draws. */
export interface Chart {
  regions: ChartedRegion[];
  links: Pick<Link, "ends" | "path">[];
  partyIn: string | null;
}

function kindOf(region: Region, point: Point): ChartedPoint["kind"] {
  if (isSacred(point)) return "sacred";
  return region.deep.includes(point) ? "deep" : "shallow";
}

export function refereesChart(world: World): Chart {
  const party = partyOf(world);
  return {
    regions: regionsOf(world).map((region) => ({
      ...region,
      isVisited: party.knows.regions[region.id] !== undefined,
      isExplored: isExplored(party, region),
      points: [...region.shallow, ...region.deep].map((point) => ({
        name: point.name,
        kind: kindOf(region, point),
        isFound: hasFound(party, point),
      })),
    })),
    links: Object.values(world.links),
    partyIn: party.position.region,
  };
}

/** Built up from what the party has seen, so that a secret added to regions later cannot slip into it. */
export function playersChart(world: World): Chart {
  const party = partyOf(world);
  const isVisited = (id: string): boolean => party.knows.regions[id] !== undefined;
  // A trail or road out of a region that they have been in is common knowledge, and so is where it leads.
  const paths = Object.values(world.links).filter(({ ends, path }) => path !== "none" && ends.some(isVisited));
  return {
    regions: regionsOf(world)
      .filter(({ id }) => isVisited(id) || paths.some(({ ends }) => ends.includes(id)))
      .map(({ id, name, size, x, y, shallow, deep }) => ({
        id,
        name,
        size,
        x,
        y,
        isVisited: isVisited(id),
        isExplored: false,
        points: [...shallow, ...deep]
          .filter((point) => hasFound(party, point))
          .map((point): ChartedPoint => ({ name: point.name, kind: "shallow", isFound: true }))
          .sort((a, b) => a.name.localeCompare(b.name)),
      })),
    links: paths.map(({ ends, path }) => ({ ends, path })),
    partyIn: party.believed.region,
  };
}
