import { loadRulebook } from "../../../src/content/registry";
import { editParty } from "../../../src/engine/day/moves";
import { distance, neighbour, within } from "../../../src/engine/hex/hex";
import { partysMapOf, setBits, setGround, setKey, setSide } from "../../../src/engine/hex/land";
import { commonGround, makeGround, PLAINS, parseGround, terrainName } from "../../../src/engine/hex/terrain";
import { FLAGS } from "../../../src/engine/hex/ways";
import { findBearings } from "../../../src/engine/parts/lost/bearings";
import { newMember, newParty } from "../../../src/engine/party/party";
import { newWorld } from "../../../src/engine/world/world";
import { Table } from "../table";

export const RULEBOOKS = {
  odnd: await loadRulebook("odnd"),
  adnd: await loadRulebook("adnd"),
  bx: await loadRulebook("bx"),
};
export const PERIODS = ["morning", "noon", "evening", "night", "midnight", "pre-dawn"];

/** Headings on flat-topped hexes, as the Course step takes them. */
export const [N, NE, SE, S, SW, NW] = ["0", "1", "2", "3", "4", "5"];

/** Printed as 2070. */
export const START = { q: 20, r: 60 };

/** The hex at the end of these steps from the start. */
export const hex = (...steps) => steps.reduce((from, step) => neighbour(from, Number(step)), START);
export const north = (hexes) => hex(...Array(hexes).fill(N));
export const idOf = ({ q, r }) => `${q},${r}`;

const codeOf = (ground) => makeGround(typeof ground === "string" ? commonGround(ground) : { ...PLAINS, ...ground });

// Each of these gives something to lay on the land.
export const patch = (where, ground) => (world) => setGround(world, where, ground ? codeOf(ground) : 0);
export const flag = (where, name) => (world) => setBits(world, where, FLAGS[name], true);
export const place = (where, site, more) => (world) =>
  setKey(world, where, { name: "Somewhere", site, aloud: "", secret: "", ...more });
export const way =
  (kind, steps, from = START) =>
  (world) => {
    steps.reduce((here, step) => {
      setSide(world, here, kind, Number(step), true);
      return neighbour(here, Number(step));
    }, from);
  };
export const northward = (kind) => way(kind, Array(16).fill(N));

/** Every encounter is with d100 of these. */
export const onlyFoe = (more) => (world) => {
  for (const { id, name } of RULEBOOKS[world.campaign.system].tables) {
    const rows = [{ from: 1, to: 1, text: "Wolves", count: "d100", speed: 12, wits: "animal", ...more }];
    world.tables[id] = { id, name, dice: "1", rows };
  }
};

/** One kind of ground for 12 hexes all round and 55 to the north. */
export function land(system, options = {}) {
  const { ground = "plains", people = 5, others = [], state = {}, rules = {}, lay = [], grid } = options;
  const party = newParty("party", [newMember("people", "person", "People", people), ...others], { hex: START }, 60);
  party.systems[system] = state;
  const world = newWorld("seed", system, party);
  world.campaign.grid = { top: "flat", shifted: "even", milesAHex: 6, isOnPaper: false, ...grid };
  world.campaign.houseRules = rules;
  const line = Array.from({ length: 55 }, (_, hexes) => ({ q: START.q, r: START.r - hexes }));
  const code = codeOf(ground);
  for (const each of grid?.isOnPaper ? [START] : [...within(START, 12), ...line]) setGround(world, each, code);
  for (const change of lay) change(world);
  findBearings(world);
  return world;
}

function cards(ids, faces) {
  return Object.fromEntries(ids.flatMap((id) => Object.entries(faces).map(([part, face]) => [`${id}.${part}`, face])));
}

const UNSURPRISED = { count: 5, partySurprise: 6, foeSurprise: 6 };
const ON_TWO_DICE = cards(["encounter", "midday"], { ...UNSURPRISED, distance: 4, reaction: 2 });

/** The faces on which nothing happens, and the dullest for an encounter that does. */
const USUAL = {
  odnd: { lost: 6, encounter: 1, midday: 1, campCheck: [], ...ON_TWO_DICE },
  bx: { lost: 6, encounter: 6, ...ON_TWO_DICE },
  adnd: {
    lost: 10,
    tomorrow: 10,
    byDay: [],
    byNight: [],
    ...cards(PERIODS, { ...UNSURPRISED, holding: 20, distance: 24, reaction: 1 }),
  },
};

export const tableAt = (world) => new Table(world, RULEBOOKS[world.campaign.system], USUAL[world.campaign.system]);
export const travel = (system, options) => tableAt(land(system, options));

/** What gives each system two hexes of forest a day, and the faces that turn a northward party north-east. */
export const IN_FOREST = {
  odnd: { options: { ground: "forest", state: { mount: "Wagon or cart" } }, strays: { lost: 1, veer: 2 } },
  adnd: { options: { ground: "forest", grid: { milesAHex: 5 } }, strays: { lost: 1, veer: 1 } },
  bx: { options: { ground: "forest", grid: { milesAHex: 8 } }, strays: { lost: 1, veer: 4 } },
};

export const where = ({ party }) => party.position.hex;
export const believed = ({ party }) => party.believed.hex;
export const aloud = ({ leg }) => leg.readAloud.join(" ");
export const option = ({ prompt }, value) => prompt.options.find((each) => each.value === value);
export const gauge = ({ standing }, id) => standing.gauges.find((each) => each.id === id)?.text;

/** Hexes from the start, with the part of the next that is carried over. */
export const hexesMade = (table) =>
  Number((distance(START, where(table)) + (table.party.journey.carried?.share ?? 0)).toFixed(6));
export const milesMade = (table) => Number((hexesMade(table) * table.leg.world.campaign.grid.milesAHex).toFixed(3));

export function mapped({ leg }, at) {
  const ground = partysMapOf(leg.world).ground(at);
  return ground ? terrainName(parseGround(ground)) : null;
}

export function setState(table, key, value) {
  return table.make(editParty, { kind: "state", system: table.play.rulebook.system.id, key, value, label: key });
}

export const facesOf = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

/** Tries every face of the open die, and keeps those after which `holds`. */
export function facesWhere(table, sides, holds) {
  const { id, dice } = table.prompt;
  if (dice !== `d${sides}`) throw new Error(`“${id}” is rolled on ${dice}, not d${sides}.`);
  const { play } = table;
  return facesOf(sides).filter((face) => {
    table.play = play;
    return holds(table.give(id, face), face);
  });
}

/** The percentage on the open d100, once the faces on each side of it have been seen to give `hit` and its opposite. */
export function percentOf(table, hit) {
  const { id, outcomes } = table.prompt;
  const { play } = table;
  const percent = outcomes[0].to;
  const results = [percent + 1, percent].map((face) => {
    table.play = play;
    return hit(table.give(id, face));
  });
  if (results[0] || !results[1]) throw new Error(`“${id}” does not turn at ${percent}.`);
  return percent;
}

export const gotAway = (table) => table.row("encounter").includes("They get away");
export const wereCaught = (table) => table.row("encounter").includes("They are caught");

/** The chance to evade, for a party that has just chosen to flee. */
export function evasionOf(table) {
  if (table.prompt.id.endsWith(".evade")) return percentOf(table, gotAway);
  return gotAway(table) ? 100 : 0;
}
