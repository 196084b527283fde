import { expect, test } from "vitest";
import { expectText, sharedPhone } from "./referee.ts";

const visit = sharedPhone();

/** Plays on real dice until the big button says `action`. Each question that is named gets its face, and any other a 6. */
async function playUntil(referee, action, faces = {}) {
  while ((await referee.primary.innerText()) !== action) {
    const question = await referee.steps.locator(".question").innerText();
    if (await referee.button("None hit").isVisible()) await referee.tap("None hit");
    else if (/^Roll /.test(await referee.primary.innerText())) await referee.faces(faces[question] ?? 6);
    else await referee.primary.tap();
  }
}

const LOST = "Do they lose their way?";

// They mean to go south from 1011, and go south-east. Any die that is not given here shows a 6.
test.each([
  ["OD&D", { "Which way do they really go?": 3 }, { "Does anything find them?": 1 }, "1112", "1012"],
  ["AD&D", { "Which way do they veer?": 6, "Will they be lost tomorrow too?": 10 }, {}, "1212", "1013"],
  ["B/X", { "Which way do they veer?": 1 }, {}, "1212", "1013"],
])(
  "under %s a party is lost in secret, recovers, plays ten days and is undone",
  async (system, veer, quiet, truly, supposedly) => {
    const referee = await visit();
    await referee.startSample(system);
    const start = await referee.campaigns();
    await referee.turnOn("I roll my own dice");
    const morning = await referee.steps.innerText();

    await referee.tap(/^South Woods/);
    await playUntil(referee, "End the day", { [LOST]: 1, ...veer, ...quiet });
    await expectText(referee.steps).toContain("Lost: south-east, not south");
    await expectText(referee.steps).toContain(`They are in ${truly}, and reckon it ${supposedly}`);
    expect(await referee.readAloud()).toMatch(/^(?=.* south[,.]).*through woods/i);
    expect(await referee.readAloud()).not.toMatch(/east|\d{4}|\blost\b/i);

    await referee.primary.tap();
    await playUntil(referee, "Backtrack", quiet);
    await referee.primary.tap();
    await referee.button("Not lost").waitFor();
    await expectText(referee.steps).toContain("They are back on known ground, in 1011");

    while ((await referee.day()) < 11) {
      await referee.tap("Roll the day");
      await referee.primary.tap();
    }
    while (await referee.button("Undo").isEnabled()) await referee.tap("Undo");
    await expectText(referee.steps).toBe(morning);
    expect(await referee.campaigns()).toEqual(start);
  },
);
