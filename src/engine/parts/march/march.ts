import type { Leg } from "../../day/leg";
import { choose, type Procedure, pause } from "../../day/prompt";
import { directionName, isMapEdge, leavesSheet, makeHexNumber } from "../../hex/grid";
import { directionTo, isSameHex, neighbour, turned } from "../../hex/hex";
import { hasTrodden, keyAt, landOf, mapTruly } from "../../hex/land";
import type { Route } from "../../hex/route";
import type { Direction, Hex } from "../../hex/schema";
import { type Stride, strideFrom } from "../../hex/stride";
import { terrainName } from "../../hex/terrain";
import { hasAny, hasRiverThrough } from "../../hex/ways";
import { plus, workOut } from "../../rules/working";
import { gridOf } from "../../world/world";
import { findBearings, misdraw, positionsOf, stepBack, stepTo, stepToRetrace } from "../lost/bearings";
import { eyeOpener, isLostUnawares, realise, takeBearings } from "../lost/lost";
import { BEING_LOST, STRAYING } from "../lost/rules";
import { takingBearings } from "../prose";
import { askCourse, type Course, type CourseAsked, giveUpCourse, headingOf, placeName } from "./course";
import { addGround, askGround, type NewGround } from "./newGround";
import { isNewTo } from "./places";
import { tellRealising } from "./prose";
import { planRoute } from "./routes";
import { ROUTES } from "./rules";
import type { Going, Travel } from "./travel";
import { paceOf, shareToward } from "./travel";
import { Walk } from "./walk";

/** Sums of thirds and sixths must still come out even. */
const SLACK: number = 1e-9;
/** Each question without a step taken counts, so that a party hemmed in can't be asked for ever. */
const MOST_TURNS: number = 150;

/**
 * Works out the day's move under any hex system: the lost roll, each hex entered, and what stops the party.
 * Nothing past the first step is told yet. The `Walk` that it gives does that, and can cut the move short.
 */
export function* march(leg: Leg, travel: Travel, course: Course, days: number): Procedure<Walk> {
  const today = new March(leg, travel, course, days);
  for (let turn = 1; turn <= MOST_TURNS && today.isGoingOn(); turn++) {
    // The referee may have answered the last question by changing mounts or moving the party.
    yield* pause(`way${turn}`);
    yield* today.takeTurn(`way${turn}`);
  }
  leg.skip("lost", "Not travelling", travel.lostRule);
  yield* today.walk.finishPlotting(days - today.left);
  return today.walk;
}

class March {
  readonly walk: Walk;
  private readonly start: Hex;
  /** Today's error in sixths of a turn. Null if the party kept its way, and undefined until the roll is made. */
  private veer: number | null | undefined;
  private lastMeant: Direction | undefined;
  private hasBeenStopped: boolean = false;
  private turnsMade: number = 0;
  private route: Route["steps"] = [];
  private allDay: NewGround | undefined;
  /** A question that is owed before the next step. */
  private owed: CourseAsked | undefined;

  constructor(
    private readonly leg: Leg,
    private readonly travel: Travel,
    private course: Course,
    public left: number,
  ) {
    this.start = positionsOf(leg.world).at;
    this.walk = new Walk(leg, travel);
  }

  isGoingOn(): boolean {
    return this.left > SLACK && (this.owed !== undefined || this.isMoving());
  }

  private isMoving(): boolean {
    return headingOf(this.course) !== undefined || ["route", "backtrack", "reorient"].includes(this.course);
  }

  *takeTurn(id: string): Procedure {
    const { leg, owed } = this;
    if (owed) {
      this.owed = undefined;
      this.route = [];
      this.course = yield* askCourse(leg, this.travel, { ...owed, id, isMidMarch: true });
    } else if (this.course === "reorient") yield* this.reorient();
    else if (this.course === "backtrack") this.backtrack();
    else yield* this.advance(id);
  }

  private halt(): void {
    this.course = "halt";
  }

  private dropCourse(): void {
    this.leg.setJourney({ course: "" });
    this.halt();
  }

