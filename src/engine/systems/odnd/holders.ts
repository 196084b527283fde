import type { Outcome } from "../../day/prompt";
import { rolledRule } from "../../rules/bands";
import { type Rule, rule } from "../../rules/rule";

export type Calling = "fighter" | "magic-user" | "cleric";

export interface Occupant extends Outcome {
  calling: Calling;
  alignment?: string;
  /** For each face of a d4, the kind of special guard and the dice for how many. */
  guards: Rule<Record<string, string>>;
}

function occupant(face: number, text: string, calling: Calling, guards: string[], alignment?: string): Occupant {
  const figures = guards.flatMap((guard, place) => {
    const [dice, ...kind] = guard.split(" ");
    return [
      [`kind${place + 1}`, kind.join(" ")],
      [`number${place + 1}`, dice],
    ];
  });
  return {
    from: face,
    to: face,
    text,
    calling,
    alignment,
    guards: rule(`odnd.guards${face}`, Object.fromEntries(figures)),
  };
}

export const OCCUPANTS: Occupant[] = [
  occupant(1, "Lord", "fighter", ["d8 champions", "d6 griffons", "d10 myrmidons", "d4 giants"]),
  occupant(2, "Superhero", "fighter", ["d8 myrmidons", "d4 rocs", "d4 ogres", "d10 swashbucklers"]),
  occupant(3, "Wizard", "magic-user", ["d4 dragons", "d4 chimeras", "d4 wyverns", "d4 basilisks"]),
  occupant(4, "Necromancer", "magic-user", ["d4 chimeras", "d6 manticores", "d12 lycanthropes", "d12 gargoyles"]),
  occupant(5, "Patriarch", "cleric", ["d20 heroes", "d6 superheroes", "d10 tree-folk", "d8 hippogriffs"], "Lawful"),
  occupant(6, "Evil High Priest", "cleric", ["d10 trolls", "d6 vampires", "d20 white apes", "d10 spectres"], "Chaotic"),
];

export const HOLDERS = rolledRule("odnd.holders", "d6", OCCUPANTS);

/** The d4 table in a holder's figures. */
export function guardsIn(figures: Record<string, string>): (Outcome & { dice: string })[] {
  return [1, 2, 3, 4].map((face) => ({
    from: face,
    to: face,
    text: `${figures[`kind${face}`]}`,
    dice: `${figures[`number${face}`]}`,
  }));
}
