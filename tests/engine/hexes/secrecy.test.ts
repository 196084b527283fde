import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { land, tableAt } from "./land";

const anyDay = fc.record({
  seed: fc.nat(),
  ground: fc.constantFrom("woods", "forest", "jungle", "desert", "marsh"),
  top: fc.constantFrom("flat", "pointy"),
  course: fc.integer({ min: 0, max: 5 }),
  veer: fc.integer({ min: 1, max: 6 }),
  otherVeer: fc.integer({ min: 1, max: 6 }),
});

describe.each(["odnd", "adnd", "bx"])("under %s", (system) => {
  function play({ seed, ground, top, course }, faces) {
    const world = land(system, { ground, grid: { top, milesAHex: 5 } });
    world.campaign.seed = `${seed}`;
    const { leg, party, standing } = tableAt(world).toDusk({ course: `${course}`, ...faces });
    return {
      isAstray: party.astray !== null,
      told: [leg.readAloud, leg.believedTrail, standing.place],
      map: leg.world.known,
    };
  }

  function forAnyDay(check) {
    fc.assert(fc.property(anyDay, check), { seed: 1, numRuns: 30, endOnFailure: true });
  }

  test("two wrong directions give the same read-aloud text and party's map", () => {
    forAnyDay((day) => {
      const [one, other] = [day.veer, day.otherVeer].map((veer) => play(day, { lost: 1, veer }));
      fc.pre(one.isAstray && other.isAstray);
      expect(one).toEqual(other);
    });
  });

  test("a wrong direction gives the same read-aloud text as the right one", () => {
    forAnyDay((day) => {
      expect(play(day, { lost: 1, veer: day.veer }).told).toEqual(play(day).told);
    });
  });

  test("a wrong direction gives the same party's map as the right one", () => {
    // The mark for trodden ground is never drawn, so only the ground is compared.
    const drawn = ({ map }) =>
      Object.entries(map).flatMap(([chunk, { ground }]) =>
        ground.flatMap((code, at) => (code ? `${chunk}/${at}: ${code}` : [])),
      );
    forAnyDay((day) => {
      expect(drawn(play(day, { lost: 1, veer: day.veer })).sort()).toEqual(drawn(play(day)).sort());
    });
  });
});
