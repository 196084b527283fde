// What a referee can do from the Day and Party screens. A move that doesn't apply just now gives nothing.
import { hitsFromTheTable, isDice, picked } from "../../src/engine/day/answers";
import * as moves from "../../src/engine/day/moves";
import { fromTheTable } from "../../src/engine/day/ownDice";
import { openLegOf } from "../../src/engine/day/runner";
import { asParty } from "../../src/engine/day/settle";
import { oneOf } from "../../src/engine/dice/luck";
import { parseDice } from "../../src/engine/dice/notation";
import { throwDice } from "../../src/engine/dice/throw";
import { diceOnTheTable } from "../../src/engine/dice/totals";
import { within } from "../../src/engine/hex/hex";
import { landOf } from "../../src/engine/hex/land";
import { pointsOf, regionsOf } from "../../src/engine/parts/points/regions";
import { newMember } from "../../src/engine/party/party";
import { barsRejoining, partyNow, rejoin, waitFor } from "../../src/engine/party/rejoin";
import { playAs, splitParty } from "../../src/engine/party/split";
import { standingOf } from "../../src/engine/systems/system";
import { todayOf } from "../../src/engine/world/world";
import { checkText } from "./checks";

/** The most days that one move may wander. A longer stride plays more days a minute, with fewer edits among them. */
export const STRIDE = Number(process.env.MODEL_STRIDE ?? 12);
const PLACES = ["camp", "dungeon", "town"];

export const anyOf = (items, luck) => (items.length > 0 ? oneOf(items, luck) : undefined);
export const flip = (luck) => luck(2) === 1;
export const newId = (luck) => `id${luck(2 ** 30)}`;
export const isOnHexes = ({ rulebook }) => rulebook.system.ground === "hexes";
export const hexNear = ({ now }, luck, reach = luck(4)) => oneOf(within(now.leg.party.position.hex, reach), luck);
export const onHexes = (move) => (play, luck) => isOnHexes(play) && move(play, luck);

const promptsOf = ({ now }) => [now.prompt, ...now.asked.values()];

function withAnother(move) {
  return (play, luck) => {
    const others = Object.keys(play.world.parties).filter((id) => id !== play.world.campaign.party);
    return others.length > 0 && move(play, oneOf(others.sort(), luck), luck);
  };
}

function anyAnswer(prompt, luck) {
  if (prompt.kind === "describe") return { value: "done" };
  if (prompt.kind === "choice") {
    const open = prompt.options.filter(({ barred }) => !barred);
    return { value: oneOf(open, luck).value };
  }
  if (prompt.kind === "checks") {
    const hits = prompt.checks.flatMap((_, place) => (luck(3) === 1 ? [place] : []));
    return (flip(luck) ? picked : hitsFromTheTable)(prompt, hits);
  }
  if (flip(luck)) return fromTheTable(prompt, throwDice(diceOnTheTable(parseDice(prompt.dice)), luck).total);
  // Without outcomes, the keypad takes any number.
  return picked(
    prompt,
    prompt.outcomes?.length ? oneOf(prompt.outcomes, luck).from : oneOf([0, 1, luck(30), 999, 9_999_999], luck),
  );
}

const answerAnyhow = (play, prompt, luck) => moves.answer(play, prompt, anyAnswer(prompt, luck));

function editing(editOf) {
  return (play, luck) => {
    const edit = editOf(play, luck);
    return edit && moves.editParty(play, edit);
  };
}

function counterEdits({ rulebook, now }, luck) {
  const set = ({ under = rulebook.system.id, key, label }, value) => ({
    kind: "state",
    system: under,
    key,
    label,
    value,
  });
  return standingOf(rulebook, now.leg.world).gauges.flatMap(({ picks = [], switches, corrects, offers }) => [
    ...picks.map((pick) => set(pick, pick.options ? oneOf(pick.options, luck).value : !pick.value)),
    ...(switches ? [set(switches, !switches.isOn)] : []),
    ...(corrects ? [set(corrects, oneOf([corrects.least, corrects.most], luck))] : []),
    ...(offers ? [offers.edit] : []),
  ]);
}

function memberChange({ rulebook: { system, parts = [] } }, luck) {
  const traits = [system, ...parts].flatMap((each) => each.traits ?? []);
  const changes = [
    { count: oneOf([0, 1, luck(12), luck(150)], luck) },
    { fodder: luck(3) - 1 },
    { level: luck(9) },
    { hitPoints: { now: luck(24) - 4, most: 20 } },
    { traits: Object.fromEntries(traits.map(({ key, isNumber }) => [key, isNumber ? luck(11) - 6 : flip(luck)])) },
  ];
  return oneOf(changes, luck);
}

/** Several days in one move, answered anyhow. It meets rare results at a fraction of the cost of a tap for each. */
function wander({ world, rulebook, now }, luck) {
  const lastDay = now.leg.day + luck(STRIDE);
  let answersLeft = STRIDE * 40;
  return moves.playOn(world, rulebook, openLegOf(world), (prompt, leg) => {
    if (leg.day > lastDay || answersLeft-- === 0) return;
    checkText(prompt);
    return luck(3) === 1 ? anyAnswer(prompt, luck) : moves.usualAnswer(prompt, leg);
  });
}

