import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Chart, ChartedPoint, ChartedRegion } from "../../../engine/parts/points/chart";
import type { Standing } from "../../../engine/systems/system";
import type { Spot } from "../hexes/layout";
import { around, outline, POINT_MARKS, RADII } from "./shapes";
import { tintOf } from "./tints";

const MARGIN: number = 22;
/** Pixels to a map unit, below which names stop fitting, and the map scrolls instead. */
const LEAST_SCALE: number = 2.9;

export function PointMark({ kind, isFound, at }: Pick<ChartedPoint, "kind" | "isFound"> & { at?: Spot }): JSX.Element {
  const mark = (
    <path
      class={`point${isFound ? " found" : ""}`}
      d={POINT_MARKS[kind]}
      transform={at && `translate(${at.x} ${at.y})`}
    />
  );
  return at ? (
    mark
  ) : (
    <svg width="18" height="18" viewBox="-2.5 -2.5 5 5" aria-hidden="true">
      {mark}
    </svg>
  );
}

/** Shallow points arc over the name, and deep ones under it. */
function Points({ region }: { region: ChartedRegion }): JSX.Element {
  const reach = RADII[region.size] * 0.76;
  const arc = (points: ChartedPoint[], middle: number, gap: number): JSX.Element[] =>
    points.map((point, place) => {
      const turn = ((place - (points.length - 1) / 2) * gap) / (2 * Math.PI * reach);
      return <PointMark key={place} {...point} at={around(region, reach, middle + (middle === 0 ? turn : -turn))} />;
    });
  const isShallow = ({ kind }: ChartedPoint): boolean => kind === "shallow";
  return (
    <>
      {arc(region.points.filter(isShallow), 0, region.points.length > 16 ? 2.4 : 2.9)}
      {arc(
        region.points.filter((point) => !isShallow(point)),
        0.5,
        4.3,
      )}
    </>
  );
}

interface Props {
  chart: Chart;
  underWay?: Standing["underWay"];
  /** For the referee alone. */
  others?: { region: string | null; label: string }[];
  onPress?(regionId: string): void;
}

/** Real buttons over a drawn board, so that it works by touch, keyboard and screen reader alike. */
export function RegionMap({ chart, underWay, others = [], onPress }: Props): JSX.Element {
  const pin = useRef<HTMLSpanElement>(null);
  useEffect(() => pin.current?.scrollIntoView({ block: "nearest", inline: "center" }), []);
  const regionAt = (id: string | null | undefined): ChartedRegion | undefined =>
    chart.regions.find((region) => region.id === id);
  const xs = chart.regions.map(({ x }) => x);
  const ys = chart.regions.map(({ y }) => y);
  const width = Math.max(64, Math.max(...xs) - Math.min(...xs) + 2 * MARGIN);
  const height = Math.max(...ys) - Math.min(...ys) + 2 * MARGIN;
  const left = (Math.max(...xs) + Math.min(...xs) - width) / 2;
  const top = Math.min(...ys) - MARGIN;
  const placed = ({ x, y }: Spot) => ({
    left: `${((x - left) / width) * 100}%`,
    top: `${((y - top) / height) * 100}%`,
  });

  const here = regionAt(chart.partyIn);
  const goal = regionAt(underWay?.toward);
  let party: Spot | undefined = here && around(here, RADII[here.size] * 1.12, 0.15);
  if (here && goal && underWay) {
    const gap = Math.hypot(goal.x - here.x, goal.y - here.y);
    const [start, end] = [RADII[here.size] * 0.8, gap - RADII[goal.size]];
    const share = (start + (end - start) * underWay.share) / gap;
    party = { x: here.x + (goal.x - here.x) * share, y: here.y + (goal.y - here.y) * share };
  }

  if (chart.regions.length === 0) return <p class="hint">There is nothing on the map yet.</p>;
  return (
    <div class="chart-frame">
      <div class="chart" style={{ minWidth: `${width * LEAST_SCALE}px`, "--shape": width / height }}>
        <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
          {chart.regions.map((region) => (
            <path key={region.id} class="contour" d={outline(region, 2.4)} />
          ))}
          {chart.links.map(({ ends, path }) => {
            const [a, b] = ends.map(regionAt);
            const line = a && b && `M${a.x} ${a.y}L${b.x} ${b.y}`;
            return (
              <g key={ends.join()} class={`way ${path}`}>
                <path d={line} />
                {path === "road" && <path class="crown" d={line} />}
              </g>
            );
          })}
          {chart.regions.map((region) => (
            <g key={region.id} class={`land tint-${tintOf(region.name)}${region.isVisited ? "" : " unvisited"}`}>
              <path class="shore" d={outline(region, 0)} />
              <Points region={region} />
            </g>
          ))}
        </svg>
        {chart.regions.map((region) => {
          const found = region.points.filter((point) => point.isFound).length;
          const state = region.isExplored ? "explored" : region.isVisited ? `${found} found` : "unvisited";
          const words = (
            <>
              <strong>{region.name}</strong> <small>{state}</small>
              {region === here && <span class="spoken">, the party is here</span>}
            </>
          );
          return onPress ? (
            <button
              key={region.id}
              type="button"
              class="region-name"
              style={placed(region)}
              onClick={() => onPress(region.id)}
            >
              {words}
            </button>
          ) : (
            <p key={region.id} class="region-name" style={placed(region)}>
              {words}
            </p>
          );
        })}
        {others.map(({ region: id, label }, count) => {
          const region = regionAt(id);
          return (
            region && (
              <span
                key={label}
                class="party-pin other"
                style={placed(around(region, RADII[region.size] * 1.05, 0.55 + count * 0.1))}
              >
                {label}
                <span class="spoken"> is in {region.name}</span>
              </span>
            )
          );
        })}
        {party && (
          <span ref={pin} class="party-pin" style={placed(party)} aria-hidden="true">
            {others.length > 0 ? "This party" : "Party"}
          </span>
        )}
      </div>
    </div>
  );
}
