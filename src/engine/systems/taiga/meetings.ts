import type { Leg } from "../../day/leg";
import { chance, choose, type Procedure, roll } from "../../day/prompt";
import {
  announce,
  askHowItEnds,
  type Foe,
  reactionsOf,
  rollDistance,
  rollFoe,
  rollReaction,
  rollSurprise,
} from "../../parts/encounters/encounter";
import { COMMON_REACTIONS } from "../../parts/encounters/rules";
import { type Occasion, rollFoeIn, rollNamedFoe } from "../../parts/march/meeting";
import { intrusion } from "../../parts/prose";
import { newMember } from "../../party/party";
import { consult, notesIn, type Result as Rolled, withoutNotes } from "../../tables/consult";
import type { Table } from "../../tables/schema";
import { capitalised, counted } from "../../words/words";
import { chanceIn100, followUp, keep, type Moment, ownWordsOf } from "./moment";
import { addMeat } from "./packs";
import { say, tellOf } from "./prose";
import { FRIEND, HUNT, MONSTERS } from "./rules";
import { howManyAre } from "./travel";

/** A shipped table can be edited or restored, but is always there. */
function shipped(leg: Leg, name: string): Table {
  return leg.tables.find(({ id }) => id === `taiga.${name}`) as Table;
}

/** The lists whose roll is spared by a row such as "Game: jerboa". */
const NAMEABLE: string[] = ["signs", "game", "light", "heavy", "entrances"];

export function* rollOn(
  leg: Leg,
  moment: Pick<Moment, "id" | "row">,
  name: string,
  question: string,
  rule: string,
): Procedure<Rolled> {
  const words = NAMEABLE.includes(name) && ownWordsOf(moment);
  if (words) return { text: capitalised(words) };
  const rolled = yield* consult(shipped(leg, name), leg.tables, followUp(moment, name, question, rule));
  leg.confide(notesIn(rolled.text));
  return { ...rolled, text: withoutNotes(rolled.text) || "Something" };
}

function* rollWhatIsMet(leg: Leg, id: string, occasion: Occasion, list?: "predators", row?: Rolled): Procedure<Foe> {
  const name = capitalised(ownWordsOf({ row }));
  if (name) {
    leg.report("encounter", name, { label: "What", group: id, secret: true, isDetail: true });
    return yield* rollNamedFoe(leg, id, name, row?.count, row);
  }
  const foe = yield* list ? rollFoe(leg, id, shipped(leg, list)) : rollFoeIn(leg, id, occasion, "taiga.monsters");
  leg.confide(row?.secret);
  return { ...foe, aloud: row?.aloud || foe.aloud };
}

/** True if it ends in a fight or a flight, which takes the action under way. */
export function* meetMonster(
  leg: Leg,
  id: string,
  occasion: Occasion,
  list?: "predators",
  row?: Rolled,
): Procedure<boolean> {
  const foe = yield* rollWhatIsMet(leg, id, occasion, list, row);
  const surprise = yield* rollSurprise(leg, id);
  const { distance, surprised } = leg.figures(MONSTERS);
  const yards = yield* rollDistance(id, surprise.party || surprise.foe ? surprised : distance, MONSTERS.id);
  const meeting = { id, foe, surprise, yards, reaction: yield* rollReaction(id, reactionsOf(leg, COMMON_REACTIONS)) };
  announce(leg, meeting, occasion.isOutOfTurn ? "" : intrusion(leg));
  const ending = yield* askHowItEnds(
    meeting,
    (list || foe.wits === "animal") && meeting.reaction.mood !== "hostile" ? { suggested: "avoided" } : {},
  );
  return ending === "fought" || ending === "fled";
}

