import type { Leg } from "../../day/leg";
import { chance, checkAll, type Procedure } from "../../day/prompt";
import {
  announce,
  askHowItEnds,
  askWhichTable,
  encounterCheck,
  ownTableAt,
  rollFoe,
  rollMeeting,
} from "../../parts/encounters/encounter";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import { regionOf } from "../../parts/points/regions";
import type { Path, Region } from "../../parts/points/schema";
import { intrusion } from "../../parts/prose";
import type { Stay } from "../../party/schema";
import { span } from "../../words/words";
import { DISTANCE, ENCOUNTER } from "./rules";

const UNDERFOOT: Record<Path, string> = { none: "No trail", trail: "On a trail", road: "On a road" };

export function* checkForEncounter(leg: Leg, path: Path, region: Region | undefined): Procedure {
  const { [path]: sides, upTo } = leg.figures(ENCOUNTER);
  const isMet = yield* chance(
    sides,
    upTo,
    ["Something finds them", "Nothing"],
    encounterCheck(
      "encounter",
      ENCOUNTER.id,
      `${UNDERFOOT[path]}: a ${span(1, upTo)} on the d${sides} is an encounter.`,
    ),
  );
  if (!isMet) return;
  const hasLeft = region && region.id !== leg.party.position.region;
  yield* encounter(
    leg,
    "encounter",
    yield* tableIn(leg, "encounter", region),
    hasLeft ? `Near the border, with ${region.name} just behind you, you meet something.` : intrusion(leg),
  );
}

export function* checkInCamp(leg: Leg, { makesChecks }: Stay): Procedure {
  if (!makesChecks) return;
  const { none: sides, upTo } = leg.figures(ENCOUNTER);
  const hits = yield* checkAll(
    [{ label: "today", sides, from: 1, to: upTo }],
    encounterCheck("campCheck", ENCOUNTER.id, `A ${span(1, upTo)} on the d${sides} is an encounter.`),
  );
  if (hits.length > 0)
    yield* encounter(leg, "campCheck", yield* tableIn(leg, "campCheck", regionOf(leg.world)), intrusion(leg));
}

export function* encounterOutOfTurn(leg: Leg, id: string): Procedure {
  yield* encounter(leg, id, yield* askWhichTable(leg, id, yield* tableIn(leg, id, regionOf(leg.world))), "");
}

function* tableIn(leg: Leg, id: string, region: Region | undefined): Procedure<string | undefined> {
  return region && ((yield* ownTableAt(leg, id, { region: region.id }))?.id ?? region.encounterTable);
}

function* encounter(leg: Leg, id: string, tableId: string | undefined, lead: string): Procedure {
  if (leg.countedUnplayed()) return;
  const foe = yield* rollFoe(leg, id, leg.table(tableId));
  const meeting = yield* rollMeeting(leg, id, foe, DISTANCE, COMMON_REACTIONS);
  announce(leg, meeting, lead);
  yield* askHowItEnds(meeting);
}
