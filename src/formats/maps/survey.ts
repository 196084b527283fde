import { USUAL_GRID } from "../../engine/hex/defaults";
import { hexAt } from "../../engine/hex/grid";
import { directionTo, packed, turned } from "../../engine/hex/hex";
import { chunkOf, keyAt, landOf, placeOf, setBits, setGround, setKey } from "../../engine/hex/land";
import type { Grid, Hex, Key } from "../../engine/hex/schema";
import {
  COMMON_GROUND,
  type CommonGround,
  commonGround,
  makeGround,
  PLAINS,
  type Terrain,
} from "../../engine/hex/terrain";
import { sideBit, type WayKind } from "../../engine/hex/ways";
import { Refusal } from "../../engine/refusal";
import { capitalised, counted, withCommas } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";
import { emptyCollections } from "../../engine/world/world";
import { quoted } from "../quoted";
import { bestStart } from "./bestStart";
import { joinedKey } from "./keys";
import { choiceName, type Guess, type MapReading, type MapWishes, type PathKind } from "./reading";
import { terrainIn } from "./words";

const MOST_HEXES: number = 250_000;
const FURTHEST: number = 9999;
/** A compact map of the most hexes takes about 1,100. */
const MOST_CHUNKS: number = 5000;
const MOST_STEPS: number = 1_000_000;
const MOST_REGIONS: number = 200;
/** Of each group. Any more are left at their guess. */
const MOST_GUESSES: number = 100;

const GROUNDS: string[] = Object.keys(COMMON_GROUND);
const NOT_TERRAIN: string = "not terrain";
const ASKED: string = "leave blank";

export function limitHexes(count: number): void {
  if (count > MOST_HEXES) throw new Refusal("This map is over the limit of 250,000 hexes.");
}

/** Refuses too many hexes before the time is spent on reading them. */
export function limitListed<Line>(lines: Line[], numberOf: (line: Line) => string | undefined): void {
  if (lines.length <= MOST_HEXES) return;
  const numbers = new Set<string>();
  for (const line of lines) {
    const number = numberOf(line);
    if (number) limitHexes(numbers.add(number).size);
  }
}

/** What the readers fill as they go. Set `grid` before the first hex. */
export class Survey {
  grid: Grid;
  name: string = "";
  readonly world: World;
  private readonly hexes = new Map<number, Hex>();
  private readonly chunks = new Set<string>();
  private readonly guesses = new Map<string, Guess>();
  private readonly guessCounts = { layout: 0, columns: 0, paths: 0, terrain: 0 };
  private readonly unused = new Map<string, number>();
  private readonly terrains = new Map<string, Terrain | undefined>();
  private readonly keyed = new Set<number>();
  private readonly regions = new Map<string, Hex[]>();
  private readonly pathCounts = { road: 0, track: 0, river: 0 };
  private readonly bounds: MapReading["bounds"] = [FURTHEST, FURTHEST, -FURTHEST, -FURTHEST];
  private steps: number = 0;

  constructor(readonly wishes: MapWishes) {
    const { onto } = wishes;
    this.grid = onto?.grid ?? { ...USUAL_GRID };
    this.world = { ...emptyCollections(), land: { ...onto?.land }, keys: { ...onto?.keys } } as World;
  }

  /** Gives the referee's choice, or else the guess. */
  ask<Value extends string>(
    group: Guess["group"],
    label: string,
    options: readonly Value[],
    guess: Value,
    hint?: string,
  ): Value {
    const name = choiceName({ group, label });
    const value = options.find((option) => option === this.wishes.choices?.[name]) ?? guess;
    if (this.guesses.has(name)) return value;
    if (this.guessCounts[group]++ < MOST_GUESSES) this.guesses.set(name, { group, label, hint, options, value });
    else this.unused.set(`Further ${group} past the first ${MOST_GUESSES} are left as guessed`, 1);
    return value;
  }

  askLayout(): void {
    const top = this.ask("layout", "Tops of the hexes", ["flat", "pointy"], this.grid.top);
    const label = top === "flat" ? "Columns that sit lower" : "Rows that sit further right";
    this.grid = { ...this.grid, top, shifted: this.ask("layout", label, ["even", "odd"], this.grid.shifted) };
  }

  /** A key may list only the hexes that hold something, and then the rest of the land is on paper. */
  askOfUnlisted(): void {
    const [left, top, right, bottom] = this.bounds;
    const isWhole = this.hexes.size === (right - left + 1) * (bottom - top + 1);
    const [beyond, asked] = ["off the map", "asked for when reached"];
    const kind = this.ask("layout", "Hexes that aren’t listed are", [beyond, asked], isWhole ? beyond : asked);
    this.grid = { ...this.grid, isOnPaper: kind === asked };
  }

  /** Only one level of a map is read. */
  askLevel(levels: string[]): string | undefined {
    const [first, second] = levels;
    if (first === undefined || second === undefined) return first;
    this.leaveOut("The other levels");
    return this.ask("layout", "Level", levels, first);
  }

  askTerrain(word: string): Terrain | undefined {
    const kind = this.ask("terrain", quoted(word), [NOT_TERRAIN, ...GROUNDS], NOT_TERRAIN);
    return kind === NOT_TERRAIN ? undefined : commonGround(kind as CommonGround);
  }

