import { dayAt } from "../calendar/calendar";
import { type Luck, luckOf, shuffled } from "../dice/luck";
import type { Party, SystemState } from "../party/schema";
import { type Figures, figuresOf, type Rule } from "../rules/rule";
import type { Rulebook } from "../systems/system";
import type { Table } from "../tables/schema";
import { type PartyDraft, partyChanged, whereaboutsChanged, withParty } from "../world/quickChange";
import type { World } from "../world/schema";
import { changed, partyOf } from "../world/world";
import type { Line } from "./schema";
import type { Step } from "./steps";

type Remark = Pick<Line, "label" | "rule" | "working" | "secret" | "isDetail" | "group">;

let merged: { own: World["tables"]; shipped: readonly Table[]; all: Table[] } | undefined;

function differs<Fields extends object>(old: Fields, change: Partial<Fields>): boolean {
  for (const key in change) if (old[key] !== change[key]) return true;
  return false;
}

/**
 * One stretch of play as a procedure sees it: the world to read and change, and the record being written.
 * The referee may edit the party at any prompt, so read `party` afresh after each one.
 */
export class Leg {
  readonly day: number;
  readonly lines: Line[] = [];
  readonly readAloud: string[] = [];
  readonly secrets: string[] = [];
  readonly events: string[] = [];
  /** The hexes passed through, and the ones that the party took them for. */
  readonly trail: string[] = [];
  readonly believedTrail: string[] = [];
  /** Where the passages of the latest encounter begin. */
  encounterBegins: { readAloud: number; secrets: number } = { readAloud: 0, secrets: 0 };
  isStayDay: boolean = false;
  /** Today's lost roll went against the party. */
  isLost: boolean = false;
  /** The party went wrong at some time today, even if it has since found its way. */
  hasStrayed: boolean = false;
  encounters: number = 0;
  /** Given in a forecast's trial, which throws every die from one stream and has nobody to read its words. */
  trialLuck: Luck | undefined;
  private readonly legsBefore: number;

  constructor(
    public world: World,
    readonly rulebook: Rulebook,
  ) {
    const { minutes, legsToday } = this.party;
    this.day = dayAt(minutes);
    this.legsBefore = legsToday;
  }

  get party(): Party {
    return partyOf(this.world);
  }

  /** The referee's tables come first, and so outrank shipped ones of the same name. */
  get tables(): readonly Table[] {
    const [own, shipped] = [this.world.tables, this.rulebook.tables];
    if (merged?.own !== own || merged.shipped !== shipped)
      merged = { own, shipped, all: [...Object.values(own), ...shipped.filter((table) => !own[table.id])] };
    return merged.all;
  }

  figures<Own extends Figures>(rule: Rule<Own>): Own {
    return figuresOf(rule, this.world.campaign.houseRules);
  }

  change(recipe: (world: World) => void): void {
    this.world = changed(this.world, recipe);
  }

  changeParty(recipe: (party: PartyDraft) => void): void {
    this.world = partyChanged(this.world, recipe);
  }

  /** A quicker `changeParty`, which replaces whole fields. */
  setParty(fields: Partial<Party>): void {
    this.world = withParty(this.world, Object.assign({ ...this.party }, fields));
  }

  setJourney(fields: Partial<Party["journey"]>): void {
    const { journey } = this.party;
    if (differs(journey, fields)) this.setParty({ journey: Object.assign({ ...journey }, fields) });
  }

  /** A quicker `change`, for a recipe that writes only to the party and its map. */
  move(recipe: (world: World) => void): void {
    this.world = whereaboutsChanged(this.world, recipe);
  }

  /** Updates the state that is kept under this system's name, or a part's. */
  remember(change: SystemState, id: string = this.rulebook.system.id): void {
    const old = this.party.systems[id];
    if (old && !differs(old, change)) return;
    const systems = { ...this.party.systems };
    systems[id] = Object.assign({ ...old }, change);
    this.setParty({ systems });
  }

  luck(promptId: string, rerolls: number): Luck {
    if (this.trialLuck) return this.trialLuck;
    const { seed, party } = this.world.campaign;
    return luckOf([seed, party, this.day, this.legsBefore].join("/"), promptId, rerolls);
  }

  /** Deals wordings out in cycles. Each half of the pack is shuffled afresh for each, so none comes round again soon. */
  phrase(topic: string, wordings: readonly string[], turn: number = this.day): string {
    if (this.trialLuck) return wordings[0] ?? "";
    const { seed } = this.world.campaign;
    const pack = shuffled(wordings, luckOf(seed, topic));
    const luck = luckOf(seed, topic, Math.floor(turn / pack.length));
    const halves = [pack.splice(0, pack.length >> 1), pack];
    return halves.flatMap((half) => shuffled(half, luck))[turn % wordings.length] ?? "";
  }

  report(step: Step, text: string, remark: Remark = {}): void {
    if (!this.trialLuck) this.lines.push({ kind: "result", step, text, ...remark });
  }

  warn(step: Step, text: string, remark: Remark = {}): void {
    if (!this.trialLuck) this.lines.push({ kind: "warning", step, text, ...remark });
  }

  /** A warning that is brought up to date as the day goes on, and stops Travel on. */
  tally(id: string, text: string, rule: string): void {
    if (this.lines.some(({ prompt }) => prompt === id)) this.conclude(id, text);
    else {
      this.lines.push({ kind: "warning", step: "point", prompt: id, text, rule });
      this.happened(text);
    }
  }

  /** Says why a step does not apply. The reason gives way if the step is played after all. */
  skip(step: Step, why: string, rule?: string): void {
    if (!this.trialLuck && !this.lines.some((line) => line.step === step && line.kind === "skip")) {
      this.lines.push({ kind: "skip", step, text: why, rule });
    }
  }

  /** Rewords an answer, once all that came of it is known. */
  conclude(promptId: string, text: string, working?: string): void {
    const line = !this.trialLuck && this.lines.find(({ prompt }) => prompt === promptId);
    if (line) Object.assign(line, { text }, working && { working });
  }

  /** Takes a roll that came to nothing off its card. It can still be changed from the checklist. */
  takeOffCard(promptId: string): void {
    const line = !this.trialLuck && this.lines.find(({ prompt }) => prompt === promptId);
    if (line) line.group = undefined;
  }

  /** Adds a paragraph for the players. It may hold only what the party believes. */
  tell(...sentences: (string | false | undefined)[]): void {
    if (this.trialLuck) return;
    const paragraph = sentences.filter(Boolean).join(" ");
    if (paragraph) this.readAloud.push(paragraph);
  }

  confide(secret: string | undefined): void {
    if (secret) this.secrets.push(secret);
  }

  pass(hex: string, believed: string): void {
    if (this.trail.at(-1) !== hex) this.trail.push(hex);
    if (this.believedTrail.at(-1) !== believed) this.believedTrail.push(believed);
  }

  /** A trial's encounters end without flight or losses, so it only counts them. True if this is one. */
  countedUnplayed(): boolean {
    if (this.trialLuck) this.encounters++;
    return this.trialLuck !== undefined;
  }

  /** Marks something that the table should hear about, so Travel on stops at this day's description. */
  happened(event: string): void {
    this.events.push(event);
  }
}
