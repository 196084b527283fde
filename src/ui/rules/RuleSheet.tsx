import { BookOpen } from "lucide-preact";
import type { JSX } from "preact";
import { STAYING } from "../../engine/day/stay";
import { SUPPLIES } from "../../engine/party/supplies";
import { figuresOf, type Origin, type Rule } from "../../engine/rules/rule";
import { currentPlay } from "../app/session";
import { openSheet, Sheet } from "../controls/Sheet";

const ORIGINS: Record<Origin, string> = { source: "Source", ruling: "Ruling", house: "House" };

export function rulesInPlay(): Rule[] {
  return [...currentPlay().rulebook.system.rules, SUPPLIES, STAYING];
}

function ruleCalled(id: string): Rule | undefined {
  return rulesInPlay().find((rule) => rule.id === id);
}

export function RuleText({ id }: { id: string }): JSX.Element | null {
  const rule = ruleCalled(id);
  if (!rule) return null;
  return (
    <ul class="clauses">
      {rule.explain(figuresOf(rule, currentPlay().world.campaign.houseRules)).map(({ origin, text }) => (
        <li key={text}>
          <span class={`origin ${origin}`}>{ORIGINS[origin]}</span> <span>{text}</span>
        </li>
      ))}
    </ul>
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
      <BookOpen size={16} /> Rule: {rule.title}
    </button>
  );
}
