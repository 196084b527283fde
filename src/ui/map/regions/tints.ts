const WORDS_FOR: Record<string, RegExp> = {
  green: /forest|wood|jungle|weald|basin|thicket|tangle|reach|hollow|canopy|valley/,
  dry: /desert|flats|waste|dune|badland|pans|mesa|scrub|barren|gorge|sand/,
  wet: /marsh|swamp|bog|fen|mire|levels|slough|carr|moss|washes|mere|bay|coast|lake/,
  high: /hill|mountain|peak|height|fell|crag|pass|moor|tops|corrie|edge|scree/,
};

/** A region has no terrain of its own, so its colour follows the last word of its name that speaks of one. */
export function tintOf(name: string): string {
  const tints = name
    .toLowerCase()
    .split(" ")
    .flatMap((word) => Object.keys(WORDS_FOR).find((tint) => WORDS_FOR[tint]?.test(word)) ?? []);
  return tints.at(-1) ?? "plain";
}
