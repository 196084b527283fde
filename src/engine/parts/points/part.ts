import type { DaySpent } from "../../day/ending";
import type { Leg } from "../../day/leg";
import { choose, type Procedure } from "../../day/prompt";
import { landOf, regionIdAt } from "../../hex/land";
import { hasAny } from "../../hex/ways";
import type { Gauge, Part } from "../../systems/system";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { rollPoint, visit } from "./points";
import { hasFound, pointsOf } from "./regions";
import { POINTS_ON_HEXES } from "./rules";
import type { Region } from "./schema";

function regionWithPoints(world: World): Region | undefined {
  const { hex } = partyOf(world).position;
  const region = hex ? world.regions[regionIdAt(world, hex) ?? ""] : undefined;
  return region?.hasPoints ? region : undefined;
}

function* comeUponPoints(leg: Leg, { hasRested }: DaySpent): Procedure {
  const region = regionWithPoints(leg.world);
  const { hex } = leg.party.position;
  if (!region || !hex || leg.isStayDay) return;
  const ways = landOf(leg.world).ways(hex);
  const isOffPath = !hasRested && !hasAny(ways, "road") && !hasAny(ways, "track");
  const rolls = yield* choose({
    id: "points",
    step: "point",
    label: `Points in ${region.name}`,
    question: "How many points do they come upon?",
    options: [
      { value: "0", label: "None" },
      { value: "1", label: "One" },
      { value: "2", label: "Two, exploring" },
    ],
    suggested: isOffPath ? `${leg.figures(POINTS_ON_HEXES).aDay}` : "0",
    weight: "setting",
    rule: POINTS_ON_HEXES.id,
    secret: true,
  });
  for (let turn = 1; turn <= Number(rolls); turn++) {
    const find = yield* rollPoint(leg, region, `point${turn}`, "Point");
    yield* visit(
      leg,
      region,
      find,
      `point${turn}`,
      turn === 1 ? "One place stands out from the day." : "There is another.",
    );
  }
}

function pointsGauge(world: World): Gauge[] {
  const region = regionWithPoints(world);
  if (!region) return [];
  const points = pointsOf(region);
  const found = points.filter((point) => hasFound(partyOf(world), point));
  return [
    {
      id: "points",
      text: `${region.name}: ${found.length} of ${points.length} points`,
      meaning: `The points of this region that the party has found. ${found.map(({ name }) => name).join(", ")}`,
      rule: POINTS_ON_HEXES.id,
      secret: true,
    },
  ];
}

export const pointsPart: Part = {
  traits: [],
  reference: async () => (await import("./reference")).POINTS_ON_HEXES_REFERENCE,
  beforeDusk: comeUponPoints,
  gauges: pointsGauge,
};
