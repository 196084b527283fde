import type { Leg } from "../../day/leg";
import { choose, type Procedure } from "../../day/prompt";
import type { Course } from "../../parts/march/course";
import { setWork } from "./actions";
import { followUp } from "./moment";
import { DUNGEON, HINTERLAND } from "./rules";
import { findsHere } from "./travel";

/** Asks what the party does about a find that it shouldn't just walk past. Gives its new course, if it takes one. */
export function* heedFinds(leg: Leg, id: string, known: number): Procedure<Course | undefined> {
  const fresh = findsHere(leg.world).found.slice(known);
  const site = fresh.find(({ what }) => what === "dungeon" || what === "encampment")?.what;
  const lead = fresh.some(({ kind }) => kind === "labourers")
    ? { value: "guide", label: "Be led out" }
    : fresh.some(({ what }) => what === "footpath") && { value: "footpath", label: "Follow the footpath" };
  if (!site && (!lead || lead.value === leg.party.journey.course)) return undefined;
  const isWorthAVisit = site === "dungeon" || fresh.some(({ kind }) => kind === "occupied");
  // A party that is making for somewhere has no need of a way out.
  const onward = lead && !leg.party.journey.destination ? lead.value : "on";
  const chosen = yield* choose({
    ...followUp({ id }, "heed", "What do they do about it?", site === "dungeon" ? DUNGEON.id : HINTERLAND.id),
    label: "Then",
    options: [...(lead ? [lead] : []), { value: "halt", label: "Stop here" }, { value: "on", label: "Carry on" }],
    suggested: isWorthAVisit ? "halt" : onward,
    weight: "decision",
    tells: true,
    isDetail: true,
  });
  if (chosen === "on") return undefined;
  // With no course, tomorrow's is a decision too.
  if (chosen === "halt") leg.setJourney({ course: "" });
  else setWork(leg, chosen);
  return chosen;
}