  private turnBack(): void {
    giveUpCourse(this.leg);
    this.hasBeenStopped = true;
    this.halt();
  }

  private reconsider(question: string, hint: string, suggested?: Course): void {
    // Until a hex has been entered, the day so far has been told and can be read out.
    this.owed = { question, hint, suggested, isDecision: true, tells: this.walk.hexesEntered === 0 };
  }

  private *advance(id: string): Procedure {
    const { leg } = this;
    const meant = this.meantDirection();
    if (meant === undefined) {
      this.dropCourse();
      this.reconsider("They know of no way there", "Choose a heading, or another destination on the Map.", "halt");
      return;
    }
    if (this.veer === undefined && !(yield* this.checkTheWay(meant))) return;

    const { at, believed } = positionsOf(leg.world);
    const direction = turned(meant, this.veer ?? 0);
    const stride = yield* this.strideFrom(at, direction);
    if (!stride) return;
    const going = yield* this.priceOf(stride, meant, direction, id);
    if (!going || !this.spendOn(neighbour(believed, meant), going.days)) return;

    if (this.lastMeant !== undefined && meant !== this.lastMeant) this.turnsMade++;
    this.lastMeant = meant;
    const to = neighbour(at, direction);
    const { isOpen } = leg.figures(BEING_LOST);
    const isNew = isNewTo(leg, to);
    leg.move((world) => stepTo(world, to, isOpen ? to : neighbour(believed, meant)));
    this.walk.add({
      heading: isOpen ? direction : meant,
      stride,
      isNew,
      days: going.days,
      working: going.working,
    });
    if (isOpen && direction !== meant && this.walk.hexesEntered === 1)
      this.walk.remark("You have lost your line, and know it.");
    this.lookAbout(direction);
  }

  private isOutOfTurns(): boolean {
    const turns = this.travel.turnsWhenLost?.(this.leg) ?? Infinity;
    return typeof this.veer === "number" && this.lastMeant !== undefined && this.turnsMade >= turns;
  }

  private meantDirection(): Direction | undefined {
    if (this.isOutOfTurns()) return this.lastMeant;
    const { destination } = this.leg.party.journey;
    if (this.course !== "route" || !destination) return headingOf(this.course);
    const { believed } = positionsOf(this.leg.world);
    const stepHere = (): Route["steps"][number] | undefined => this.route.find(({ from }) => isSameHex(from, believed));
    if (!stepHere()) this.route = planRoute(this.leg.world, this.travel, destination)?.steps ?? [];
    return stepHere()?.direction;
  }

  /** Makes the day's one lost roll, at the first step that needs it. False if the party stops to think again. */
  private *checkTheWay(meant: Direction): Procedure<boolean> {
    const { leg, travel } = this;
    const { at } = positionsOf(leg.world);
    const ways = landOf(leg.world).ways(at);
    // On a paper map, only the referee knows whether the road or river goes on.
    const mayGoOn = hasAny(ways, "road") || hasAny(ways, "track") || hasRiverThrough(ways);
    if (mayGoOn && !(yield* this.strideFrom(at, meant))) return false;

    const { readsGroundAhead, realisesOnPass } = leg.figures(STRAYING);
    const ahead = neighbour(at, meant);
    const start = readsGroundAhead && landOf(leg.world).ground(ahead) !== 0 ? ahead : this.start;
    const whySure = travel.sureOfTheWay(leg, start, strideFrom(landOf(leg.world), at, meant));
    if (whySure) leg.skip("lost", whySure, travel.lostRule);
    else this.veer = yield* travel.rollLost(leg, start, meant);

    if (typeof this.veer === "number") {
      const [truly, supposedly] = [turned(meant, this.veer), meant].map((way) => directionName(gridOf(leg.world), way));
      leg.conclude("lost", this.veer % 6 === 0 ? "Lost, but by luck on course" : `Lost: ${truly}, not ${supposedly}`);
      leg.isLost = leg.hasStrayed = true;
      return true;
    }
    if (!isLostUnawares(leg.world) || this.walk.hexesEntered > 0) return true;
    if (hasTrodden(leg.world, at) && isSameHex(at, leg.party.believed.hex)) {
      // They were turned about yesterday, but never left the hex.
      leg.move(findBearings);
      return true;
    }
    if (!realisesOnPass) return true;
    tellRealising(leg);
    this.realise("They realise that they have gone wrong");
    return false;
  }

