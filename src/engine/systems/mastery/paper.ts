import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { reworded } from "../../day/reworded";
import type { Direction } from "../../hex/schema";
import { positionsOf } from "../../parts/lost/bearings";
import { groundToday } from "../../parts/march/entering";
import { addGround, askGround } from "../../parts/march/newGround";
import { tellHorizon } from "./horizon";
import { blanksAround } from "./sight";

/** Takes a neighbour that the party isn't making for from the paper map. The referee may leave it blank. */
export function* takeNeighbour(leg: Leg, id: string, direction: Direction, question: string): Procedure {
  const { at } = positionsOf(leg.world);
  const asking = reworded(askGround(leg, at, direction, false), (choice) =>
    choice.kind !== "choice"
      ? choice
      : {
          ...choice,
          id: `${id}.${choice.id}`,
          group: `${id}.${choice.group}`,
          ...(choice.id.endsWith(".by") && { suggested: "none" }),
          ...(choice.layout === "palette" && {
            question,
            options: choice.options.map((option) =>
              option.value === "halt" ? { value: "halt", label: "Leave blank" } : option,
            ),
          }),
        },
  );
  const ground = yield* groundToday(leg, asking);
  // A road or river that runs all day runs ahead, and not to every side.
  if (ground) addGround(leg, at, direction, ground.isAllDay ? { ...ground, by: "none", hasRiver: false } : ground);
}

export function* takeNeighbours(leg: Leg, id: string): Procedure {
  for (const direction of blanksAround(leg.world)) yield* takeNeighbour(leg, id, direction, "What do they see there?");
  tellHorizon(leg, "second look");
}
