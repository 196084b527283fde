import { findBearings } from "../parts/lost/bearings";
import { fitting } from "../parts/prose";
import { wording } from "../parts/wording/later";
import type { Stay } from "../party/schema";
import { measured, topUpsTo } from "../party/supplies";
import { rule } from "../rules/rule";
import { counted, listed } from "../words/words";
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

function fillPacks(leg: Leg, days: number): void {
  const { supplies, members } = leg.party;
  const bought: string[] = [];
  for (const { supply, full } of topUpsTo(days, supplies, members)) {
    leg.addSupply(supply.id, full - supply.amount);
    bought.push(measured(supply, full - supply.amount));
  }
  if (bought.length > 0) leg.report("end", `Takes on ${listed(bought)}`, { rule: STAYING.id });
}

function askTheWay(leg: Leg): void {
  leg.move((world) => findBearings(world, !leg.rulebook.system.sight));
  if (["backtrack", "reorient"].includes(leg.party.journey.course)) leg.setJourney({ course: "" });
  leg.report("lost", "They learn in town where they are", { rule: STAYING.id });
  leg.tell("The townsfolk tell you where you are, and you put your map right.");
}

export function* stayForADay(leg: Leg, stay: Stay): Procedure {
  leg.isStayDay = true;
  leg.skip("lost", "Staying put", STAYING.id);
  leg.skip("point", "Staying put", STAYING.id);
  const lines = wording.get().DAYS_SPENT[stay.place];
  leg.tell(leg.phrase(stay.place, stay.usesSupplies ? fitting(leg, lines) : lines));
  if (stay.place === "town" && leg.party.astray && leg.rulebook.system.ground === "hexes") askTheWay(leg);
  leg.confide(stay.key);
  if (!stay.makesChecks) leg.skip("encounter", `No checks ${STAYING_IN[stay.place]}`, STAYING.id);
  leg.passHere();
  if (stay.fillsTo) fillPacks(leg, stay.fillsTo + Number(stay.usesSupplies));
  yield* leg.rulebook.system.stay(leg, stay);
  yield* endTheDay(leg, { hasRested: true, usesSupplies: stay.usesSupplies, isIndoors: stay.place !== "camp" });
}
