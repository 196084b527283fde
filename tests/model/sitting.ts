import assert from "node:assert/strict";
import { rollTheDay } from "../../src/engine/day/moves";
import { makeBackup } from "../../src/store/backup";
import { Database, journalOf, newId } from "../../src/store/database";
import { OpenCampaign, readCampaign } from "../../src/store/openCampaign";
import { changesBetween, makeRows } from "../../src/store/rows";
import { entriesOf, shelve } from "../../src/store/shelf";
import { playOf } from "../engine/table";
import { parseBackup } from "../store/parseBackup";
import { checkDays, checkEntries, checkPlay, checkRows, freeze, screenOf } from "./checks";
import { rulesOf } from "./rules";

const asText = (value) => JSON.parse(JSON.stringify(value));
// The writes wait for the next reload, as they would behind a slow disk.
const never = () => new Promise(() => {});

/** A campaign played through the real store, beside a model of it: the plain list of every state it has been in. */
export class Sitting {
  db = new Database(newId());
  /** Each is a world, and what the step that led to it wrote in the journal. */
  states = [];
  done = 0;
  usesOwnDice = false;

  async begin(world) {
    checkRows(makeRows(freeze(world)).map(({ value, ...row }) => ({ ...row, after: value })));
    const [header] = await shelve(this.db, [{ name: "Model", world, journal: [] }]);
    this.campaign = new OpenCampaign(this.db, { header, world }, never);
    this.states.push({ world, written: [] });
    await this.show();
  }

  async show() {
    const world = freeze(this.campaign.world.value);
    this.rules = await rulesOf(world.campaign);
    this.play = playOf(world, this.rules.rulebook, this.usesOwnDice);
    checkPlay(this.play, this.rules.ruleIds);
  }

  /** Gives the number of days that passed. */
  async commit({ world, closed, notes = [] }) {
    const before = this.play.world;
    const [rows, written] = [changesBetween(before, world), [...closed, ...notes]];
    checkRows(rows);
    checkEntries(written, this.rules.ruleIds);
    this.campaign.commit({ label: "a move", world, written });
    if (rows.length + written.length > 0) this.states.splice(++this.done, Infinity, { world, written });
    await this.show();
    return checkDays(before, world, closed);
  }

  /** Undoes or redoes up to this many steps. */
  async travel(way, steps) {
    for (let step = 0; step < steps; step++) {
      const next = this.done + (way === "undo" ? -1 : 1);
      assert.equal((await this.campaign[way]()) !== null, next in this.states);
      if (!(next in this.states)) break;
      this.done = next;
      if (step < 3) assert.deepEqual(this.campaign.world.value, this.states[next].world);
    }
    assert.deepEqual(this.campaign.world.value, this.states[this.done].world);
    await this.show();
  }

  /** The rows come back as clones, in the order of their keys, so that nothing cached or ordered by history survives. */
  async reload() {
    const before = this.play;
    await this.campaign.writer.flush();
    assert.deepEqual(this.campaign.writer.state.value, { is: "saved" });
    this.campaign = new OpenCampaign(this.db, await readCampaign(this.db, this.campaign.id), never);
    await this.show();
    assert.deepEqual(this.play.world, before.world);
    assert.deepEqual(screenOf(this.play), screenOf(before));
    assert.deepEqual(rollTheDay(this.play), rollTheDay(before));
  }

  async checkJournal() {
    const stored = entriesOf(await journalOf(this.db, this.campaign.id).toArray());
    assert.deepEqual(
      stored,
      this.states.slice(0, this.done + 1).flatMap(({ written }) => written),
    );
  }

  /** A field that the schema doesn't know would be dropped from a restored backup. */
  checkBackup() {
    const volume = { name: "Model", world: this.play.world, journal: this.states[this.done].written };
    assert.deepEqual(asText(parseBackup(makeBackup([volume], new Date(0)))), asText([{ ...volume, losses: [] }]));
  }
}
