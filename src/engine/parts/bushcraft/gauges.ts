import { daysLeftOf } from "../../party/daysLeft";
import { nameOf } from "../../party/party";
import type { Gauge } from "../../systems/system";
import { counted, listed } from "../../words/words";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import { BUSHCRAFT_PART, bushcraftOf, missingOf } from "./country";
import { MISHAPS, WATER } from "./rules";

export function bushcraftGauges(world: World): Gauge[] {
  const { stalker, daysOfSkins } = bushcraftOf(world);
  const left = daysLeftOf(partyOf(world), "water");
  const skins: Gauge = {
    id: "skins",
    text: `Skins ${left <= daysOfSkins ? `${left} of` : "hold"} ${counted(daysOfSkins, "day")}`,
    meaning: "The water that is left, and how much the party can carry away when it finds some.",
    rule: WATER.id,
    corrects: {
      under: BUSHCRAFT_PART,
      key: "daysOfSkins",
      label: "Days that the skins hold",
      value: daysOfSkins,
      least: 1,
      most: 99,
    },
  };
  const ending = (key: string, subject: string, label: string): Gauge["offers"] => ({
    label,
    edit: { kind: "state", system: BUSHCRAFT_PART, key, value: null, label: subject },
  });
  const missing = listed(missingOf(world).map((member) => `${member.count > 1 ? "one of " : ""}${nameOf(member)}`));
  const gauges: (Gauge | "")[] = [
    missing && {
      id: "missing",
      text: `Missing: ${missing}`,
      meaning: "They do no work until found. Search is among the bushcraft tasks.",
      rule: MISHAPS.id,
      isWarning: true,
      offers: ending("missing", "Missing", "They are found"),
    },
    stalker && {
      id: "stalker",
      text: `Stalked: ${stalker}`,
      meaning: "It strikes when the referee says: roll an encounter out of turn.",
      rule: MISHAPS.id,
      secret: true,
      offers: ending("stalker", "Stalker", "It gives up"),
    },
    skins,
  ];
  return gauges.filter((gauge) => gauge !== "");
}
