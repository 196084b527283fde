import { landOf } from "../../../engine/hex/land";
import { lookOfGround } from "../../../engine/hex/stretch";
import type { Party } from "../../../engine/party/schema";
import type { World } from "../../../engine/world/schema";

/** A sentence for each party that a change has left in water or on impassable ground. */
export function strandings(before: World, after: World, parties: readonly Party[]): string[] {
  return parties.flatMap(({ name, position: { hex } }) => {
    const [was, now] = [before, after].map((world) => hex && lookOfGround(landOf(world).ground(hex)));
    if (now === was || (now !== "water" && now !== "impassable")) return [];
    return `${name} is now ${now === "water" ? "in water" : "on impassable ground"}.`;
  });
}
