import { rule } from "../rules/rule";
import { over, plus, type Term, type Working, workOut } from "../rules/working";
import { counted, rounded } from "../words/words";
import type { Member, Party, Supply } from "./schema";

export const SUPPLIES = rule("supplies", { warningDays: 2 });

export function newSupply(id: string, name: string, perPerson: number = 0): Supply {
  return { id, name, amount: 0, perPerson, perAnimal: 0, perDay: 0, isUsed: true, daysShort: 0 };
}

export const COMMON_SUPPLIES: readonly Supply[] = [
  newSupply("food", "Food", 1),
  newSupply("water", "Water", 1),
  newSupply("fodder", "Fodder"),
];

const UNITS: Record<string, [string, string]> = {
  food: ["ration", "rations"],
  water: ["waterskin", "waterskins"],
  fodder: ["fodder", "fodder"],
};

export function isCommon(supply: Supply): boolean {
  return COMMON_SUPPLIES.some((common) => common.id === supply.id);
}

/** "6 rations" */
export function measured(supply: Supply, amount: number): string {
  const name = supply.name.toLowerCase();
  return counted(rounded(amount), ...(UNITS[supply.id] ?? [name, name]));
}

export function headCount(members: readonly Member[], kind?: Member["kind"]): number {
  return members.reduce((sum, member) => sum + (!kind || member.kind === kind ? member.count : 0), 0);
}

/** What goes each day to the people, to the animals, and to the party as a whole. */
function sharesOf(supply: Supply, members: readonly Member[]): [number, number, number] {
  const shares: [number, number, number] = [0, 0, supply.perDay];
  for (const { kind, count, fodder } of members) {
    if (kind === "person") shares[0] += count * supply.perPerson;
    else shares[1] += count * supply.perAnimal;
    if (supply.id === "fodder") shares[1] += count * fodder;
  }
  return shares;
}

export function neededADay(supply: Supply, members: readonly Member[]): number {
  return sharesOf(supply, members).reduce((sum, share) => sum + share);
}

export function dailyUse(supply: Supply, members: readonly Member[]): Working {
  const [people, animals, whole] = sharesOf(supply, members);
  const [first, ...rest]: Term[] = [
    plus(people, `for ${counted(headCount(members, "person"), "person", "people")}`),
    plus(animals, `for ${counted(headCount(members, "animal"), "animal")}`),
    plus(whole, "for the whole party"),
  ].filter((term) => term.amount > 0);
  return workOut("a day", first ?? plus(0, "used"), ...rest);
}

/** Null when nothing is being used up. */
export function daysOf(supply: Supply, members: readonly Member[]): Working | null {
  const use = neededADay(supply, members);
  if (!supply.isUsed || use === 0) return null;
  const days = workOut("days", plus(supply.amount, "carried"), over(use, "a day"));
  return { ...days, value: Math.floor(rounded(days.value)) };
}

export function filledTo(days: number, supply: Supply, members: readonly Member[]): number {
  return rounded(days * neededADay(supply, members));
}

function ration(supply: Supply, members: readonly Member[]): { taken: number; lacking: number } {
  const need = supply.isUsed ? neededADay(supply, members) : 0;
  const taken = Math.min(need, supply.amount);
  return { taken, lacking: need - taken };
}

export function afterADay(supply: Supply, members: readonly Member[]): Supply {
  const { taken, lacking } = ration(supply, members);
  return { ...supply, amount: rounded(supply.amount - taken), daysShort: lacking > 0 ? supply.daysShort + 1 : 0 };
}

/** What the coming day uses of these supplies, and what runs short. */
export function makeDaysUse(
  supplies: readonly Supply[],
  members: readonly Member[],
): { used: string[]; wants: string[] } {
  const used: string[] = [];
  const wants: string[] = [];
  for (const supply of supplies) {
    const { taken, lacking } = ration(supply, members);
    if (taken > 0) used.push(measured(supply, taken));
    if (lacking > 0) {
      const running = supply.daysShort > 0 ? `, ${supply.daysShort + 1} days running` : "";
      wants.push(`${taken > 0 ? `${measured(supply, lacking)} short` : `No ${supply.name.toLowerCase()}`}${running}`);
    }
  }
  return { used, wants };
}

/** "Food 9 days, Water 2 days" */
export function makeStocks({ supplies, members }: Party): string {
  const stocks = supplies.flatMap((supply) => {
    const days = daysOf(supply, members);
    return days ? [`${supply.name} ${counted(days.value, "day")}`] : [];
  });
  return stocks.join(", ") || "None are being used";
}

/** The supplies in use that are under so many days' worth, each with the amount that would fill it. */
export function topUpsTo(
  days: number,
  supplies: readonly Supply[],
  members: readonly Member[],
): { supply: Supply; full: number }[] {
  return supplies
    .map((supply) => ({ supply, full: filledTo(days, supply, members) }))
    .filter(({ supply, full }) => supply.isUsed && full > supply.amount);
}
