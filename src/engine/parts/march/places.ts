import type { Leg } from "../../day/leg";
import type { Procedure } from "../../day/prompt";
import { makeHexNumber } from "../../hex/grid";
import { hexId, isSameHex } from "../../hex/hex";
import { hasTrodden, keyAt } from "../../hex/land";
import type { Hex } from "../../hex/schema";
import { fillIn } from "../../tables/consult";
import { gridOf } from "../../world/world";
import { PASSAGES } from "../encounters/rules";

/** Hexes that a lost party has passed through aren't on its map, but it has seen them. */
export function isNewTo({ world, party }: Leg, hex: Hex): boolean {
  return !hasTrodden(world, hex) && !party.astray?.steps.some((step) => isSameHex(step.to, hex));
}

/** Tells of the keyed place in a hex that the party has come to, if there is one. */
export function* tellOfPlace(leg: Leg, hex: Hex, isNew: boolean): Procedure {
  const key = keyAt(leg.world, hex);
  if (!key) return;
  const name = key.name || (key.site ? `a ${key.site}` : "");
  const title = name || `Hex ${makeHexNumber(gridOf(leg.world), hex)}`;
  if (key.isHidden) {
    leg.confide(`Hidden here, and not yet found: ${title}.`);
    return;
  }
  const isNamed = name !== "" && key.site !== "lair";
  if (name) leg.report("point", title, { secret: !isNamed });
  if (!isNew) {
    leg.tell(isNamed && `You come to ${name} again.`);
    return;
  }
  const fill = (text: string, part: string): Procedure<string> =>
    fillIn(text, leg.tables, { id: `key.${hexId(hex)}.${part}`, step: "point", rule: PASSAGES.id });
  leg.tell(isNamed && `You come to ${name}.`, yield* fill(key.aloud, "aloud"));
  const secret = [yield* fill(key.secret, "secret"), key.dweller && `The lair of: ${key.dweller.name}.`]
    .filter(Boolean)
    .join(" ");
  leg.confide(secret && `${title}: ${secret}`);
  leg.happened(`Found: ${title}`);
}
