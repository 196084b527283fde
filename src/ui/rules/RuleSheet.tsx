import { type Signal, signal } from "@preact/signals";
import { BookOpen } from "lucide";
import type { JSX } from "preact";
import { DAY_REFERENCE } from "../../engine/day/reference";
import type { Explained, Origin } from "../../engine/rules/reference";
import { figuresOf } from "../../engine/rules/rule";
import type { Rulebook } from "../../engine/systems/system";
import { warnOf } from "../app/notices";
import { changeWorld, currentPlay } from "../app/session";
import { Icon } from "../controls/Icon";
import { openSheet, Sheet } from "../controls/Sheet";
import { Switch } from "../controls/Switch";

const ORIGINS: Record<Origin, string> = { source: "Source", ruling: "Ruling", house: "House" };

const reference: Signal<{ of: Rulebook; rules: Explained[] } | null> = signal(null);

/** Empty for the moment that it takes to load. */
export function rulesInPlay(): Explained[] {
  const { rulebook } = currentPlay();
  if (reference.value?.of === rulebook) return reference.value.rules;
  Promise.all([rulebook.system, ...(rulebook.parts ?? [])].map((each) => each.reference())).then((lists) => {
    reference.value = { of: rulebook, rules: [...lists.flat(), ...DAY_REFERENCE] };
  }, warnOf);
  return [];
}

function ruleCalled(id: string): Explained | undefined {
  return rulesInPlay().find(({ rule }) => rule.id === id);
}

export function RuleText({ id }: { id: string }): JSX.Element | null {
  const entry = ruleCalled(id);
  if (!entry) return null;
  const figures = figuresOf(entry.rule, currentPlay().world.campaign.houseRules);
  const setOption = (key: string, label: string, isOn: boolean): void => {
    changeWorld(`“${label}”`, ({ campaign }) => {
      campaign.houseRules[id] = { ...campaign.houseRules[id], [key]: isOn };
    });
  };
  return (
    <>
      <div class="rows">
        {Object.entries(entry.dials).map(([key, { label }]) => (
          <Switch
            key={key}
            label={label}
            isOn={figures[key] === true}
            onChange={(isOn) => setOption(key, label, isOn)}
          />
        ))}
      </div>
      <ul class="clauses">
        {entry.explain(figures).map(({ origin, text }) => (
          <li key={text}>
            <span class={`origin ${origin}`}>{ORIGINS[origin]}</span> <span>{text}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

export function OriginsKey(): JSX.Element {
  return (
    <p class="hint">
      Source: from {currentPlay().rulebook.system.credit}, in our words. Ruling: our reading where it is unclear. House:
      ours, where it says nothing.
    </p>
  );
}

export function RuleSheet({ id }: { id: string }): JSX.Element {
  return (
    <Sheet title={ruleCalled(id)?.title ?? "Rule"}>
      <RuleText id={id} />
      <OriginsKey />
    </Sheet>
  );
}

export function RuleLink({ id }: { id: string }): JSX.Element | null {
  const rule = ruleCalled(id);
  if (!rule) return null;
  return (
    <button type="button" class="text-link" onClick={() => openSheet(() => <RuleSheet id={id} />)}>
      <Icon of={BookOpen} size={16} /> Rule: {rule.title}
    </button>
  );
}
