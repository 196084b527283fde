// What a referee can do to the rules, tables, map and calendar, at any moment of a day.
import { addRegion, COUNTRIES } from "../../src/content/expedition/regions";
import { SYSTEMS } from "../../src/content/registry";
import { LAND_WORDS } from "../../src/content/wilds/landWords";
import { startFor } from "../../src/engine/calendar/start";
import { prepare } from "../../src/engine/day/moves";
import { oneOf } from "../../src/engine/dice/luck";
import { CLIMATES } from "../../src/engine/generate/climates";
import { generateLand } from "../../src/engine/generate/generate";
import { DIRECTIONS, hexId, hexOfId, within } from "../../src/engine/hex/hex";
import { setGround, setKey, setRegionAt } from "../../src/engine/hex/land";
import { replaceMap } from "../../src/engine/hex/newMap";
import { correctPartysMap, painted } from "../../src/engine/hex/paint";
import * as terrain from "../../src/engine/hex/terrain";
import { setRuledOut } from "../../src/engine/parts/finds/finds";
import { removeRegion, resize, setLink } from "../../src/engine/parts/points/atlas";
import { regionsOf } from "../../src/engine/parts/points/regions";
import { partyNow } from "../../src/engine/party/rejoin";
import { setFigure } from "../../src/engine/rules/reference";
import { changeSystem } from "../../src/engine/systems/changeSystem";
import { keepEndedEncounters } from "../../src/engine/tables/changeTables";
import { barsToSaving } from "../../src/engine/tables/check";
import { addTables, assign, deleteTable, spread, swapped, withRow } from "../../src/engine/tables/edit";
import { evenTable } from "../../src/engine/tables/table";
import { anyOf, flip, hexNear, isOnHexes, newId, onHexes } from "./playing";
import { rulesOf, settingsOf } from "./rules";

const GROUNDS = Object.keys(terrain.COMMON_GROUND);
const SITES = ["village", "town", "city", "castle", "lair", "ruin", "landmark"];
const SIZES = ["small", "medium", "large"];
const PATHS = ["none", "trail", "road"];

const preparing = (recipe) => (play, luck) => prepare(play, (world) => recipe(world, luck, play));
const changingTables = (play, recipe) => prepare(play, keepEndedEncounters(play, recipe));
const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id));

function anyRow({ now }, luck) {
  const call = `[[${anyOf(byId(now.leg.tables), luck)?.name ?? "Our own"}]]`;
  return {
    text: oneOf(["Wolves", "{2d6} pilgrims", call], luck),
    ...oneOf([{}, { count: "d4" }, { count: "3d6×10", speed: 18, wits: "clever" }, { secret: call }], luck),
  };
}

function editedTable(play, table, luck) {
  const place = luck(table.rows.length || 1) - 1;
  const { from = 1, to = 1 } = table.rows[place] ?? {};
  const edits = [
    () => withRow(table, place, null),
    () => withRow(table, place, { ...anyRow(play, luck), from, to }),
    () => swapped(table, place),
    () => ({ ...table, dice: oneOf(["d4", "2d6", "d66", "d100"], luck) }),
    () => spread({ ...table, dice: "d100" }),
  ];
  return oneOf(edits, luck)();
}

function anyPlace(play, luck) {
  const places = regionsOf(play.world).map(({ id }) => ({ kind: "region", subject: id }));
  if (isOnHexes(play)) {
    places.push({ kind: "terrain", subject: oneOf(GROUNDS, luck) });
    places.push({ kind: "hex", subject: hexId(hexNear(play, luck, 1)) });
  }
  const job = play.rulebook.system.id === "taiga" && flip(luck) ? "happenstance" : "encounters";
  return { ...oneOf(places, luck), job, when: oneOf(["day", "night", "any"], luck) };
}

