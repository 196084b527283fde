import type { Gauge } from "../../systems/system";
import { counted } from "../../words/words";
import type { World } from "../../world/schema";
import { BUSHCRAFT_PART, bushcraftOf } from "./country";
import { MISHAPS, WATER } from "./rules";

export function bushcraftGauges(world: World): Gauge[] {
  const { stalker, daysOfSkins } = bushcraftOf(world);
  const skins: Gauge = {
    id: "skins",
    text: `Skins hold ${counted(daysOfSkins, "day")}`,
    meaning: "How much water the party can carry away when it finds some.",
    rule: WATER.id,
    corrects: {
      under: BUSHCRAFT_PART,
      key: "daysOfSkins",
      label: "Days of water",
      value: daysOfSkins,
      least: 1,
      most: 99,
    },
  };
  if (!stalker) return [skins];
  const edit = { kind: "state", system: BUSHCRAFT_PART, key: "stalker", value: "", label: "Stalker" } as const;
  const meaning = "It strikes when the referee says: roll an encounter out of turn.";
  return [
    {
      id: "stalker",
      text: `Stalked: ${stalker}`,
      meaning,
      rule: MISHAPS.id,
      secret: true,
      offers: { label: "It gives up", edit },
    },
    skins,
  ];
}
