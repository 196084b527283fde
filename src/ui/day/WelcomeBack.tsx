import { X } from "lucide";
import type { JSX } from "preact";
import { hasBeenAway } from "../app/session";
import { Icon } from "../controls/Icon";
import { DueReminders } from "./Reminders";
import { StandingFacts } from "./Standing";

export function WelcomeBack(): JSX.Element {
  return (
    <section class="panel briefing" aria-label="Where things stand">
      <h2>Where things stand</h2>
      <button type="button" class="icon" aria-label="Put away" onClick={() => (hasBeenAway.value = false)}>
        <Icon of={X} />
      </button>
      <StandingFacts />
      <DueReminders />
    </section>
  );
}