  /** The terrain that a phrase names, or that the referee has matched it with. */
  terrainOf(phrase: string): Terrain | undefined {
    const words = phrase.trim().toLowerCase();
    if (!this.terrains.has(words)) this.terrains.set(words, terrainIn(words) ?? this.askTerrain(words));
    return this.terrains.get(words);
  }

  askPath(label: string, guess: PathKind | undefined): PathKind | undefined {
    const kind = this.ask("paths", label, ["road", "track", "river", "leave out"], guess ?? "leave out");
    if (kind !== "leave out") return kind;
    this.leaveOut(`Path: ${label}`);
    return undefined;
  }

  leaveOut(what: string): void {
    this.unused.set(what, (this.unused.get(what) ?? 0) + 1);
  }

  has(hex: Hex): boolean {
    return this.hexes.has(packed(hex));
  }

  addHex(column: number, row: number, terrain?: Terrain): Hex {
    if (!(Math.abs(column) <= FURTHEST && Math.abs(row) <= FURTHEST))
      throw new Refusal(`Column ${column}, row ${row} is past the limit of 9,999 for a hex number.`);
    const hex = hexAt(this.grid, column, row);
    limitHexes(this.hexes.set(packed(hex), hex).size);
    const { bounds, world } = this;
    bounds[0] = Math.min(bounds[0], column);
    bounds[1] = Math.min(bounds[1], row);
    bounds[2] = Math.max(bounds[2], column);
    bounds[3] = Math.max(bounds[3], row);
    const id = chunkOf(hex);
    if (!this.chunks.has(id)) {
      if (this.chunks.add(id).size > MOST_CHUNKS)
        throw new Refusal("These hexes are too widely scattered to be one map. Check their numbers.");
      // The map that is being added to must stay as it is.
      if (world.land[id]) world.land[id] = structuredClone(world.land[id]);
      if (world.keys[id]) world.keys[id] = { ...world.keys[id] };
    }
    if (terrain) setGround(world, hex, makeGround(terrain));
    return hex;
  }

  addKey(hex: Hex, key: Partial<Key>): void {
    if (!key.name && !key.site && !key.aloud && !key.secret) return;
    const before = this.wishes.onto?.keys[chunkOf(hex)]?.[placeOf(hex)];
    this.putKey(hex, joinedKey(keyAt(this.world, hex), key, before));
  }

  putKey(hex: Hex, key: Key): void {
    this.keyed.add(packed(hex));
    setKey(this.world, hex, key);
  }

  addToRegion(name: string, hex: Hex): void {
    if (!this.regions.has(name) && this.regions.size < MOST_REGIONS) this.regions.set(name, []);
    if (!this.regions.get(name)?.push(hex)) this.leaveOut(`Regions past the limit of ${MOST_REGIONS}`);
  }

  countPath(kind: PathKind): void {
    this.pathCounts[kind]++;
  }

  countSteps(steps: number): void {
    this.steps += steps;
    if (!(this.steps <= MOST_STEPS)) throw new Refusal("This map’s paths are over the limit of 1,000,000 steps.");
  }

  /** Joins two neighbours, or runs an edge river between them. A path may leave the map. */
  join(kind: WayKind, from: Hex, to: Hex): void {
    const side = directionTo(from, to);
    if (side === undefined) return;
    if (this.has(from)) setBits(this.world, from, sideBit(kind, side), true);
    if (this.has(to)) setBits(this.world, to, sideBit(kind, turned(side, 3)), true);
  }

  /** `areBlanksMeant` where the format has blank hexes of its own. */
  async finish(areBlanksMeant: boolean = false): Promise<MapReading> {
    const { world, bounds, wishes } = this;
    const hexes = [...this.hexes.values()];
    if (hexes.length === 0) throw new Refusal("This map has no hexes that can be read.");
    const { ground } = landOf(world);
    const blanks = hexes.filter((hex) => ground(hex) === 0);
    if (blanks.length > 0 && !wishes.onto?.grid.isOnPaper) {
      const options = wishes.onto ? GROUNDS : [ASKED, ...GROUNDS];
      const hint = `${withCommas(blanks.length)} of them${wishes.onto ? "" : ". A blank one is asked for when the party reaches it."}`;
      const kind = this.ask("layout", "Hexes with no terrain", options, areBlanksMeant ? ASKED : "plains", hint);
      if (kind === ASKED) this.grid = { ...this.grid, isOnPaper: true };
      else for (const hex of blanks) setGround(world, hex, makeGround(commonGround(kind as CommonGround)));
    }
    await wishes.pause?.(1);
    const [left, top, right, bottom] = bounds;
    const middle = hexAt(this.grid, (left + right) >> 1, (top + bottom) >> 1);
    const start = await bestStart(landOf(world), hexes, middle, wishes.pause);
    if (!wishes.onto && landOf(world).ground(start) === 0) setGround(world, start, makeGround(PLAINS));
    return {
      map: { grid: this.grid, land: world.land, keys: world.keys, start },
      name: this.name,
      hexCount: hexes.length,
      keyCount: this.keyed.size,
      pathCounts: this.pathCounts,
      bounds,
      regions: this.regions,
      guesses: [...this.guesses.values()],
      unused: [...this.unused].map(([what, times]) =>
        capitalised(times > 1 ? `${what} (${counted(times, "time")})` : what),
      ),
    };
  }
}
