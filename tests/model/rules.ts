import { loadRulebook } from "../../src/content/registry";
import { DAY_REFERENCE } from "../../src/engine/day/reference";
import { oneOf } from "../../src/engine/dice/luck";
import { setFigure } from "../../src/engine/rules/reference";

const loaded = new Map();

/** A campaign's rulebook, with the wording and dials of all its rules. */
export async function rulesOf({ system, parts }) {
  const key = [system, ...parts].join();
  if (!loaded.has(key)) {
    const rulebook = await loadRulebook(system, parts);
    const lists = await Promise.all([rulebook.system, ...(rulebook.parts ?? [])].map((each) => each.reference()));
    const reference = [...lists.flat(), ...DAY_REFERENCE];
    loaded.set(key, { rulebook, reference, ruleIds: new Set(reference.map(({ rule }) => rule.id)) });
  }
  return loaded.get(key);
}

/** Both bounds, and a setting between them. */
export function settingsOf(dial, luck) {
  if (dial.kind === "switch") return [false, true];
  if (dial.kind === "name") return ["x", "a name of all the forty letters allowed."];
  if (dial.kind === "choice") return Object.keys(dial.options);
  const { least, most, step = 1 } = dial;
  if (dial.kind === "dice") return [`${least}`, `${most}`, "2d4"];
  return [least, most, least + step * luck(Math.floor((most - least) / step))];
}

/** Sets about one figure in `rarity`. */
export function randomRules(reference, luck, rarity) {
  const houseRules = {};
  for (const sheet of reference) {
    for (const [key, dial] of Object.entries(sheet.dials))
      if (luck(rarity) === 1) setFigure(houseRules, sheet, key, oneOf(settingsOf(dial, luck), luck));
  }
  return houseRules;
}