  private realise(result: string, hint: string = "They don’t know where they went wrong."): void {
    realise(this.leg);
    this.veer = null;
    this.walk.report("lost", result, BEING_LOST.id);
    this.walk.remark("", "They realise that they are lost");
    this.dropCourse();
    this.reconsider("They know that they are lost", hint);
  }

  /** Null if the hex is blank and the referee leaves it so. */
  private *strideFrom(at: Hex, direction: Direction): Procedure<Stride | null> {
    const { leg } = this;
    if (landOf(leg.world).ground(neighbour(at, direction)) === 0) {
      // A paper map has edges too, so "all day" asks again where the hex numbers run out.
      const isNumbered = !leavesSheet(gridOf(leg.world), at, neighbour(at, direction));
      const ground =
        (isNumbered && this.allDay) || (yield* askGround(leg, at, direction, this.travel.readsPopulation === true));
      if (!ground) {
        this.walk.report("point", "Stopped at the edge of the map", ROUTES.id);
        const turnsAside =
          isMapEdge(gridOf(leg.world), at, neighbour(at, direction)) && !this.hasBeenStopped && this.course !== "route";
        this.walk.remark(`You look over the country ahead, and go no further ${turnsAside ? "that way" : "today"}.`);
        this.turnBack();
        if (turnsAside) this.reconsider("Which way now?", "The map ends there.");
        return null;
      }
      if (ground.isAllDay) this.allDay = ground;
      addGround(leg, at, direction, ground);
    }
    return strideFrom(landOf(leg.world), at, direction);
  }

  /** Null if the way is barred and the referee lets that stand. */
  private *priceOf(
    stride: Stride,
    meant: Direction,
    direction: Direction,
    id: string,
  ): Procedure<Extract<Going, { days: number }> | null> {
    const { leg } = this;
    const going = paceOf(leg.world, this.travel).going(stride);
    if ("days" in going) return going;

    const { at, believed } = positionsOf(leg.world);
    const [ahead, believedAhead] = [neighbour(at, direction), neighbour(believed, meant)];
    if (isSameHex(ahead, believedAhead)) leg.move((world) => mapTruly(world, ahead, "glimpsed"));
    else leg.move((world) => misdraw(world, ahead, believedAhead, true));
    this.route = [];
    if (this.course === "route" && !this.veer && (this.meantDirection() ?? meant) !== meant) return null;

    const ground = terrainName(stride.terrain).toLowerCase();
    const choice = yield* choose({
      id,
      step: "point",
      label: "Barred",
      question: `The way is barred by ${ground === "impassable" ? "impassable ground" : ground}`,
      hint: going.barred,
      rule: this.travel.movementRule,
      gauge: "pace",
      options: [
        { value: "turn", label: "Turn aside", detail: "Choose another way" },
        { value: "halt", label: "Make camp here" },
        { value: "through", label: "Let them through", detail: "It takes the rest of the day" },
      ],
      // A second try could go on all day: a lost party may meet the same water whichever way it means to go.
      suggested: this.hasBeenStopped || this.course === "route" ? "halt" : "turn",
      weight: "decision",
    });
    if (choice === "through") {
      return { days: this.left, cost: "", working: workOut("hexes", plus(1, "by the referee’s leave")) };
    }
    this.walk.remark(
      stride.terrain.wetness === "water"
        ? "Open water lies across your way."
        : "The ground ahead is more than you can cross.",
    );
    this.turnBack();
    if (choice === "turn") this.reconsider("Which way now?", going.barred);
    return null;
  }

