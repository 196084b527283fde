import type { Leg } from "../../day/leg";
import { choose, type Procedure } from "../../day/prompt";
import type { Line } from "../../day/schema";
import type { Step } from "../../day/steps";
import { makeHexNumber } from "../../hex/grid";
import { hexId, isSameHex } from "../../hex/hex";
import { keyAt } from "../../hex/land";
import type { Direction, Hex } from "../../hex/schema";
import type { Stride } from "../../hex/stride";
import { terrainName } from "../../hex/terrain";
import type { Party } from "../../party/schema";
import { makeWorking, type Working } from "../../rules/working";
import { counted } from "../../words/words";
import type { World } from "../../world/schema";
import { gridOf, partyOf } from "../../world/world";
import { positionsOf } from "../lost/bearings";
import { tellOfPlace } from "./places";
import { tellHexes, tellNoHeadway } from "./prose";
import { ROUTES } from "./rules";
import type { Travel } from "./travel";
import { paceOf } from "./travel";

export interface HexEntered {
  /** As the party believes it. Null when it follows its own tracks. */
  heading: Direction | null;
  stride: Stride;
  isNew: boolean;
  days: number;
  working: Working;
}

type Whereabouts = Pick<Party, "position" | "believed" | "astray" | "journey"> & Pick<World, "known">;

interface Waypoint {
  hex: Hex;
  believed: Hex;
  entered?: HexEntered;
  daysOut: number;
  remarks: string[];
  events: string[];
  lines: Line[];
  whereabouts: Whereabouts;
}

function whereaboutsOf(world: World): Whereabouts {
  const { position, believed, astray, journey } = partyOf(world);
  return { position, believed, astray, journey, known: world.known };
}

/** The day's move once plotted. It is told in order, so that an encounter or a find can stop it partway. */
export class Walk {
  /** The share of a day's move that was used. */
  daysSpent: number = 0;
  private readonly waypoints: Waypoint[] = [];
  private readonly summary: Line = { kind: "result", step: "point", text: "", secret: true, rule: ROUTES.id };
  private told: number = 0;
  private hasSetOut: boolean = false;
  /** How things stand at the end of the move, until that has been reached or the move is cut short. */
  private ending: Whereabouts | undefined;
  private reached: Whereabouts;

  constructor(
    private readonly leg: Leg,
    private readonly travel: Travel,
  ) {
    this.reached = whereaboutsOf(leg.world);
    this.push(undefined, 0);
  }

  get hexesEntered(): number {
    return this.waypoints.length - 1;
  }

  get hasTravelled(): boolean {
    return this.daysSpent > 0;
  }

  /** The hexes that the party comes to today or, if none, the one that it stays in, each with its share of the move. */
  get stops(): { hex: Hex; share: number }[] {
    const whole = Math.max(this.daysSpent, this.last.daysOut);
    if (this.hexesEntered === 0) return [{ hex: this.last.hex, share: 1 }];
    return this.waypoints.slice(1).map(({ hex, daysOut }) => ({ hex, share: daysOut / whole }));
  }

  private get last(): Waypoint {
    return this.waypoints.at(-1) as Waypoint;
  }

  private push(entered: HexEntered | undefined, daysOut: number): void {
    const { at: hex, believed } = positionsOf(this.leg.world);
    this.waypoints.push({
      hex,
      believed,
      entered,
      daysOut,
      remarks: [],
      events: [],
      lines: [],
      whereabouts: whereaboutsOf(this.leg.world),
    });
  }

  add(entered: HexEntered): void {
    const before = this.last.entered;
    this.push(entered, this.last.daysOut + entered.days);
    if (this.leg.trialLuck) return;
    const working = makeWorking(entered.working);
    const label = `Hex ${makeHexNumber(gridOf(this.leg.world), this.last.hex)}`;
    this.report("point", terrainName(entered.stride.terrain), this.travel.movementRule, {
      label,
      working: before && makeWorking(before.working) === working ? undefined : working,
      isDetail: true,
    });
  }

  /** Notes how things stand once all that the latest hex brought about has happened. */
  mark(): void {
    this.last.whereabouts = whereaboutsOf(this.leg.world);
    this.last.believed = positionsOf(this.leg.world).believed;
  }

  remark(aloud: string, event?: string): void {
    if (aloud && !this.last.remarks.includes(aloud)) this.last.remarks.push(aloud);
    if (event) this.last.events.push(event);
  }

  report(step: Step, text: string, rule: string, more: Partial<Line> = {}): void {
    const line: Line = { kind: "result", step, text, rule, secret: true, ...more };
    this.last.lines.push(line);
    this.leg.lines.push(line);
  }

