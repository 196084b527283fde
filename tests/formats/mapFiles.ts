import { gzipSync } from "node:zlib";

// Small files of each format, and the same at any size.

const two = (number) => `${number}`.padStart(2, "0");

function each(wide, high, make) {
  return Array.from({ length: wide * high }, (_, place) =>
    make(Math.floor(place / high) + 1, (place % high) + 1, place),
  );
}

export function textMapper(wide, high) {
  const words = ["light-green grass", "green forest", "light-grey mountain", "water", "dark-grey swamp"];
  const place = (count) => (count % 20 === 0 ? ` village "Stead ${count}"` : "");
  return [
    ...each(wide, high, (x, y, count) => `${two(x)}.${two(y)} ${words[count % 5]}${place(count)}`),
    `01.01-${two(wide)}.${two(high)} road`,
    "include gnomeyland.txt",
  ].join("\n");
}

export function hexKey(wide, high) {
  const words = ["Plains", "Forest", "Hills", "Marsh"];
  const row = (x, y, count) => `${two(x)}.${two(y)},${words[count % 4]},Place ${count},"Old stones, and a well."`;
  return ["Hex,Terrain,Name,Description", ...each(wide, high, row)].join("\n");
}

export function perilousShores(wide, high, more = {}) {
  const terrains = [undefined, "water", "forest-dark", "mountain"];
  const hexes = each(wide, high, (q, r, count) => [`q${q}_r${r}`, { q, r, terrain: terrains[count % 4] }]);
  return JSON.stringify({ name: "Gull Reach", layout: "even-r", hexes: Object.fromEntries(hexes), ...more });
}

export function worldographerXml(wide, high, { orientation = "COLUMNS", numbering = "", more = "" } = {}) {
  const column = (x) =>
    `<tilerow>\n${each(1, high, (_, y) => `${[7, 3, 0][(x + y) % 3]}\t1\t0\t0\t0\tZ\n`).join("")}</tilerow>`;
  return `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" release="2025" hexOrientation="${orientation}">
<gridandnumbering ${numbering} />
<terrainmap>Classic/Water Sea\t0\tClassic/Hills Forest Evergreen\t3\tClassic/Flat Grazing Land\t7</terrainmap>
<tiles viewLevel="WORLD" tilesWide="${wide}" tilesHigh="${high}">${each(wide, 1, column).join("\n")}</tiles>
${more}</map>`;
}

export function wxx(xml) {
  return gzipSync(Buffer.from(`\ufeff${xml}`, "utf16le").swap16());
}
