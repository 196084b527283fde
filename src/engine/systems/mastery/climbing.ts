import { dayAt } from "../../calendar/calendar";
import type { Leg } from "../../day/leg";
import { checkAll, choose, type Procedure, roll } from "../../day/prompt";
import { terrainHere } from "../../parts/bushcraft/country";
import { wound } from "../../parts/weather/endure";
import { peopleOf } from "../../parts/weather/exposure";
import { HOUR } from "../../parts/weather/sky";
import { forecastFor, isFalling } from "../../parts/weather/weather";
import { nameOf } from "../../party/party";
import type { Member } from "../../party/schema";
import { eachFace, faceSpan } from "../../rules/bands";
import { makeWorking, plus, type Working, workOut } from "../../rules/working";
import { listed } from "../../words/words";
import { CLIMBING } from "./rules";
import { underfoot } from "./travel";

function climbingChance(leg: Leg, { traits = {} }: Member, isFree: boolean): Working {
  const { sides, base, free, pick, weather, snow, armour } = leg.figures(CLIMBING);
  const { relief, cover } = terrainHere(leg.world);
  const ground = underfoot(leg.world);
  const isSnowy = relief === "peaks" || cover.endsWith("snow") || (ground.label !== "mud" && ground.amount > 0);
  return workOut(
    `in ${sides}`,
    plus(base, "base"),
    plus(Number(traits.thews ?? 0), "Thews"),
    traits.hasPick === true && plus(pick, "pick"),
    isFree && !traits.isThief && plus(-free, "no pitons"),
    isFalling(forecastFor(leg.world, dayAt(leg.party.minutes)), leg.party.minutes) && plus(-weather, "weather"),
    isSnowy && plus(-snow, "snow"),
    traits.hasHeavyArmour === true && plus(-armour, "heavy armour"),
  );
}

function holdsUpTo(leg: Leg, member: Member, isFree: boolean): number {
  return Math.min(leg.figures(CLIMBING).sides, Math.max(0, climbingChance(leg, member, isFree).value));
}

/** Gives the minutes that the obstacle gains the party, or loses it. */
export function* meetObstacle(leg: Leg, id: string, isAscending: boolean): Procedure<number> {
  const { sides, feetAPip, hours, allRollRoped, pitches } = leg.figures(CLIMBING);
  const onCard = { step: "encounter", group: id, rule: CLIMBING.id } as const;
  const tops: number[] = [];
  for (let pitch = 1; pitch <= pitches; pitch++) {
    const face = yield* roll("d6", {
      ...onCard,
      id: `${id}.pitch${pitch}`,
      label: `Pitch ${pitch}`,
      question: `How long is pitch ${pitch}?`,
      outcomes: eachFace(6, (pips) => `${pips * feetAPip} feet`),
      follows: true,
    });
    tops.push((tops.at(-1) ?? 0) + face * feetAPip);
    leg.conclude(`${id}.pitch${pitch}`, `To ${tops.at(-1)} feet`);
  }
  const tested = tops.slice(0, -1);
  leg.tell(`A cliff of some ${tops.at(-1)} feet stands in your way.`);
  leg.report("encounter", `A cliff of ${tops.at(-1)} feet, tested at ${listed(tested.map(String))}`, {
    rule: CLIMBING.id,
  });
  leg.happened("A cliff");

  const people = peopleOf(leg.world).sort(
    (a, b) => climbingChance(leg, b, false).value - climbingChance(leg, a, false).value,
  );
  const options = people.map((member) => ({ value: member.id, label: nameOf(member) }));
  const leadId =
    people[0] &&
    (yield* choose({
      ...onCard,
      id: `${id}.lead`,
      label: "Leads",
      question: "Who leads?",
      options,
      suggested: people[0].id,
      weight: "setting",
    }));
  const lead = people.filter((member) => member.id === leadId).map((member) => ({ ...member, count: 1 }));
  const roped = allRollRoped ? people : lead;
  const odds = (climbers: Member[], isFree: boolean): string =>
    `Each test is passed by ${climbers.map((member) => `${nameOf(member)} on ${holdsUpTo(leg, member, isFree)} in ${sides}`).join(", ")}`;
  const choice = yield* choose({
    ...onCard,
    id,
    label: "Cliff",
    question: "Do they climb it?",
    hint: `${isAscending ? "Going round costs" : "Climbing gains"} ${hours} hours.`,
    layout: "ending",
    options: [
      { value: "round", label: "Go round" },
      {
        value: "roped",
        label: "With pitons",
        detail: odds(roped, false),
        working: lead[0] && makeWorking(climbingChance(leg, lead[0], false)),
      },
      { value: "free", label: "Free climb", detail: odds(people, true) },
    ],
    suggested: "round",
    weight: "decision",
    tells: true,
  });
  const isUp =
    choice !== "round" && (yield* climb(leg, id, choice === "free" ? people : roped, tested, choice === "free"));
  leg.tell(isUp ? "One after another, you haul yourselves over the top." : "You find a longer way round.");
  return (Number(isUp) - Number(isAscending)) * hours * HOUR;
}

/** With pitons only the leader rolls. Free, everyone does. As a rule, any fall ends the attempt. */
function* climb(leg: Leg, id: string, climbers: Member[], tested: number[], isFree: boolean): Procedure<boolean> {
  const { sides, ropeHolds, hasPitonsBetween, feetADie, fallSides, fallEndsClimb } = leg.figures(CLIMBING);
  let falls = 0;
  for (const [place, height] of tested.entries()) {
    const checks = climbers
      .flatMap((member) =>
        Array.from({ length: member.count }, (_, each) => ({
          member,
          label: member.count > 1 ? `${nameOf(member)} ${each + 1}` : nameOf(member),
          sides,
          from: holdsUpTo(leg, member, isFree) + 1,
          to: sides,
        })),
      )
      .filter(({ from }) => from <= sides);
    if (checks.length === 0) continue;
    const asking = { step: "encounter", group: id, rule: CLIMBING.id } as const;
    const fallen = yield* checkAll(checks, {
      ...asking,
      id: `${id}.test${place + 1}`,
      label: `At ${height} feet`,
      question: `At ${height} feet, who falls?`,
      words: ["Falls", "Nobody falls"],
      hint: `${climbers.map((member) => `${nameOf(member)}: safe on ${faceSpan(1, holdsUpTo(leg, member, isFree))}`).join("; ")}.`,
      follows: place > 0,
    });
    leg.conclude(`${id}.test${place + 1}`, fallen.length > 0 ? "A fall" : "Nobody falls");
    const piton = hasPitonsBetween ? (tested[place - 1] ?? 0) : 0;
    const feet = isFree ? height : Math.max(0, height - piton - ropeHolds);
    const dice = Math.floor(feet / feetADie);
    for (const { member, label } of fallen) {
      const damage = yield* roll(dice > 0 ? `${dice}d${fallSides}` : "0", {
        ...asking,
        id: `${id}.fall${++falls}`,
        label: "Fall",
        question: `${label} falls ${feet} feet`,
        unit: "damage",
        follows: true,
      });
      // A group's hit points are each member's, so one fall can't be taken from them.
      const isAlone = leg.party.members.find((each) => each.id === member.id)?.count === 1;
      leg.warn("encounter", `${isAlone ? "" : "One of "}${nameOf(member)} falls ${feet} feet: ${damage} damage`, {
        rule: CLIMBING.id,
      });
      if (isAlone) wound(leg, member, damage, "encounter");
      leg.tell(`${isAlone ? label : "One of you"} comes off the rock.`);
    }
    if (fallen.length > 0 && fallEndsClimb) return false;
  }
  return true;
}
