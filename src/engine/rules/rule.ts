export type Figure = number | string | boolean;
export type Figures = Record<string, Figure>;
export type HouseRules = Record<string, Figures>;

/** Printed in the game's text, our reading of an unclear passage, or ours because the text has nothing. */
export type Origin = "source" | "ruling" | "house";

export interface Clause {
  origin: Origin;
  text: string;
}

/** A rule's figures and its wording together, so that the screen cannot say one thing while the engine does another. */
export interface Rule<Own extends Figures = Figures> {
  id: string;
  title: string;
  figures: Own;
  explain(figures: Own): Clause[];
}

export function rule<Own extends Figures>(
  id: string,
  title: string,
  figures: Own,
  explain: (figures: Own) => Clause[],
): Rule<Own> {
  return { id, title, figures, explain };
}

export const source = (text: string): Clause => ({ origin: "source", text });
export const ruling = (text: string): Clause => ({ origin: "ruling", text });
export const house = (text: string): Clause => ({ origin: "house", text });

export function figuresOf<Own extends Figures>(wanted: Rule<Own>, houseRules: HouseRules): Own {
  const changed = houseRules[wanted.id];
  return changed ? { ...wanted.figures, ...changed } : wanted.figures;
}