  *finishPlotting(daysSpent: number): Procedure {
    const { leg } = this;
    this.daysSpent = daysSpent;
    if (this.hasTravelled) leg.lines.push(this.summary);
    else leg.skip("point", "No hex entered", ROUTES.id);
    this.ending = this.reached = whereaboutsOf(leg.world);
    this.summarise();
    // Plotting ran ahead. The party goes back to the start, and moves on as the day is told.
    if (this.hexesEntered > 0) this.reach((this.waypoints[0] as Waypoint).whereabouts);
    if (this.hexesEntered < 2 || leg.trialLuck) return;
    const stops = this.waypoints
      .slice(1, -1)
      .map(({ hex }, place) => ({ value: `${place + 1}/${hexId(hex)}`, label: makeHexNumber(gridOf(leg.world), hex) }));
    const stop = yield* choose({
      id: "haltAt",
      step: "point",
      label: "Halt early",
      question: "Where do they halt?",
      rule: ROUTES.id,
      options: [{ value: "no", label: "No" }, ...stops],
      suggested: "no",
      weight: "setting",
      secret: true,
    });
    if (stop !== "no") this.haltAt(Number.parseInt(stop, 10));
  }

  private summarise(): void {
    if (this.leg.trialLuck) return;
    const { world } = this.leg;
    const { milesAHex } = gridOf(world);
    const miles = Math.floor((this.ending?.journey.carried?.share ?? 0) * milesAHex * 10 + 1e-6) / 10;
    const ground = this.last.entered && terrainName(this.last.entered.stride.terrain).toLowerCase();
    const reached =
      ground &&
      `${counted(this.hexesEntered, "hex", "hexes")}, to ${makeHexNumber(gridOf(world), this.last.hex)} (${ground})`;
    this.summary.text =
      [reached, miles > 0 && `${miles} of the ${counted(milesAHex, "mile")} to the next${reached ? "" : " hex"}`]
        .filter(Boolean)
        .join("; ") || "No hex entered";
  }

  private placeAt(share: number): number {
    const daysOut = share * Math.max(this.daysSpent, this.last.daysOut);
    return this.waypoints.findLastIndex((waypoint) => waypoint.daysOut <= daysOut + 1e-9);
  }

  /** Where the party is when this share of the move is behind it. */
  hexAt(share: number): Hex {
    const place = this.placeAt(share);
    return place < this.told ? positionsOf(this.leg.world).at : (this.waypoints[place] ?? this.last).hex;
  }

  canHaltAt(share: number): boolean {
    return this.placeAt(share) < this.hexesEntered;
  }

  /** Ends the move where it has been told to. */
  haltHere(): void {
    if (this.ending) this.haltAt(Math.max(0, this.told - 1));
  }

  private haltAt(place: number): void {
    const { lines } = this.leg;
    for (const line of this.waypoints.splice(place + 1).flatMap((dropped) => dropped.lines))
      lines.splice(lines.indexOf(line), 1);
    this.ending = undefined;
    this.daysSpent = Math.max(this.last.daysOut, Number.MIN_VALUE);
    this.summarise();
  }

  /** Puts the party where it was plotted to be. A destination that the referee has set meanwhile stands. */
  private reach(whereabouts: Whereabouts): void {
    const { leg } = this;
    const { known, position, believed, astray } = whereabouts;
    const hasNewDestination = !isSameHex(leg.party.journey.destination, this.reached.journey.destination);
    if (known !== this.reached.known) leg.world = { ...leg.world, known };
    leg.setParty({ position, believed, astray, journey: (hasNewDestination ? leg.party : whereabouts).journey });
    this.reached = whereabouts;
  }

  /** Tells the move up to this share of it, stopping at each place found to ask whether the party goes on. */
  *tellUpTo(share: number): Procedure {
    const { leg } = this;
    let stretch: HexEntered[] = [];
    const tellStretch = (): void => {
      if (stretch.length === 0) return;
      tellHexes(leg, stretch, paceOf(leg.world, this.travel).medium, !this.hasSetOut);
      this.hasSetOut = true;
      stretch = [];
    };
    // A party that has fled, or been moved by hand, goes no further along the plotted way.
    const isOnTheWay = (): boolean => isSameHex(leg.party.position.hex, this.reached.position.hex);
    while (this.told <= this.placeAt(share) && isOnTheWay()) {
      const { hex, believed, entered, remarks, events, whereabouts } = this.waypoints[this.told++] as Waypoint;
      if (entered) this.reach(whereabouts);
      const key = entered && keyAt(leg.world, hex);
      leg.pass(hexId(hex), hexId(believed));
      if (entered) stretch.push(entered);
      if (key || remarks.length > 0) tellStretch();
      if (entered) yield* tellOfPlace(leg, hex, entered.isNew);
      leg.tell(...remarks);
      for (const event of events) leg.happened(event);
      if (key?.aloud && !key.isHidden && entered?.isNew && this.told <= this.hexesEntered)
        yield* this.askToGoOn(hex, key.name);
    }
    tellStretch();
    if (!isOnTheWay()) this.haltHere();
    if (share < 1 || !this.ending) return;
    this.reach(this.ending);
    this.ending = undefined;
    if (this.hasTravelled && !this.hasSetOut) tellNoHeadway(leg);
  }

  private *askToGoOn(hex: Hex, name: string): Procedure {
    const choice = yield* choose({
      id: `key.${hexId(hex)}.then`,
      step: "point",
      label: name || "The place",
      question: "Do they stop here?",
      rule: ROUTES.id,
      options: [
        { value: "on", label: "Go on" },
        { value: "halt", label: "Halt here" },
      ],
      suggested: "on",
      weight: "decision",
      tells: true,
      isDetail: true,
      secret: true,
    });
    if (choice === "halt") this.haltHere();
  }
}
