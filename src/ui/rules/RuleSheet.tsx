import "./rules.css";
import { type Signal, signal } from "@preact/signals";
import { BookOpen } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DAY_REFERENCE } from "../../engine/day/reference";
import type { Explained, Origin } from "../../engine/rules/reference";
import { clausesOf } from "../../engine/rules/reference";
import type { Rulebook } from "../../engine/systems/system";
import { counted } from "../../engine/words/words";
import { warnOf } from "../app/notices";
import { currentPlay } from "../app/session";
import { Icon } from "../controls/Icon";
import { openSheet, Sheet } from "../controls/Sheet";
import { Dials } from "./Dials";

const ORIGINS: Record<Origin, string> = { source: "Source", ruling: "Ruling", house: "House" };

const references: Signal<ReadonlyMap<Rulebook, Explained[]>> = signal(new Map());

/** Empty for the moment that it takes to load. */
export function rulesOf(rulebook: Rulebook): Explained[] {
  const known = references.value.get(rulebook);
  if (known) return known;
  Promise.all([rulebook.system, ...(rulebook.parts ?? [])].map((each) => each.reference())).then((lists) => {
    references.value = new Map(references.value).set(rulebook, [...lists.flat(), ...DAY_REFERENCE]);
  }, warnOf);
  return [];
}

function ruleCalled(id: string): Explained | undefined {
  return rulesOf(currentPlay().rulebook).find(({ rule }) => rule.id === id);
}

export function RuleBody({ entry, foldsDials = true }: { entry: Explained; foldsDials?: boolean }): JSX.Element {
  const { houseRules } = currentPlay().world.campaign;
  const changes = Object.keys(houseRules[entry.rule.id] ?? {}).length;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ul class="clauses">
        {clausesOf(entry, houseRules).map(({ origin, text }) => (
          <li key={text}>
            <span class={`origin ${origin}`}>{ORIGINS[origin]}</span> <span>{text}</span>
          </li>
        ))}
      </ul>
      {foldsDials && Object.keys(entry.dials).length > 0 && (
        <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{changes > 0 ? `${counted(changes, "house rule")} here` : "Change this rule"}</summary>
          {isOpen && <Dials entry={entry} />}
        </details>
      )}
    </>
  );
}

export function RuleText({ id }: { id: string }): JSX.Element | null {
  const entry = ruleCalled(id);
  return entry ? <RuleBody entry={entry} /> : null;
}

export function OriginsKey({ system }: Pick<Rulebook, "system">): JSX.Element {
  return (
    <p class="hint">
      Source: from {system.credit}, in our words. Ruling: our reading where it is unclear. House: ours where it says
      nothing, or yours.
    </p>
  );
}

export function RuleSheet({ id, showsDials }: { id: string; showsDials?: boolean }): JSX.Element {
  const entry = ruleCalled(id);
  return (
    <Sheet title={entry?.title ?? "Rule"}>
      {entry && showsDials && <Dials entry={entry} />}
      {entry && <RuleBody entry={entry} foldsDials={!showsDials} />}
      <OriginsKey system={currentPlay().rulebook.system} />
    </Sheet>
  );
}

export function RuleLink({ id }: { id: string }): JSX.Element | null {
  const rule = ruleCalled(id);
  if (!rule) return null;
  return (
    <button type="button" class="text-link" onClick={() => openSheet(() => <RuleSheet id={id} />)}>
      <Icon of={BookOpen} size={16} /> {currentPlay().world.campaign.houseRules[id] ? "House rule" : "Rule"}:{" "}
      {rule.title}
    </button>
  );
}
