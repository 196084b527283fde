import { newCampaign } from "../../../src/content/expedition/campaigns";
import { addRegion } from "../../../src/content/expedition/regions";
import { loadRulebook } from "../../../src/content/registry";
import { filledTo } from "../../../src/engine/party/supplies";
import { changed, partyOf } from "../../../src/engine/world/world";
import { Table } from "../table";

const rulebook = await loadRulebook("expedition");

const BASE = newCampaign("land", { people: 4 });

export const HOME = partyOf(BASE).position.region;
export const TO_YONDER = { course: "region:yonder" };
export const QUIET = { lost: 6, encounter: 2, pointOnTheWay: 1 };

/** Seven travellers, 140 yards off and uncertain, with nobody surprised. */
export function meeting(id = "encounter", changes = {}) {
  const faces = { what: 1, count: 7, partySurprise: 6, foeSurprise: 6, distance: 14, reaction: 7, ...changes };
  return Object.fromEntries(Object.entries(faces).map(([part, face]) => [`${id}.${part}`, face]));
}

/** Four people in Home, which is linked to a small Yonder. Points are named "Shallow point 1", "Deep point 1"… */
export function land({ size = "medium", path = "trail", seed = "land", supplies = 100, prepare = () => {} } = {}) {
  return changed(BASE, (world) => {
    Object.assign(world, { regions: {}, links: {}, tables: {} });
    world.campaign.seed = seed;
    addRegion(world, { id: HOME, name: "Home", size, country: null, link: null });
    addRegion(world, { id: "yonder", name: "Yonder", size: "small", country: null, link: { to: HOME, path } });
    const party = partyOf(world);
    for (const supply of party.supplies) supply.amount = filledTo(supplies, supply, party.members);
    prepare(world, party);
  });
}

export function tableIn(options = {}) {
  return new Table(land(options), rulebook, QUIET);
}

export function gauge(table, id) {
  return table.standing.gauges.find((each) => each.id === id)?.text;
}
