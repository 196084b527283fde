export type Figure = number | string | boolean;
export type Figures = Record<string, Figure>;
export type HouseRules = Record<string, Figures>;

/** A rule's figures as the book has them. Procedures read them through the campaign's house rules. */
export interface Rule<Own extends Figures = Figures> {
  id: string;
  figures: Own;
}

export function rule<Own extends Figures>(id: string, figures: Own): Rule<Own> {
  return { id, figures };
}

export function figuresOf<Own extends Figures>(wanted: Rule<Own>, houseRules: HouseRules): Own {
  const changed = houseRules[wanted.id];
  return changed ? { ...wanted.figures, ...changed } : wanted.figures;
}
