import "./day.css";
import { Eye, MessageCircle, PawPrint, PenLine } from "lucide-preact";
import type { JSX } from "preact";
import { coversSecrets } from "../app/preferences";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { NoteSheet } from "../app/sheets";
import { isPeeking } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { TodaysNotes } from "../journal/Notes";
import { rollOutOfTurn } from "./actions";
import { Briefing } from "./Briefing";
import { Checklist } from "./Checklist";
import { Dock } from "./Dock";
import { Gauges } from "./Gauges";

function writeNote(): void {
  const { day } = currentPlay().now.leg;
  openSheet(() => <NoteSheet day={day} />);
}

function Asides(): JSX.Element {
  return (
    <div class="asides">
      <button type="button" onClick={writeNote}>
        <PenLine size={18} /> Note
      </button>
      <button type="button" aria-label="Encounter out of turn" onClick={() => rollOutOfTurn("encounter")}>
        <PawPrint size={18} /> Encounter
      </button>
      <button type="button" aria-label="Reaction out of turn" onClick={() => rollOutOfTurn("reaction")}>
        <MessageCircle size={18} /> Reaction
      </button>
      {coversSecrets.value && (
        <button type="button" aria-pressed={isPeeking.value} onClick={() => (isPeeking.value = !isPeeking.value)}>
          <Eye size={18} /> Secrets
        </button>
      )}
    </div>
  );
}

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
      <Asides />
    </Screen>
  );
}
