import type { Line } from "../../engine/day/schema";

/** One tile of an encounter's card, and the rolls behind it. */
export interface Fact {
  label?: string;
  text: string;
  lines: Line[];
}

const isCreature = ({ prompt, label }: Line): boolean => (prompt ? /\.what(\.next)*$/.test(prompt) : label === "What");

function surpriseOf(sides: Line[]): string {
  const [party, others] = sides.map(({ text }) => text === "Surprised");
  return party ? (others ? "Both" : "The party") : others ? "The others" : "Nobody";
}

export function linesOnCard(lines: Line[], group: string | undefined): Line[] {
  return lines.filter((line) => group && line.group === group && line.kind !== "setting");
}

/** The rolls of one card. Those that lead to the creature share its tile, and so do the two for surprise. */
export function factsOf(lines: Line[]): Fact[] {
  const named = (part: RegExp): Line[] => lines.filter(({ prompt = "" }) => part.test(prompt));
  const creature = lines.findLast(isCreature);
  const counts = named(/\.count$/).slice(0, 1);
  const sides = named(/\.(party|foe)Surprise$/);
  const shared: Fact[] = [];
  if (creature) {
    const leading = lines.slice(0, lines.indexOf(creature) + 1);
    // A "No" and a table that only calls the next say nothing that the creature doesn't.
    const rolls = leading.filter((line) => isCreature(line) || line.text === "No");
    shared.push({
      label: "What",
      text: creature.text + counts.map(({ text }) => ` (${text})`).join(""),
      lines: [...rolls, ...counts],
    });
  }
  if (sides.length === 2) shared.push({ label: "Surprised", text: surpriseOf(sides), lines: sides });
  const factOf = (line: Line): Fact =>
    shared.find((fact) => fact.lines.includes(line)) ?? { label: line.label, text: line.text, lines: [line] };
  return [...new Set(lines.map(factOf))];
}