export function* meetFriend(leg: Leg, moment: Moment): Procedure {
  const { labourers, howMany, hasPathfinding } = leg.figures(FRIEND);
  if (
    yield* chanceIn100(labourers, ["Labourers", "A lone adventurer"], followUp(moment, "who", "Who is it?", FRIEND.id))
  ) {
    const count = yield* roll(howMany, followUp(moment, "count", "How many?", FRIEND.id));
    const who = count === 1 ? "a woodcutter" : counted(count, "woodcutter");
    tellOf(leg, moment, "labourers", `You have met ${who}, who will show you the way out in return for your news.`);
    keep(leg, moment, "friend", `Friend: ${who}`, { kind: "labourers" });
    return;
  }
  const isPathfinder = yield* chanceIn100(
    hasPathfinding,
    ["A pathfinder", "No"],
    followUp(moment, "skill", "A pathfinder?", FRIEND.id),
  );
  const { text: name, aloud } = yield* rollOn(leg, moment, "adventurers", "Which adventurer?", FRIEND.id);
  tellOf(
    leg,
    moment,
    "adventurer",
    aloud,
    `The name is ${name}.`,
    isPathfinder
      ? "“I can take you to a roof, whenever you like.”"
      : "“There’s nobody else for miles. I’m nearly sure of the way.”",
  );
  const joins = yield* choose({
    ...followUp(moment, "joins", `Does ${name} join them?`, FRIEND.id),
    label: "Joins",
    options: [
      { value: "yes", label: "Joins them", action: "Joins the party" },
      { value: "no", label: "Goes on alone" },
    ],
    suggested: "yes",
    weight: "decision",
    tells: true,
    isDetail: true,
  });
  if (joins === "no") return void keep(leg, moment, "friend", `Friend: ${name}, who goes on alone`);
  leg.changeParty(({ members }) => {
    members.push({ ...newMember(`friend.${leg.day}.${moment.id}`, "person", name), traits: { isPathfinder } });
  });
  keep(leg, moment, "friend", `Friend: ${name} joins the party`, { kind: "lone adventurer" });
}

export function* meetGame(leg: Leg, moment: Moment): Procedure {
  const game = (yield* rollOn(leg, moment, "game", "What game?", HUNT.id)).text.toLowerCase();
  const isTaken = moment.isSought || howManyAre(leg.world, "isHunter") > 0;
  tellOf(
    leg,
    moment,
    "game",
    isTaken ? `There will be ${game} in the pot.` : `It is ${game}, and too quick for any of you.`,
  );
  keep(leg, moment, "game", `Game: ${game}`);
  if (isTaken)
    addMeat(
      leg,
      yield* roll(leg.figures(HUNT).game, { ...followUp(moment, "meat", "How much meat?", HUNT.id), unit: "lb" }),
    );
}

export function* meetGrazer(leg: Leg, moment: Moment): Procedure {
  const figures = leg.figures(HUNT);
  const ask = (part: string, question: string): ReturnType<typeof followUp> =>
    followUp(moment, part, question, HUNT.id);
  const isLight = yield* chance(figures.sides, figures.lightUpTo, ["Light", "Heavy"], ask("weight", "Light or heavy?"));
  const beast = (yield* rollOn(leg, moment, isLight ? "light" : "heavy", "Which grazer?", HUNT.id)).text.toLowerCase();
  const range = yield* roll(figures.range, { ...ask("range", "How far off?"), unit: "combat hexes" });
  const hasHunter = howManyAre(leg.world, "isHunter") > 0;
  const hasShot =
    hasHunter ||
    (yield* chanceIn100(figures.initiative, ["Won", "Lost"], ask("initiative", "Do they win initiative?")));
  tellOf(
    leg,
    moment,
    "grazer",
    `It is ${/^[aeiou]/.test(beast) ? "an" : "a"} ${beast}, at long range,`,
    hasShot ? "and it has not winded you." : "and it is gone before anyone has a bow up.",
  );
  keep(leg, moment, "grazer", `Grazer: ${beast}, at ${range} combat hexes`);
  if (!hasShot) return;
  leg.happened(`Grazer: ${beast}`);
  const shot = yield* choose({
    ...ask("shot", "How does the shot go?"),
    hint: `${hasHunter ? "A hunter has the initiative" : "They have the initiative"}, at ${range} combat hexes.`,
    options: [
      { value: "killed", label: "Killed" },
      { value: "wounded", label: "Wounded" },
      { value: "away", label: "Got away", action: "It got away" },
    ],
    suggested: "away",
    weight: "decision",
    tells: true,
  });
  const canTrack = hasHunter || howManyAre(leg.world, "isTracker") > 0;
  const isTaken =
    shot === "killed" ||
    (shot === "wounded" &&
      (canTrack || (yield* chanceIn100(figures.woundedFound, ["Found", "Lost"], ask("blood", "Do they find it?")))));
  if (shot === "wounded") leg.tell(isTaken ? "The blood leads you to it." : "The blood thins out, and you lose it.");
  else say(leg, isTaken ? "killed" : "missed");
  if (isTaken)
    addMeat(
      leg,
      yield* roll(isLight ? figures.lightMeat : figures.heavyMeat, { ...ask("meat", "How much meat?"), unit: "lb" }),
    );
}
