import type { Play } from "../day/moves";
import { replay } from "../day/runner";
import type { World } from "../world/schema";
import { changed, partyOf } from "../world/world";
import { AS_PLAYED, consulted, playedKey } from "./asPlayed";

/** The same change to the tables, but leaving each encounter that has been ended today as it was played. */
export function keepEndedEncounters(
  { world, rulebook, now }: Play,
  recipe: (world: World) => void,
): (world: World) => void {
  const ended = [...now.asked.values()].flatMap((prompt) =>
    prompt.kind === "choice" && prompt.layout === "ending" ? (prompt.group ?? []) : [],
  );
  if (ended.length === 0) return recipe;
  const after = consulted.get(replay(changed(world, recipe), rulebook).leg);
  const kept = Object.entries(consulted.get(now.leg) ?? {})
    .filter(([id]) => ended.some((group) => id === `${group}.what` || group.startsWith(`${id}.`)))
    .filter(([id, result]) => JSON.stringify(result) !== JSON.stringify(after?.[id]))
    .map(([id, result]) => {
      const isOfThisRoll = /^($|\.(next|text|aloud|secret))/;
      const lines = now.leg.lines.filter(
        ({ prompt }) => prompt?.startsWith(id) && isOfThisRoll.test(prompt.slice(id.length)),
      );
      return [playedKey(now.leg, id), JSON.stringify({ result, lines })];
    });
  return (draft) => {
    recipe(draft);
    const { systems } = partyOf(draft);
    if (kept.length > 0) systems[AS_PLAYED] = { ...systems[AS_PLAYED], ...Object.fromEntries(kept) };
  };
}
