import { hexId } from "../hex/hex";
import type { Stay } from "../party/schema";
import { rule } from "../rules/rule";
import { counted } from "../words/words";
import { endTheDay } from "./ending";
import type { Leg } from "./leg";
import { choose, type Procedure } from "./prompt";

export const STAYING = rule("staying", {});

export const USUAL_STAY: Record<Stay["place"], Pick<Stay, "usesSupplies" | "makesChecks">> = {
  camp: { usesSupplies: true, makesChecks: true },
  dungeon: { usesSupplies: true, makesChecks: false },
  town: { usesSupplies: false, makesChecks: false },
};

export const STAYING_IN: Record<Stay["place"], string> = {
  camp: "in camp",
  dungeon: "in the dungeon",
  town: "in town",
};

const DAYS_SPENT: Record<Stay["place"], string[]> = {
  camp: [
    "You stay in camp. Boots dry, straps are mended and blisters get their due.",
    "The packs stay on the ground today. Someone washes a shirt, and someone sleeps until noon.",
    "You keep to camp, taking turns on watch and at the whetstone.",
    "A slow day. You count the stores and argue about the way ahead.",
    "Nobody marches. By afternoon you know every stone within a hundred paces of the tents.",
  ],
  dungeon: [
    "You spend the day below ground, and tell the time by your lamps.",
    "A day passes overhead without you.",
    "Down here it is neither day nor night. You eat when you are hungry and sleep when you dare.",
  ],
  town: [
    "You spend the day among roofs and other people’s cooking.",
    "A day in town goes on errands, haggling and news.",
    "You sleep under a roof, and nobody has to stand watch.",
    "There is hot food today, and a door that shuts.",
  ],
};

export function* decideToStay(leg: Leg, stay: Stay): Procedure<boolean> {
  const where = STAYING_IN[stay.place];
  const choice = yield* choose({
    id: "stay",
    step: "course",
    label: "Course",
    question: `${counted(stay.daysLeft, "more day")} ${where}`,
    hint: `Supplies ${stay.usesSupplies ? "are" : "aren’t"} used, and encounters ${stay.makesChecks ? "are" : "aren’t"} checked.`,
    rule: STAYING.id,
    options: [
      { value: "stay", label: `Stay ${where}`, action: `Pass ${counted(stay.daysLeft, "day")}`, runsOn: true },
      { value: "leave", label: "Cut the stay short", detail: "Take up the journey today" },
    ],
    suggested: "stay",
    weight: "routine",
  });
  leg.changeParty((party) => {
    party.stay = choice === "stay" && stay.daysLeft > 1 ? { ...stay, daysLeft: stay.daysLeft - 1 } : null;
  });
  return choice === "stay";
}

export function* stayForADay(leg: Leg, stay: Stay): Procedure {
  leg.isStayDay = true;
  leg.skip("lost", "Staying put", STAYING.id);
  leg.skip("point", "Staying put", STAYING.id);
  leg.tell(leg.phrase(stay.place, DAYS_SPENT[stay.place]));
  leg.confide(stay.key);
  if (!stay.makesChecks) leg.skip("encounter", `No checks ${STAYING_IN[stay.place]}`, STAYING.id);
  const { position, believed } = leg.party;
  if (position.hex && believed.hex) leg.pass(hexId(position.hex), hexId(believed.hex));
  yield* leg.rulebook.system.stay(leg, stay);
  yield* endTheDay(leg, { hasRested: true, usesSupplies: stay.usesSupplies, isIndoors: stay.place !== "camp" });
}
