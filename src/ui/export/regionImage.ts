import { luckOf } from "../../engine/dice/luck";
import type { Chart, ChartedPoint, ChartedRegion } from "../../engine/parts/points/chart";
import { inksFor } from "../map/hexes/inks";
import { fill, stroke } from "../map/hexes/page";
import { around, outline, POINT_MARKS, RADII } from "../map/regions/shapes";
import { type Caption, lineSample, type Pen, plateOf, type Sample } from "./plate";

const TINTS: string[] = ["#cfdcae", "#e6d7a6", "#bcd6c4", "#e3c9ab", "#c9d0d9"];
/** Pixels to a map unit. */
const SCALE: number = 9;
const WAYS = { road: [7, []], trail: [3, [9, 8]], none: [2, [0.1, 7]] } as const;

function drawMark(pen: Pen, { kind, isFound }: Omit<ChartedPoint, "name">, x: number, y: number, size: number): void {
  const { ink, paper, truth } = inksFor();
  const mark = new Path2D();
  mark.addPath(new Path2D(POINT_MARKS[kind]), { a: size, d: size, e: x, f: y });
  pen.strokeStyle = kind === "sacred" ? truth : ink;
  pen.fillStyle = isFound ? pen.strokeStyle : paper;
  pen.lineWidth = 1;
  pen.fill(mark);
  pen.stroke(mark);
}

function drawRegion(pen: Pen, region: ChartedRegion): void {
  const inks = inksFor();
  const [x, y, radius] = [region.x * SCALE, region.y * SCALE, RADII[region.size] * SCALE];
  const shore = shoreOf(region, 0);
  pen.fillStyle = inks.paper;
  pen.fill(shore);
  pen.fillStyle = `${TINTS[luckOf(region.id, "tint")(TINTS.length) - 1]}${region.isVisited ? "" : "80"}`;
  pen.strokeStyle = inks.ink;
  pen.lineWidth = 2;
  pen.setLineDash(region.isVisited ? [] : [9, 7]);
  pen.fill(shore);
  pen.stroke(shore);
  pen.setLineDash([]);
  const line = Math.min(16, (1.6 * radius) / (region.points.length + 2));
  const top = y - (region.points.length * line) / 2;
  pen.fillStyle = inks.ink;
  pen.textAlign = "center";
  pen.font = "700 18px Literata, serif";
  pen.fillText(region.name, x, top, radius * 1.2);
  pen.textAlign = "left";
  pen.font = `${line * 0.8}px sans-serif`;
  const wide = Math.min(radius * 1.1, Math.max(...region.points.map(({ name }) => pen.measureText(name).width)));
  for (const [place, point] of region.points.entries()) {
    const down = top + (place + 1.2) * line;
    drawMark(pen, point, x - wide / 2 - 3, down, line / 5);
    pen.fillStyle = inks.ink;
    pen.fillText(point.name, x - wide / 2 + 8, down, wide);
  }
}

function shoreOf(region: ChartedRegion, swell: number): Path2D {
  const shore = new Path2D();
  shore.addPath(new Path2D(outline(region, swell)), { a: SCALE, d: SCALE });
  return shore;
}

function drawChart(pen: Pen, { regions, links, partyIn }: Chart): void {
  const inks = inksFor();
  pen.textBaseline = "middle";
  pen.fillStyle = "#c9bb9333";
  for (const swell of [5, 2.4]) for (const region of regions) pen.fill(shoreOf(region, swell));
  for (const { ends, path } of links) {
    pen.beginPath();
    for (const { id, x, y } of regions) if (ends.includes(id)) pen.lineTo(x * SCALE, y * SCALE);
    stroke(pen, inks.road, WAYS[path][0], [...WAYS[path][1]]);
    if (path === "road") stroke(pen, inks.crown, 3.5);
  }
  for (const region of regions) drawRegion(pen, region);
  const here = regions.find(({ id }) => id === partyIn);
  if (!here) return;
  const { x, y } = around(here, RADII[here.size] * 1.05, 0.09);
  pen.beginPath();
  pen.roundRect(x * SCALE - 32, y * SCALE - 14, 64, 28, 14);
  stroke(pen, inks.paper, 4);
  fill(pen, inks.truth);
  pen.font = "700 16px sans-serif";
  pen.textAlign = "center";
  pen.fillStyle = inks.paper;
  pen.fillText("Party", x * SCALE, y * SCALE + 1);
}

/** The players' chart knows no deep or sacred point, so neither its marks nor its legend has one. */
export function regionMapImage(chart: Chart, caption: Caption): Promise<Blob> {
  const inks = inksFor();
  const points = chart.regions.flatMap((region) => region.points);
  const marks = [
    ["Point", { kind: "shallow", isFound: true }, points.length > 0],
    ["Deep point", { kind: "deep", isFound: true }, points.some(({ kind }) => kind === "deep")],
    ["Sacred point", { kind: "sacred", isFound: true }, points.some(({ kind }) => kind === "sacred")],
    ["Not yet found", { kind: "shallow", isFound: false }, points.some(({ isFound }) => !isFound)],
  ] as const;
  const ways = (
    [
      ["Road", "road"],
      ["Trail", "trail"],
      ["No trail", "none"],
    ] as const
  ).filter(([, way]) => chart.links.some(({ path }) => path === way));
  return plateOf({
    ...caption,
    spots: chart.regions,
    margin: 26,
    largest: SCALE,
    legend: [
      ...marks
        .filter(([, , isShown]) => isShown)
        .map(([label, mark]): Sample => [label, (pen) => drawMark(pen, mark, 0, 0, 4)]),
      ...ways.map(([label, way]) =>
        lineSample(label, inks.road, WAYS[way][0], [...WAYS[way][1]], way === "road" ? inks.crown : undefined),
      ),
      ...(chart.regions.some(({ isVisited }) => !isVisited) ? [lineSample("Unvisited", inks.ink, 2, [5, 5])] : []),
    ],
    draw(pen, { x, y, scale }, width, height) {
      pen.transform(scale / SCALE, 0, 0, scale / SCALE, width / 2 - x * scale, height / 2 - y * scale);
      drawChart(pen, chart);
    },
  });
}
