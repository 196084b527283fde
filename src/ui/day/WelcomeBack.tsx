import { X } from "lucide";
import type { JSX } from "preact";
import { hasBeenAway } from "../app/session";
import { IconButton } from "../controls/IconButton";
import { DueReminders } from "./Reminders";
import { StandingFacts } from "./Standing";

export function WelcomeBack(): JSX.Element {
  return (
    <section class="panel briefing" aria-label="Where things stand">
      <h2>Where things stand</h2>
      <IconButton of={X} label="Put away" onClick={() => (hasBeenAway.value = false)} />
      <StandingFacts />
      <DueReminders />
    </section>
  );
}
