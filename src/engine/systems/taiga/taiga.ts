import { toggle } from "../../day/prompt";
import { reactOutOfTurn } from "../../parts/encounters/encounter";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import { positionsOf } from "../../parts/lost/bearings";
import { confideBearings } from "../../parts/lost/lost";
import { routeAhead } from "../../parts/march/routes";
import { goingHere, hexStanding } from "../../parts/march/standing";
import { figuresOf } from "../../rules/rule";
import type { World } from "../../world/schema";
import { partyOf } from "../../world/world";
import type { Standing, System } from "../system";
import { askAction, makeHeadway, WORK } from "./actions";
import { later } from "./later";
import { CROSSING, HAPPENSTANCE, SEARCH, SKILLS } from "./rules";
import { findNames, findsHere, TAIGA, taigaOf, way } from "./travel";

const FINDS_ON_A_CHIP: number = 3;

function standing(world: World): Standing {
  const { results, isExplored, isHinterland } = findsHere(world);
  const { resultsToExplore } = figuresOf(HAPPENSTANCE, world.campaign.houseRules);
  const names = findNames(world);
  const more = names.length > FINDS_ON_A_CHIP ? ` +${names.length - FINDS_ON_A_CHIP}` : "";
  const own = hexStanding(world, [
    {
      id: "pace",
      text: makeHeadway(world),
      meaning: `Actions spent on crossing this hex. A day has two. ${goingHere(world, way)}`,
      rule: CROSSING.id,
      corrects: { key: "owed", label: "Actions still to be lost", value: taigaOf(world).owed, least: 0, most: 20 },
      picks: [{ key: "hasGuide", label: "They have a guide", value: taigaOf(world).hasGuide }],
    },
    {
      id: "finds",
      text: `Explored${isExplored ? "" : ` ${results}/${resultsToExplore}`}${names.length > 0 ? ": " : ""}${names.slice(0, FINDS_ON_A_CHIP).join(", ")}${more}`,
      meaning: `Happenstances in this hex, which is explored at ${resultsToExplore}, and what has been found in it.`,
      rule: SEARCH.id,
      findsIn: positionsOf(world).at,
    },
  ]);
  return {
    ...own,
    aim: WORK[partyOf(world).journey.course] ?? own.aim,
    aside: isHinterland ? "hinterland" : undefined,
  };
}

export const taiga: System = {
  id: TAIGA,
  name: "Taiga",
  credit: "the article “Taiga (RWG)”, which names no author",
  pointMeans: "The day’s one happenstance, and whatever the party’s two actions find.",
  ground: "hexes",
  traits: [
    ...Object.entries(SKILLS).map(([key, label]) => ({ key, label })),
    { key: "dexterity", label: "Dexterity, over or under the average", isNumber: true },
  ],
  reference: async () => (await import("./reference")).REFERENCE,
  *travel(leg) {
    const asking = {
      id: "steers",
      group: "course",
      step: "course",
      label: "Ask each action",
      rule: HAPPENSTANCE.id,
    } as const;
    if (!leg.trialLuck) leg.setJourney({ steers: yield* toggle(asking, leg.party.journey.steers) });
    const first = yield* askAction(leg, "course");
    yield* later.get().playDay(leg, first);
  },
  stay: (leg, stay) => later.get().stayPut(leg, stay),
  *encounter(leg, id) {
    yield* later.get().meetMonster(leg, id, { isOutOfTurn: true });
  },
  reaction: (leg, id) => reactOutOfTurn(leg, id, COMMON_REACTIONS),
  noticeAtDusk: confideBearings,
  closeDay(leg) {
    const { results, isExplored } = findsHere(leg.world);
    const { resultsToExplore } = leg.figures(HAPPENSTANCE);
    leg.report("end", isExplored ? "Hex explored" : `${results} of ${resultsToExplore} results in this hex`, {
      rule: HAPPENSTANCE.id,
    });
  },
  standing,
  route: (world) => routeAhead(world, way),
  searches: (leg, hex) => later.get().searchesIn(leg, hex),
};
