import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadRulebook, SYSTEMS } from "../../src/content/registry";
import { pressBigButton } from "../../src/engine/day/moves";
import { neighbour, within } from "../../src/engine/hex/hex";
import { drawnAt, keyAt, setGround, setKey } from "../../src/engine/hex/land";
import { commonGround, makeGround } from "../../src/engine/hex/terrain";
import { naturalWeather } from "../../src/engine/parts/weather/weather";
import { playersView } from "../../src/engine/players/view";
import { changed, partyOf } from "../../src/engine/world/world";
import { IN_FOREST, N, travel } from "./hexes/land";
import { Table } from "./table";

/** The view as plain data, with its map read out. */
function seen(play, journal) {
  const view = playersView(play, journal);
  if (!view.ground.hexes) return view;
  const { map, patchAt, ...hexes } = view.ground.hexes;
  const drawn = within(hexes.believed, 20).map((hex) => [
    map.ground(hex),
    map.ways(hex),
    map.marker(hex),
    patchAt(hex) !== undefined,
  ]);
  return { ...view, ground: { ...hexes, drawn } };
}

function withOtherSecrets({ play, journal }, { side, secret }) {
  const { leg } = play.now;
  const world = changed(leg.world, (draft) => {
    const party = partyOf(draft);
    const { believed, position } = partyOf(leg.world);
    draft.campaign.seed = secret;
    draft.campaign.premise = secret;
    draft.reminders[secret] = { id: secret, day: leg.day, text: secret };
    draft.weather[leg.day + 1] = { ...naturalWeather(leg.world, leg.day + 1), wind: "gale" };
    draft.finds = {};
    for (const region of Object.values(draft.regions)) {
      for (const point of [...region.shallow, ...region.deep]) {
        Object.assign(point, { secret }, !party.knows.points[point.id] && { name: secret, aloud: secret });
      }
    }
    if (!position.hex) return;
    party.position.hex = neighbour(position.hex, side);
    party.astray ??= { isRealised: false, steps: [], misdrawn: [] };
    for (const hex of within(believed.hex, 6)) {
      const isUnseen = drawnAt(leg.world, hex).ground === 0;
      if (isUnseen) setGround(draft, hex, makeGround(commonGround("peaks")));
      const lair = { name: secret, site: "lair", aloud: secret, dweller: { name: secret, count: "1" } };
      setKey(draft, hex, { ...(keyAt(leg.world, hex) ?? lair), secret });
    }
  });
  const hidden = { secrets: [secret], lines: [], events: [secret], trail: ["99,99"] };
  const otherLeg = Object.assign(Object.create(Object.getPrototypeOf(leg)), leg, hidden, { world });
  const note = { kind: "note", party: "party", day: leg.day, text: secret };
  return [
    { ...play, now: { ...play.now, leg: otherLeg } },
    [...journal.map((entry) => ({ ...entry, ...hidden })), note],
  ];
}

describe.each(SYSTEMS)("under $name", (listing) => {
  test("changing every secret leaves the players' view as it was", async () => {
    const [rulebook, { sampleCampaign }] = await Promise.all([loadRulebook(listing.id), listing.campaigns()]);
    const any = fc.record({
      seed: fc.nat(),
      taps: fc.nat(40),
      side: fc.nat(5),
      secret: fc.stringMatching(/^[a-z]{12}$/),
    });
    const holds = ({ seed, taps, ...secrets }) => {
      const table = new Table(sampleCampaign(`${seed}`), rulebook);
      for (let tap = 0; tap < taps; tap++) table.make(pressBigButton);
      expect(seen(...withOtherSecrets(table, secrets))).toEqual(seen(table.play, table.journal));
    };
    fc.assert(fc.property(any, holds), { seed: 6, numRuns: 6, endOnFailure: true });
  });
});

test.each(Object.entries(IN_FOREST))(
  "under %s a party that has strayed sees what one on course sees",
  (system, { options, strays }) => {
    const [lost, onCourse] = [strays, {}].map((faces) => travel(system, options).toDusk({ course: N, ...faces }));
    expect([lost.party.astray !== null, onCourse.party.astray]).toEqual([true, null]);
    expect(seen(lost.play, lost.journal)).toEqual(seen(onCourse.play, onCourse.journal));
  },
);

test("today's text shows once it is up to be read, and not before", () => {
  const table = travel("bx").playTo("encounter", { course: N });
  expect(table.leg.readAloud).not.toEqual([]);
  expect(playersView(table.play, []).told).toEqual([]);
  expect(playersView(table.toDusk().play, []).told[0].passages).toEqual(table.leg.readAloud);
});