/** Each move comes with how often it is tried. */
export const PLAYING = {
  press: [60, moves.pressBigButton],
  rollTheDay: [60, moves.rollTheDay],
  travelOn: [80, moves.travelOn],
  wander: [20, wander],
  answer: [80, (play, luck) => answerAnyhow(play, play.now.prompt, luck)],
  answerAgain: [20, (play, luck) => answerAnyhow(play, oneOf(promptsOf(play), luck), luck)],
  reroll: [
    8,
    (play, luck) => {
      const prompt = anyOf([...play.now.asked.values()].filter(isDice), luck);
      return prompt && moves.reroll(play, prompt);
    },
  ],
  outOfTurn: [5, (play, luck) => moves.rollOutOfTurn(play, oneOf(["encounter", "reaction"], luck))],
  stay: [
    4,
    (play, luck) =>
      moves.beginStay(play, {
        place: oneOf(PLACES, luck),
        daysLeft: luck(6),
        usesSupplies: flip(luck),
        makesChecks: flip(luck),
      }),
  ],
  passStay: [2, (play) => play.now.leg.isStayDay && moves.passStayUnmolested(play)],
  reopenLeg: [1, ({ world, rulebook }) => moves.reopenLeg(world, rulebook)],
  counter: [10, editing((play, luck) => anyOf(counterEdits(play, luck), luck))],
  recruit: [
    3,
    editing((play, luck) => {
      const added = newMember(newId(luck), oneOf(["person", "person", "animal"], luck), "", luck(4));
      return play.now.leg.party.members.length < 8 && { kind: "member", id: added.id, change: {}, added };
    }),
  ],
  changeMember: [
    4,
    editing((play, luck) => {
      const member = anyOf(play.now.leg.party.members, luck);
      return member && { kind: "member", id: member.id, change: memberChange(play, luck) };
    }),
  ],
  dismiss: [
    2,
    editing(({ now }, luck) => {
      const member = anyOf(now.leg.party.members, luck);
      return member && { kind: "dismiss", id: member.id };
    }),
  ],
  changeSupply: [
    8,
    editing(({ now }, luck) => {
      const supply = anyOf(now.leg.party.supplies, luck);
      if (!supply) return;
      const changes = [
        { amount: luck(30) - 1 },
        { amount: 2000 },
        { isUsed: flip(luck) },
        { perPerson: luck(5) / 2 - 0.5 },
      ];
      const { id } = supply;
      return luck(20) === 1 ? { kind: "discard", id } : { kind: "supply", id, change: oneOf(changes, luck) };
    }),
  ],
  setRest: [1, editing((_, luck) => ({ kind: "rest", daysSinceRest: luck(10) - 1 }))],
  markPoint: [
    2,
    editing(({ now }, luck) => {
      const point = anyOf(regionsOf(now.leg.world).flatMap(pointsOf), luck);
      return point && { kind: "point", id: point.id, name: point.name, isFound: flip(luck) };
    }),
  ],
  moveByHand: [
    4,
    editing((play, luck) => {
      const { world } = play.now.leg;
      if (!isOnHexes(play)) {
        const { id, name } = oneOf(regionsOf(world), luck);
        return { kind: "place", region: id, name };
      }
      const at = hexNear(play, luck);
      return landOf(world).ground(at) !== 0 && { kind: "hex", at, believed: oneOf([at, null], luck) };
    }),
  ],
  mislead: [2, onHexes(editing((play, luck) => ({ kind: "hex", at: null, believed: hexNear(play, luck) })))],
  setDestination: [
    12,
    onHexes(
      editing((play, luck) => ({ kind: "destination", hex: luck(8) > 1 ? hexNear(play, luck, luck(10)) : null })),
    ),
  ],
  tellOfHex: [2, onHexes(editing((play, luck) => ({ kind: "told", hex: hexNear(play, luck) })))],
  reveal: [
    2,
    onHexes(editing((play, luck) => ({ kind: "reveal", hexes: within(hexNear(play, luck), 1), isShown: flip(luck) }))),
  ],
  split: [
    3,
    ({ world, rulebook, now }, luck) => {
      const going = Object.fromEntries(now.leg.party.members.map(({ id, count }) => [id, luck(count + 1) - 1]));
      const id = newId(luck);
      return Object.keys(world.parties).length < 3 && splitParty(world, rulebook, { id, name: id, going });
    },
  ],
  switchParty: [4, withAnother((play, id) => playAs(play.world, play.rulebook, id))],
  gather: [
    2,
    withAnother((play, id) => {
      const { hex, region } = partyNow(play.world, play.rulebook, id).position;
      const there = isOnHexes(play) ? { kind: "hex", at: hex, believed: hex } : { kind: "place", region, name: "them" };
      return barsRejoining(play.world, play.rulebook, id) && moves.editParty(play, there);
    }),
  ],
  wait: [
    4,
    withAnother((play, id, luck) => {
      const { world, rulebook } = play;
      const isApart = todayOf(world) !== todayOf(asParty(world, id));
      return isApart && !barsRejoining(world, rulebook, id) && waitFor(play, id, oneOf(PLACES, luck));
    }),
  ],
  rejoin: [16, withAnother(({ world, rulebook }, id) => rejoin(world, rulebook, id))],
};