function paint(play, luck) {
  const { world, rulebook, now } = play;
  const values = {
    ground: GROUNDS,
    people: terrain.POPULATIONS,
    way: ["road", "track", "river", "edgeRiver"],
    crossing: ["ford", "bridge"],
    site: SITES,
    region: [null, ...regionsOf(world).map(({ id }) => id)],
    erase: ["roads", "rivers", "keys", "everything", "everything"],
  };
  const tool = oneOf([...Object.keys(values), "ground", "erase"], luck);
  const hexes = within(hexNear(play, luck), luck(3) - 1);
  const stroke = { hexes, sides: hexes.map((hex) => [hex, oneOf(DIRECTIONS, luck)]) };
  const parties = Object.keys(world.parties).map((id) => partyNow(world, rulebook, id).position.hex);
  const occupied = [...now.leg.trail.map(hexOfId), ...parties];
  const next = painted(world, { tool, value: oneOf(values[tool], luck) }, stroke, occupied);
  return prepare(play, (draft) => Object.assign(draft, next));
}

function changingHex(recipe) {
  return onHexes(
    preparing((world, luck, play) => {
      const hex = hexNear(play, luck, luck(2));
      recipe(world, hex, luck);
      correctPartysMap(world, within(hex, 1));
    }),
  );
}

function changingRegion(recipe) {
  return (play, luck) => {
    const region = anyOf(regionsOf(play.world), luck);
    return region && prepare(play, (world) => recipe(world, world.regions[region.id], luck, play));
  };
}

async function switchPart(play, part, isOn, recipe) {
  const { system, parts: old } = play.world.campaign;
  const parts = [...old.filter((each) => each !== part), ...(isOn ? [part] : [])];
  const { rulebook } = await rulesOf({ system, parts });
  return prepare({ world: play.world, rulebook }, (world) => {
    world.campaign.parts = parts;
    recipe?.(world);
  });
}

export async function changeTo({ world, rulebook }, listing) {
  const to = await rulesOf({ ...world.campaign, system: listing.id });
  return changeSystem(world, rulebook, to.rulebook, (await listing.campaigns()).layGround);
}

