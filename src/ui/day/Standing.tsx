import type { JSX } from "preact";
import { makeDate, moonOn } from "../../engine/calendar/calendar";
import { STAYING_IN } from "../../engine/day/stay";
import { makeStocks } from "../../engine/party/supplies";
import { partyOf } from "../../engine/world/world";
import { readStory } from "../../store/story";
import { currentCampaign, currentPlay } from "../app/session";
import { Secret } from "../controls/Secret";
import { Sheet } from "../controls/Sheet";
import { useRead } from "../controls/useRead";

import { Premise } from "./Briefing";
import { DueReminders } from "./Reminders";

const DAYS_LOOKED_BACK: number = 30;
const EVENTS_SHOWN: number = 4;

function LastEvents(): JSX.Element {
  const campaign = currentCampaign();
  const { day, events } = currentPlay().now.leg;
  const rows = useRead(() => readStory(campaign, day - DAYS_LOOKED_BACK, day), [campaign, day]) ?? [];
  const past = rows.flatMap((row) => {
    const told = row.kind === "leg" ? row.events : row.kind === "note" ? [row.text] : [];
    return told.map((text) => `Day ${row.day}: ${text}`);
  });
  const latest = [...past, ...events.map((text) => `Today: ${text}`)].slice(-EVENTS_SHOWN);
  return (
    <Secret inline>
      {latest.length === 0 && "Nothing of note"}
      {latest.map((event) => (
        <p key={event}>{event}</p>
      ))}
    </Secret>
  );
}

export function StandingFacts(): JSX.Element {
  const { now, rulebook } = currentPlay();
  const { world, day } = now.leg;
  const { calendar } = world.campaign;
  const { place, aim, bearings } = rulebook.system.standing(world);
  const party = partyOf(world);
  const { stay } = party;
  return (
    <dl class="standing">
      <dt>Date</dt>
      <dd>
        {makeDate(calendar, day)}, {moonOn(calendar, day)} moon
      </dd>
      <dt>Place</dt>
      <dd>
        {place}
        {stay && `, ${STAYING_IN[stay.place]}`}
      </dd>
      <dt>Aim</dt>
      <dd>{aim}</dd>
      <dt>Lost?</dt>
      <dd>
        <Secret inline>{bearings}</Secret>
      </dd>
      <dt>Supplies</dt>
      <dd>{makeStocks(party)}</dd>
      <dt>Lately</dt>
      <dd>
        <LastEvents />
      </dd>
    </dl>
  );
}

export function StandingSheet(): JSX.Element {
  return (
    <Sheet title="Where things stand">
      <StandingFacts />
      <DueReminders />
      <Premise />
    </Sheet>
  );
}
