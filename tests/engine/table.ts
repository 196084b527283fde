import { hitsFromTheTable, isDice, isSetting } from "../../src/engine/day/answers";
import { answer, type Move, type Play } from "../../src/engine/day/moves";
import { fromTheTable } from "../../src/engine/day/ownDice";
import type { Prompt } from "../../src/engine/day/prompt";
import { headlinesOf } from "../../src/engine/day/record";
import { replay } from "../../src/engine/day/runner";
import type { LegEntry } from "../../src/engine/day/schema";
import type { Step } from "../../src/engine/day/steps";
import type { Rulebook } from "../../src/engine/systems/system";
import type { World } from "../../src/engine/world/schema";

/** By prompt id: what the dice showed before any sums, the places of the checks that hit, or an option's value. */
export type Script = Record<string, number | number[] | string>;

const MOST_ANSWERS = 80;

export function playOf(world: World, rulebook: Rulebook, usesOwnDice = false): Play {
  const now = replay(world, rulebook);
  if (!now.prompt) throw new Error("The open leg has no question left.");
  return { world, rulebook, now: { ...now, prompt: now.prompt }, usesOwnDice };
}

/** A referee's table: plays a campaign through the moves that the Day screen makes, under any rulebook. */
export class Table {
  readonly journal: LegEntry[] = [];
  play: Play;

  /** `usual` answers whatever a script leaves out. */
  constructor(
    world: World,
    rulebook: Rulebook,
    private readonly usual: Script = {},
  ) {
    this.play = playOf(world, rulebook);
  }

  get prompt() {
    return this.play.now.prompt;
  }

  get leg() {
    return this.play.now.leg;
  }

  get party() {
    return this.leg.party;
  }

  get standing() {
    return this.play.rulebook.system.standing(this.leg.world);
  }

  /** What a row of the checklist says. */
  row(step: Step) {
    return headlinesOf(this.leg.lines, step).map(({ text }) => text);
  }

  line(promptId: string) {
    return this.leg.lines.find(({ prompt }) => prompt === promptId);
  }

  /** Every roll of the open leg, by prompt id. */
  get rolls() {
    return Object.fromEntries(this.leg.lines.filter(({ dice }) => dice).map((line) => [line.prompt, line]));
  }

  supply(id: string) {
    return this.party.supplies.find((supply) => supply.id === id);
  }

  asked(promptId: string): Prompt {
    const prompt = this.prompt.id === promptId ? this.prompt : this.play.now.asked.get(promptId);
    if (!prompt) throw new Error(`“${promptId}” has not been asked. The open question is “${this.prompt.id}”.`);
    return prompt;
  }

  make<Rest extends unknown[]>(move: (play: Play, ...rest: Rest) => Move, ...rest: Rest): this {
    const { world, closed } = move(this.play, ...rest);
    this.journal.push(...closed);
    this.play = playOf(world, this.play.rulebook, this.play.usesOwnDice);
    return this;
  }

  /** Answers the open question or changes an earlier answer, as a referee with real dice: the app rolls nothing. */
  give(promptId: string, value: Script[string]): this {
    const prompt = this.asked(promptId);
    if (prompt.kind === "choice" && !prompt.options.some((option) => option.value === value && !option.barred)) {
      throw new Error(`“${promptId}” has no open option “${value}”.`);
    }
    return this.make((play) => answer({ ...play, usesOwnDice: true }, prompt, answerOf(prompt, value)));
  }

  /** Plays up to a prompt. A die with no scripted face is an error, and so is a scripted answer that is never asked. */
  playTo(promptId: string, script: Script = {}): this {
    const unused = new Set(Object.keys(script));
    for (let answers = 0; ; answers++) {
      if (answers > MOST_ANSWERS) throw new Error(`The day has no end. It is asking “${this.prompt.id}”.`);
      const setting = [...this.play.now.asked.values()].find((each) => isSetting(each) && unused.has(each.id));
      const prompt = setting ?? this.prompt;
      if (!setting && prompt.id === promptId) break;
      if (prompt.kind === "describe") throw new Error(`The day was played without asking “${promptId}”.`);
      const value = script[prompt.id] ?? this.usual[prompt.id] ?? (isDice(prompt) ? undefined : prompt.suggested);
      if (value === undefined) throw new Error(`No face is scripted for “${prompt.id}”.`);
      unused.delete(prompt.id);
      this.give(prompt.id, value);
    }
    if (unused.size > 0) throw new Error(`Never asked: ${[...unused].join(", ")}.`);
    return this;
  }

  toDusk(script: Script = {}): this {
    return this.playTo("describe", script);
  }

  day(script: Script = {}): this {
    return this.toDusk(script).give("describe", "done");
  }
}

function answerOf(prompt: Prompt, value: Script[string]) {
  if (prompt.kind === "roll") return fromTheTable(prompt, value as number);
  return prompt.kind === "checks" ? hitsFromTheTable(prompt, value as number[]) : { value };
}
