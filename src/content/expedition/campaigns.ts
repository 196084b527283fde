import { luckOf, oneOf } from "../../engine/dice/luck";
import { regionIdAt } from "../../engine/hex/land";
import { setLink } from "../../engine/parts/points/atlas";
import { regionsOf } from "../../engine/parts/points/regions";
import { applyEdit } from "../../engine/party/edit";
import { newMember, newParty } from "../../engine/party/party";
import { newSupply } from "../../engine/party/supplies";
import { EXPEDITION } from "../../engine/systems/expedition/state";
import type { World } from "../../engine/world/schema";
import { changed, newWorld, partyOf } from "../../engine/world/world";
import type { CampaignWish } from "../registry";
import { addRegion, COUNTRIES, placeRegion } from "./regions";
import { LINKS, PLACES, REGIONS, STORY } from "./sample/story";

export const SAMPLE_NAME: string = STORY.name;

export function sampleCampaign(seed: string): World {
  const members = [
    ...STORY.people.map(({ name, hitPoints }, index) => ({
      ...newMember(`adventurer${index + 1}`, "person", name),
      hitPoints: { now: hitPoints, most: hitPoints },
    })),
    newMember("porters", "person", "Porters", 2),
    { ...newMember("mules", "animal", "Mules", 2), fodder: 0 },
  ];
  const party = newParty("party", members, { region: REGIONS[0]?.id ?? null }, 20);
  party.name = STORY.partyName;
  party.supplies.push({ ...newSupply("lamp-oil", "Lamp oil"), amount: 30, perDay: 1 });
  party.systems[EXPEDITION] = { daysLeft: 40 };
  return changed(newWorld(seed, EXPEDITION, party), (world) => {
    for (const region of REGIONS) {
      const [x, y] = PLACES[region.id] ?? [0, 0];
      placeRegion(world, region, { x, y });
    }
    for (const [a, b, path] of LINKS) setLink(world, a, b, path);
    world.campaign.premise = STORY.premise;
    for (const reminder of STORY.reminders)
      world.reminders[`day${reminder.day}`] = { id: `day${reminder.day}`, ...reminder };
  });
}

/** Three generated regions, so that there is somewhere to go before anything has been prepared. */
function generateRegions(world: World): void {
  const luck = luckOf(world.campaign.seed, "countries");
  const generated = () => ({ name: "", country: oneOf(COUNTRIES, luck) });
  addRegion(world, { ...generated(), id: "first", size: "medium", link: null });
  addRegion(world, { ...generated(), id: "second", size: "small", link: { to: "first", path: "trail" } });
  addRegion(world, { ...generated(), id: "third", size: "large", link: { to: "first", path: "none" } });
}

export function layGround(world: World): void {
  if (Object.keys(world.regions).length === 0) generateRegions(world);
  const { position } = partyOf(world);
  const likeliest = [
    position.hex && regionIdAt(world, position.hex),
    position.region,
    "first",
    regionsOf(world)[0]?.id,
  ];
  const region = likeliest.find((id) => id && world.regions[id]) as string;
  applyEdit(world, { kind: "place", region, name: "" });
}

export function newCampaign(seed: string, { people }: CampaignWish): World {
  const party = newParty("party", [newMember("people", "person", "Adventurers", people)], {}, 14);
  return changed(newWorld(seed, EXPEDITION, party), layGround);
}
