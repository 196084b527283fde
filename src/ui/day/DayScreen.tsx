import "./day.css";
import type { JSX } from "preact";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { TodaysNotes } from "../journal/Notes";
import { Briefing } from "./Briefing";
import { Checklist } from "./Checklist";
import { Dock } from "./Dock";
import { Gauges } from "./Gauges";

export function DayScreen(): JSX.Element {
  const play = currentPlay();
  const { leg } = play.now;
  const { system } = play.rulebook;
  const standing = system.standing(leg.world);
  return (
    <Screen class="day" title={`Day ${leg.day}`} subtitle={standing.place} dock={<Dock prompt={play.now.prompt} />}>
      <Gauges standing={standing} world={leg.world} />
      <Briefing />
      <Checklist play={play} />
      <TodaysNotes day={leg.day} />
    </Screen>
  );
}