/** Each move comes with how often it is tried. */
export const PREPARING = {
  houseRule: [
    8,
    async (play, luck) => {
      const { reference } = await rulesOf(play.world.campaign);
      const dials = reference.flatMap((sheet) => Object.keys(sheet.dials).map((key) => [sheet, key]));
      const [sheet, key] = oneOf(dials, luck);
      const value = oneOf(settingsOf(sheet.dials[key], luck), luck);
      return prepare(play, ({ campaign }) => setFigure(campaign.houseRules, sheet, key, value));
    },
  ],
  backToTheBook: [1, preparing(({ campaign }) => Object.assign(campaign, { houseRules: {} }))],
  switchPart: [3, onHexes((play, luck) => switchPart(play, oneOf(["weather", "bushcraft"], luck), flip(luck)))],
  changeSystem: [
    2,
    (play, luck) => {
      const listing = oneOf(SYSTEMS, luck);
      return listing.id !== play.rulebook.system.id && changeTo(play, listing);
    },
  ],
  addTable: [
    2,
    preparing((world, luck, play) => {
      const rows = Array.from({ length: 1 + luck(5) }, () => anyRow(play, luck));
      const table = evenTable(newId(luck), "Our own", rows);
      addTables(world, [table], play.now.leg.tables);
      assign(world, anyPlace(play, luck), table.id);
    }),
  ],
  editTable: [
    5,
    (play, luck) => {
      const { tables } = play.now.leg;
      if (tables.length === 0) return;
      const own = byId(Object.values(play.world.tables));
      const table = editedTable(play, (flip(luck) && anyOf(own, luck)) || oneOf(byId(tables), luck), luck);
      const canSave = barsToSaving(table, tables).length === 0;
      return canSave && changingTables(play, (world) => Object.assign(world.tables, { [table.id]: table }));
    },
  ],
  deleteTable: [
    2,
    (play, luck) => {
      const id = anyOf(Object.keys(play.world.tables).sort(), luck);
      return id && changingTables(play, (world) => deleteTable(world, id));
    },
  ],
  assignTable: [
    2,
    (play, luck) => {
      const [place, table] = [anyPlace(play, luck), luck(4) > 1 ? anyOf(byId(play.now.leg.tables), luck) : undefined];
      return changingTables(play, (world) => assign(world, place, table?.id));
    },
  ],
  paint: [12, onHexes(paint)],
  mixGround: [
    2,
    changingHex((world, hex, luck) => {
      const [relief, cover, wetness] = [terrain.RELIEFS, terrain.COVERS, terrain.WETNESSES].map((all) =>
        oneOf(all, luck),
      );
      setGround(world, hex, terrain.makeGround({ ...terrain.PLAINS, relief, cover, wetness }));
    }),
  ],
  key: [
    3,
    changingHex((world, hex, luck) => {
      const key = {
        name: oneOf(["", "Crow Hill"], luck),
        site: oneOf([null, ...SITES], luck),
        aloud: "Smoke, and {2d6} crows.",
        secret: oneOf(["", "{d4} traps"], luck),
      };
      const more = [{}, { isHidden: true }, { isFriendly: true }, { dweller: { name: "Ogres", count: "2d4" } }];
      setKey(world, hex, { ...key, ...oneOf(more, luck) });
    }),
  ],
  ruleOut: [
    1,
    (play, luck) => {
      const { leg } = play.now;
      const { hex } = leg.party.position;
      const search = anyOf(play.rulebook.system.searches?.(leg, hex) ?? [], luck);
      return search && prepare(play, (world) => setRuledOut(world, hex, search.what, flip(luck)));
    },
  ],
  scale: [
    1,
    onHexes(
      preparing(({ campaign: { grid } }, luck) =>
        Object.assign(
          grid,
          flip(luck) ? { milesAHex: oneOf([1, 3, 5, 6, 6, 24, 100], luck) } : { isOnPaper: flip(luck) },
        ),
      ),
    ),
  ],
  replaceMap: [
    0.5,
    onHexes((play, luck) => {
      const wish = { seed: newId(luck), size: 11 + luck(12), climate: oneOf(Object.keys(CLIMATES), luck) };
      return replaceMap(play, generateLand(wish, LAND_WORDS));
    }),
  ],
  addRegion: [
    2,
    preparing((world, luck, play) => {
      const [id, beside] = [newId(luck), anyOf(regionsOf(play.world), luck)];
      const link = beside ? { to: beside.id, path: oneOf(PATHS, luck) } : null;
      addRegion(world, { id, name: "", size: oneOf(SIZES, luck), country: oneOf([null, ...COUNTRIES], luck), link });
      if (isOnHexes(play)) for (const hex of within(hexNear(play, luck), 3)) setRegionAt(world, hex, id);
    }),
  ],
  switchPoints: [
    3,
    onHexes((play, luck) => {
      const regions = regionsOf(play.world);
      const [region, hasPoints] = [anyOf(regions, luck), luck(4) > 1];
      const isNeeded = hasPoints || regions.some((other) => other.hasPoints && other !== region);
      return (
        region &&
        switchPart(play, "points", isNeeded, (world) => Object.assign(world.regions[region.id], { hasPoints }))
      );
    }),
  ],
  resizeRegion: [
    1,
    changingRegion((world, region, luck) => resize(world, region, oneOf(SIZES, luck), () => newId(luck))),
  ],
  removeRegion: [1.5, changingRegion((world, { id }, _, play) => removeRegion(world, id, !isOnHexes(play)))],
  relink: [
    3,
    changingRegion((world, { id }, luck) => {
      const other = oneOf(regionsOf(world), luck).id;
      if (other !== id) setLink(world, id, other, oneOf([null, ...PATHS], luck));
    }),
  ],
  setDate: [
    2,
    preparing(({ campaign: { calendar } }, luck, { now }) => {
      if (luck(3) === 1) oneOf(calendar.months, luck).days = luck(60);
      const date = { year: luck(1000), month: luck(12), dayOfMonth: luck(31) };
      calendar.daysBeforeStart = startFor(calendar, now.leg.day, date);
    }),
  ],
  setWeather: [
    3,
    preparing((world, luck, { now }) => {
      world.weather[now.leg.day + luck(2) - 1] = {
        temperature: luck(7) - 4,
        cloud: oneOf(["clear", "cloudy", "mostly cloudy", "overcast"], luck),
        wind: oneOf(["doldrum", "calm", "windy", "gale"], luck),
        hasFog: flip(luck),
        rainStarts: luck(24) - 1,
        ...(flip(luck) && { rainHours: luck(25) - 1 }),
      };
    }),
  ],
  remind: [
    1,
    preparing((world, luck, { now }) => {
      const id = newId(luck);
      world.reminders[id] = { id, day: now.leg.day + luck(2), text: `The debt of ${luck(100)} crowns falls due` };
    }),
  ],
};
