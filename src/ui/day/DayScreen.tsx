import { hasBeenAway } from "../app/session";
import { BackupReminder } from "../app/sheets";
import "./day.css";
import type { JSX } from "preact";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { ClockStrip, TodaysNotes } from "../app/sheets";
import { Briefing } from "./Briefing";
import { Checklist } from "./Checklist";
import { Dock } from "./Dock";
import { Gauges } from "./Gauges";
import { standingIn } from "./outlook";

export function DayScreen(): JSX.Element {
  const play = currentPlay();
  const { leg } = play.now;
  const standing = standingIn(play);
  const { time, aside, place, sky } = standing;
  return (
    <Screen
      class="day"
      title={`Day ${leg.day}${time ? ` · ${time}` : ""}`}
      subtitle={aside ? `${place} · ${aside}` : place}
      dock={<Dock prompt={play.now.prompt} />}
    >
      {sky && (
        <div class="strip-room">
          <ClockStrip sky={sky} />
        </div>
      )}
      <Gauges standing={standing} world={leg.world} />
      <Briefing />
      {(hasBeenAway.value || leg.day > 1) && <BackupReminder />}
      <Checklist play={play} />
      <TodaysNotes day={leg.day} />
    </Screen>
  );
}
