import { makeLedgerLine, makeReckoning } from "../../engine/day/throws";
import { IconButton } from "../controls/IconButton";
import { SearchBox } from "../controls/SearchBox";
import "./journal.css";
import { PenLine } from "lucide";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { makeDate } from "../../engine/calendar/calendar";
import { entryOf } from "../../engine/day/record";
import type { LegEntry, Line } from "../../engine/day/schema";
import { STEP_NAMES, STEPS } from "../../engine/day/steps";
import { remindersOf } from "../../engine/world/world";
import { warnOf } from "../app/notices";
import { Screen } from "../app/Screen";
import { currentCampaign, currentPlay, currentWorld } from "../app/session";
import { Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";
import { ReminderCard } from "../day/Reminders";
import { Passages } from "../day/Story";
import { NoteSheet } from "./NoteSheet";
import { Note } from "./Notes";
import { type JournalDay, type Listed, type Page, readPages } from "./pages";
import { useWhoseJournal } from "./useWhoseJournal";

const DAYS_A_PAGE: number = 6;
/** Enough to fill a phone. The rest of the first page follows their paint. */
const DAYS_AT_A_GLANCE: number = 3;

function LedgerLine({ line }: { line: Line }): JSX.Element {
  return (
    <dd class={line.kind}>
      <Secret inline is={line.secret === true}>
        {makeLedgerLine(line)} <small>{makeReckoning(line)}</small>
      </Secret>
    </dd>
  );
}

function Ledger({ leg }: { leg: LegEntry }): JSX.Element {
  return (
    <>
      <Passages readAloud={leg.readAloud} secrets={leg.secrets} />
      <dl class="ledger">
        {STEPS.map((step) => {
          const lines = leg.lines.filter((line) => line.step === step);
          return (
            lines.length > 0 && (
              <div key={step}>
                <dt>{step === "describe" ? "Evening" : STEP_NAMES[step]}</dt>
                {lines.map((line, place) => (
                  <LedgerLine key={place} line={line} />
                ))}
              </div>
            )
          );
        })}
      </dl>
    </>
  );
}

function Written({ entry }: { entry: Listed }): JSX.Element {
  if (entry.kind === "leg") return <Ledger leg={entry} />;
  if (entry.kind === "note") return <Note note={entry} />;
  return (
    <p class="hint">
      Free roll, {entry.dice}: <strong>{entry.total}</strong> {entry.faces.length > 1 && `(${entry.faces.join(", ")})`}
    </p>
  );
}

function Day({ day, entries }: JournalDay): JSX.Element {
  const legs = entries.filter((entry) => entry.kind === "leg");
  const inOrder = [...legs, ...entries.filter((entry) => entry.kind !== "leg")];
  return (
    <article class="panel">
      <div class="panel-head">
        <h2>
          Day {day}{" "}
          <small>
            · {makeDate(currentWorld().campaign.calendar, day)} · {legs.at(-1)?.place}
          </small>
        </h2>
        <IconButton
          of={PenLine}
          size={20}
          label={`Add a note to Day ${day}`}
          onClick={() => openSheet(() => <NoteSheet day={day} party={entries[0]?.party} />)}
        />
      </div>
      {inOrder.map((entry) => (
        <Written key={"seq" in entry ? entry.seq : "open"} entry={entry} />
      ))}
    </article>
  );
}

export function JournalScreen(): JSX.Element {
  const campaign = currentCampaign();
  const { leg } = currentPlay().now;
  const [query, setQuery] = useState("");
  const { party, control } = useWhoseJournal();
  const [count, setCount] = useState(DAYS_AT_A_GLANCE);
  const [page, setPage] = useState<Page | null>(null);
  const [isReading, setReading] = useState(true);
  useLayoutEffect(() => {
    let isWanted = true;
    const read = async (): Promise<void> => {
      setReading(true);
      for await (const next of readPages(campaign, entryOf(leg), party, query, count)) {
        if (!isWanted) return;
        setPage(next);
      }
      setReading(false);
    };
    read().catch(warnOf);
    return () => {
      isWanted = false;
    };
  }, [campaign, campaign.journalEdition.value, leg, party, query, count]);

  useEffect(() => {
    if (page?.hasMore && count < DAYS_A_PAGE) setCount(DAYS_A_PAGE);
  }, [page]);
  const search = (typed: string): void => {
    setQuery(typed);
    setCount(DAYS_A_PAGE);
  };
  const reminders = remindersOf(leg.world);
  return (
    <Screen title="Journal" subtitle={campaign.header.value.name}>
      <SearchBox label="Search the journal" placeholder="Words, or a day’s number" value={query} onInput={search} />
      {control}
      {reminders.length > 0 && !query && (
        <details class="fold">
          <summary>Reminders ({reminders.length})</summary>
          {reminders.map((reminder) => (
            <ReminderCard key={reminder.id} reminder={reminder} />
          ))}
        </details>
      )}
      <div class="stack" aria-busy={isReading}>
        {page?.days.map((day) => (
          <Day key={day.day} {...day} />
        ))}
        {page?.days.length === 0 && !isReading && <p class="hint">No day matches “{query}”.</p>}
      </div>
      {page?.hasMore && (
        <button type="button" class="button" disabled={isReading} onClick={() => setCount(count + DAYS_A_PAGE * 2)}>
          {isReading ? "Looking…" : "Earlier days"}
        </button>
      )}
    </Screen>
  );
}