  /** Pays for a step. If today's move won't stretch to it, the share that is paid carries over. */
  private spendOn(believedHex: Hex, days: number): boolean {
    const sharePaid = shareToward(this.leg.party, believedHex);
    const owed = days * (1 - sharePaid);
    const canPay = owed <= this.left + SLACK;
    const share = sharePaid + this.left / days;
    // A hex that takes more than a day must carry over under any rule, or it could never be entered.
    const isWasted = !this.leg.figures(ROUTES).carriesOver && this.walk.hexesEntered > 0;
    this.leg.setJourney({ carried: canPay || isWasted ? null : { toward: believedHex, share } });
    this.left = canPay ? this.left - owed : 0;
    return canPay;
  }

  /** What the hex just entered does to the party's plans. */
  private lookAbout(direction: Direction): void {
    const { leg, walk } = this;
    const opener = eyeOpener(leg.world);
    if (opener === "a missing place") {
      walk.remark(
        `By your map ${placeName(leg.world, positionsOf(leg.world).believed)} should be here, and it is not. You have gone wrong somewhere.`,
      );
      this.realise("They miss a landmark, and realise", "A place on their map isn’t where it should be.");
    } else if (opener) {
      const lead =
        opener === "known ground"
          ? "You know this ground, and it is not where you meant to be"
          : "You ask where you are, and the answer is a surprise";
      walk.remark(`${lead}: you have come ${directionName(gridOf(leg.world), direction)}.`);
      this.recover(opener === "known ground" ? "They recognise known ground" : "They ask the way");
    }
    const { destination, steers } = leg.party.journey;
    if (isSameHex(destination, leg.party.believed.hex) && !leg.party.astray?.isRealised) this.arrive();
    else if (steers && !this.owed && !this.isOutOfTurns()) this.owed = { question: "Which way next?" };
    walk.mark();
  }

  private arrive(): void {
    const { at, believed } = positionsOf(this.leg.world);
    const name = placeName(this.leg.world, believed);
    this.walk.remark(
      keyAt(this.leg.world, at)?.aloud ? "" : "By your reckoning, this is the place that you were making for.",
      `Arrived: ${name}`,
    );
    this.leg.setJourney({ destination: null });
    this.dropCourse();
    this.owed = undefined;
    if (this.left >= 0.5 - SLACK) this.reconsider(`They have reached ${name}`, "There is time to go on today.", "halt");
  }

  private recover(result: string): void {
    const { leg } = this;
    leg.move(findBearings);
    this.veer = null;
    leg.isLost = false;
    const here = makeHexNumber(gridOf(leg.world), positionsOf(leg.world).at);
    this.walk.report("lost", `${result}, in ${here}`, BEING_LOST.id);
    this.walk.remark("", "They find their bearings");
    if (this.course === "backtrack" || this.course === "reorient") this.dropCourse();
    this.reconsider("They know where they are again", `They are in hex ${here}.`);
  }

  private backtrack(): void {
    const { leg } = this;
    const step = stepToRetrace(leg.world);
    const direction = step && directionTo(step.to, step.from);
    const stride = step && direction !== undefined && strideFrom(landOf(leg.world), step.to, direction);
    const going = stride && paceOf(leg.world, this.travel).going(stride);
    if (!step || !stride || !going || "barred" in going) {
      this.dropCourse();
      this.reconsider(
        "They can follow their tracks no further",
        going && "barred" in going ? going.barred : "",
        "reorient",
      );
      return;
    }
    leg.skip("lost", "Following their own tracks", BEING_LOST.id);
    if (!this.spendOn(step.believedFrom, going.days)) return;
    leg.move(stepBack);
    this.walk.add({ heading: null, stride, isNew: false, days: going.days, working: going.working });
    if (hasTrodden(leg.world, step.from)) {
      this.walk.remark("At last the ground agrees with your map.");
      this.recover("They are back on known ground");
    }
    this.walk.mark();
  }

  private *reorient(): Procedure {
    const isFound = yield* takeBearings(this.leg);
    const here = placeName(this.leg.world, positionsOf(this.leg.world).believed);
    this.walk.remark(
      `${takingBearings(this.leg)} ${isFound ? `In the end it comes clear: you are at ${here}.` : "None of it fits."}`,
      isFound ? "They find their bearings" : undefined,
    );
    this.walk.mark();
    if (isFound) this.dropCourse();
    this.halt();
  }
}
