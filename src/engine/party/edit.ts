import { dayAt } from "../calendar/calendar";
import { STAYING_IN } from "../day/stay";
import { makeHexNumber } from "../hex/grid";
import { landOf } from "../hex/land";
import type { Hex } from "../hex/schema";
import { placeByHand, reveal } from "../parts/lost/bearings";
import { counted } from "../words/words";
import type { World } from "../world/schema";
import { gridOf, partyOf } from "../world/world";
import { nameOf } from "./party";
import type { Member, PartyEdit, Supply } from "./schema";

/** What an edit changed, for the journal. A run of edits to one number is told as one, from first to last. */
export interface Correction {
  subject: string;
  before?: string;
  after?: string;
}

/** Applies the referee's edit to a draft of the world. */
export function applyEdit(world: World, edit: PartyEdit): Correction | null {
  const party = partyOf(world);
  const numberOf = (hex: Hex): string => makeHexNumber(gridOf(world), hex);
  switch (edit.kind) {
    case "name":
      party.name = edit.name;
      return { subject: "Party’s name", after: edit.name };
    case "member":
      return changeOrAdd(party.members, edit, nameOf, memberFacts);
    case "supply":
      return changeOrAdd(party.supplies, edit, (supply) => supply.name, supplyFacts);
    case "dismiss":
      return remove(party.members, edit.id, (member) => `${nameOf(member)} left the party`);
    case "discard":
      return remove(party.supplies, edit.id, (supply) => `${supply.name} no longer counted`);
    case "stay":
      party.stay = edit.stay && { ...edit.stay };
      return {
        subject: "Stay",
        after: edit.stay ? `${counted(edit.stay.daysLeft, "day")} ${STAYING_IN[edit.stay.place]}` : "none",
      };
    case "rest": {
      const before = `${party.daysSinceRest}`;
      party.daysSinceRest = edit.daysSinceRest;
      return { subject: "Days since rest", before, after: `${edit.daysSinceRest}` };
    }
    case "place":
      party.position = { ...party.position, region: edit.region };
      party.believed = { ...party.believed, region: edit.region };
      party.knows.regions[edit.region] ??= dayAt(party.minutes);
      return { subject: `Moved to ${edit.name}` };
    case "hex":
      // Ground that was tapped in today is gone again if an earlier answer has been changed.
      if (edit.at && landOf(world).ground(edit.at) === 0) return null;
      placeByHand(world, edit.at, edit.believed);
      if (edit.at) return { subject: `Moved to ${numberOf(edit.at)}${edit.believed ? "" : ", unawares"}` };
      return (
        edit.believed && {
          subject: party.astray ? `Now believe they are in ${numberOf(edit.believed)}` : "Told where they are",
        }
      );
    case "destination":
      party.journey.destination = edit.hex && { ...edit.hex };
      if (edit.hex) Object.assign(party.journey, { course: "route", heading: "" });
      return { subject: "Destination", after: edit.hex ? numberOf(edit.hex) : "none" };
    case "told":
      reveal(world, edit.hex, true);
      return { subject: `Told of hex ${numberOf(edit.hex)}` };
    case "reveal": {
      for (const hex of edit.hexes) reveal(world, hex, edit.isShown);
      const [only, second] = edit.hexes;
      const which = only && !second ? `hex ${numberOf(only)}` : counted(edit.hexes.length, "hex", "hexes");
      return { subject: `${edit.isShown ? "Put on" : "Taken off"} their map: ${which}` };
    }
    case "point":
      if (edit.isFound) party.knows.points[edit.id] = dayAt(party.minutes);
      else delete party.knows.points[edit.id];
      return { subject: edit.name, after: edit.isFound ? "found" : "not found" };
    case "state": {
      const before = party.systems[edit.system]?.[edit.key];
      party.systems[edit.system] = { ...party.systems[edit.system], [edit.key]: edit.value };
      if (typeof edit.value === "boolean") return { subject: edit.label, after: edit.value ? "yes" : "no" };
      return { subject: edit.label, before: before?.toString(), after: `${edit.value ?? "none"}` };
    }
  }
}

export function makeCorrection({ subject, before, after }: Correction): string {
  if (after === undefined) return subject;
  return `${subject}: ${before === undefined ? "" : `${before} → `}${after}`;
}

type Facts = Record<string, string>;

function memberFacts({ count, hitPoints, fodder, level, traits, name }: Member): Facts {
  return {
    "": `${count}`,
    "hit points": hitPoints ? `${hitPoints.now} of ${hitPoints.most}` : "not counted",
    "fodder a day": `${fodder}`,
    "gear and skills": `${Object.values(traits ?? {}).filter(Boolean).length} noted`,
    level: `${level ?? "not counted"}`,
    name,
  };
}

function supplyFacts({ amount, perPerson, perAnimal, perDay, isUsed, name }: Supply): Facts {
  return {
    "": `${amount}`,
    "a person": `${perPerson}`,
    "an animal": `${perAnimal}`,
    "a day": `${perDay}`,
    "used daily": isUsed ? "yes" : "no",
    name,
  };
}

function changeOrAdd<Item extends { id: string }>(
  items: Item[],
  { id, change, added }: { id: string; change: Partial<Item>; added?: Item },
  title: (item: Item) => string,
  factsOf: (item: Item) => Facts,
): Correction | null {
  const place = items.findIndex((item) => item.id === id);
  const old = items[place];
  if (!old) {
    if (!added) return null;
    const item = { ...added, ...change };
    items.push(item);
    return { subject: title(item), before: "0", after: factsOf(item)[""] };
  }
  const item = { ...old, ...change };
  const [before, after] = [factsOf(old), factsOf(item)];
  items[place] = item;
  const fact = Object.keys(after).find((name) => before[name] !== after[name]);
  if (fact === undefined) return null;
  return { subject: fact ? `${title(item)}, ${fact}` : title(item), before: before[fact], after: after[fact] };
}

function remove<Item extends { id: string }>(
  items: Item[],
  id: string,
  tell: (item: Item) => string,
): Correction | null {
  const place = items.findIndex((item) => item.id === id);
  const [removed] = place < 0 ? [] : items.splice(place, 1);
  return removed ? { subject: tell(removed) } : null;
}
