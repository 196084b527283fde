import { expect, test } from "vitest";
import { SYSTEMS } from "../../src/content/registry";
import { ACTS, playCampaign } from "./campaign";
import { STRIDE } from "./playing";

const { MODEL_DAYS, MODEL_SEED, MODEL_SYSTEM } = process.env;
const DAYS = Number(MODEL_DAYS ?? 80);
const DAYS_A_CAMPAIGN = MODEL_DAYS ? Math.min(DAYS, STRIDE * 25) : 40;
const FIRST_SEED = Number(MODEL_SEED ?? 1);
const MOST_FAULTS = 20;

// Vitest holds back a console's output, and a long run is watched as it goes.
const report = (line) => MODEL_DAYS && process.stdout.write(`${line}\n`);

test("random play always has a next move and a sound state, and survives undo and reload", {
  timeout: MODEL_DAYS ? 0 : 180_000,
}, async () => {
  const listings = SYSTEMS.filter(({ id }) => !MODEL_SYSTEM || id === MODEL_SYSTEM);
  expect(listings.length, "MODEL_SYSTEM is the id of a system").toBeGreaterThan(0);
  expect(DAYS, "MODEL_DAYS is a number of days").toBeGreaterThan(0);
  const days = Object.fromEntries(listings.map(({ id }) => [id, 0]));
  const neverMade = new Set(Object.keys(ACTS));
  const faults = [];
  // The quick run goes on a little longer if some move has yet to take effect.
  const isShort = ({ id }) => days[id] < (!MODEL_DAYS && neverMade.size > 0 ? DAYS * 4 : DAYS);
  // The systems take turns, so that a long run that is cut short has tried them all.
  for (let seed = FIRST_SEED; listings.some(isShort) && faults.length < MOST_FAULTS; seed++) {
    for (const listing of listings.filter(isShort)) {
      try {
        const campaign = await playCampaign(listing, seed, DAYS_A_CAMPAIGN);
        days[listing.id] += campaign.days;
        for (const act of campaign.acts) neverMade.delete(act);
      } catch (fault) {
        const again = `MODEL_SYSTEM=${listing.id} MODEL_SEED=${seed} MODEL_STRIDE=${STRIDE} MODEL_DAYS=${DAYS_A_CAMPAIGN}`;
        fault.message = `${again} npx vitest run tests/model\n${fault.message}`;
        faults.push(fault);
        report(fault.message);
        if (MODEL_SEED && MODEL_SYSTEM) throw fault;
      }
    }
    report(`Seed ${seed}, ${faults.length} faults, days played: ${JSON.stringify(days)}`);
  }
  if (faults.length > 0) throw faults[0];
  if (!MODEL_DAYS && !MODEL_SYSTEM) expect([...neverMade], "moves that never took effect").toEqual([]);
});
