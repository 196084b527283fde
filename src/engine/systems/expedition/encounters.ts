import type { Leg } from "../../day/leg";
import { chance, checkAll, type Procedure } from "../../day/prompt";
import {
  announce,
  askHowItEnds,
  rollDistance,
  rollFoe,
  rollReaction,
  rollSurprise,
} from "../../parts/encounters/encounter";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import { regionOf } from "../../parts/points/regions";
import type { Path, Region } from "../../parts/points/schema";
import { intrusion } from "./prose";
import { DISTANCE, ENCOUNTER } from "./rules";

const UNDERFOOT: Record<Path, string> = { none: "No trail", trail: "On a trail", road: "On a road" };

export function* checkForEncounter(leg: Leg, path: Path, region: Region | undefined): Procedure {
  const sides = leg.figures(ENCOUNTER)[path];
  const isMet = yield* chance(sides, 1, ["Something finds them", "Nothing"], {
    id: "encounter",
    step: "encounter",
    label: "Check",
    question: "Does anything find them?",
    hint: `${UNDERFOOT[path]}: a 1 on the d${sides} is an encounter.`,
    rule: ENCOUNTER.id,
    secret: true,
  });
  if (isMet) yield* encounter(leg, "encounter", region);
}

export function* checkInCamp(leg: Leg): Procedure {
  const sides = leg.figures(ENCOUNTER).none;
  const hits = yield* checkAll([{ label: "today", sides, from: 1, to: 1 }], {
    id: "campCheck",
    step: "encounter",
    label: "Check",
    question: "Does anything find them?",
    hint: `A 1 on the d${sides} is an encounter.`,
    rule: ENCOUNTER.id,
    secret: true,
  });
  if (hits.length > 0) yield* encounter(leg, "campCheck");
}

export function* encounter(leg: Leg, id: string, region: Region | undefined = regionOf(leg.world)): Procedure {
  const table = leg.tables.find((each) => each.id === region?.encounterTable);
  const foe = yield* rollFoe(leg, id, table);
  const surprise = yield* rollSurprise(leg, id);
  const { usual, surprised } = leg.figures(DISTANCE);
  const yards = yield* rollDistance(id, surprise.party || surprise.foe ? surprised : usual, DISTANCE.id);
  const reaction = yield* rollReaction(id, COMMON_REACTIONS);
  const meeting = { id, foe, surprise, yards, reaction };
  announce(leg, meeting, intrusion(leg));
  yield* askHowItEnds(meeting);
}
