import { loadRulebook } from "../../../src/content/registry";
import { startFor } from "../../../src/engine/calendar/start";
import { makeTime } from "../../../src/engine/parts/weather/sky";
import { newMember } from "../../../src/engine/party/party";
import { land } from "../hexes/land";
import { Table } from "../table";

export const MASTERY = await loadRulebook("mastery");

/** A month and a day. The sun is up for 12, 16 and 8 hours. */
export const [EQUINOX, MIDSUMMER, MIDWINTER] = [
  [3, 21],
  [6, 21],
  [12, 21],
];

export const FAIR = { temperature: 0, cloud: "clear", wind: "calm", hasFog: false, rainStarts: 0 };
/** It falls from 6:00 to noon. */
export const WET_MORNING = { cloud: "overcast", rainStarts: 6 };
/** Nothing falls before 18:00. */
export const GREY = { cloud: "overcast", rainStarts: 18 };

export const person = (name, traits = {}) => ({
  ...newMember(name, "person", name),
  hitPoints: { now: 100, most: 100 },
  traits,
});

/** Ann alone, on fair days from the spring equinox, unless told otherwise. Day 1 has checks at 8:00, 16:00 and 2:00. */
export function wilds(options = {}) {
  const { system = "mastery", date = EQUINOX, weather, yesterday, members = [person("Ann")], gear = {} } = options;
  const world = land(system, options);
  const [month, dayOfMonth] = date;
  const { calendar } = world.campaign;
  world.campaign.calendar = { ...calendar, daysBeforeStart: startFor(calendar, 1, { year: 1, month, dayOfMonth }) };
  if (weather !== "natural") {
    for (let day = 0; day < 20; day++) world.weather[day] = { ...FAIR, ...(day === 0 ? yesterday : weather) };
  }
  const { party } = world.parties;
  party.members = members;
  party.systems.weather = gear;
  for (const supply of party.supplies) supply.amount = options[supply.id] ?? 50;
  return world;
}

/** Unscripted checks, lost rolls and mishaps come to nothing. Any other die must be scripted. */
export function tableIn(world, rulebook = MASTERY, usual = {}) {
  function quietly(_, id) {
    if (id in usual) return usual[id];
    if (/^check\d+$/.test(id)) return table.prompt.kind === "checks" ? [] : 6;
    return /^course\d*\.lost$/.test(id) ? 3 : id.endsWith(".mishap") ? 6 : undefined;
  }
  const table = new Table(world, rulebook, new Proxy({}, { get: quietly }));
  return table;
}

export const trek = (options) => tableIn(wilds(options));

/** The answers that start an activity at the day's first, second or later choice of course. */
export function activity(name, hours, turn = "") {
  const id = `course${turn}`;
  return { [id]: "activity", ...(hours && { [`${id}.here.hours`]: `${hours}` }), [`${id}.here`]: name };
}

/** Puts "Row 1" to "Row 8" in place of every ground's list. */
export function numberedLists(world) {
  for (const { id, name } of MASTERY.tables.filter((table) => table.name.endsWith(" encounters"))) {
    const rows = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({
      from: n,
      to: n,
      text: `Row ${n}`,
      count: "d4",
      wits: "animal",
    }));
    world.tables[id] = { id, name, dice: "d8", rows };
  }
}

export const clock = ({ party }) => makeTime(party.minutes);
export const damageTo = ({ party }, name = "Ann") => 100 - party.members.find(({ id }) => id === name).hitPoints.now;
export const gained = (table, supply) => table.supply(supply).amount - 50;
export const checksMade = ({ leg }) => leg.lines.map(({ prompt }) => prompt).filter((id) => /^check\d+$/.test(id));
