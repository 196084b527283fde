import type { JSX } from "preact";
import { backupPutOff } from "../app/preferences";
import { linkTo } from "../app/route";
import { currentCampaign, currentPlay, hasBeenAway } from "../app/session";
import { lastBackup } from "./lastBackup";

/** Days of travel that would hurt to lose. */
const DAYS_AT_RISK: number = 14;
const A_NIGHTS_PLAY: number = 12 * 60 * 60 * 1000;

/** Asks only at a break: before a day sets out, or on coming back to the campaign. */
export function BackupReminder(): JSX.Element | null {
  const header = currentCampaign().header.value;
  const { hasBegun, leg } = currentPlay().now;
  const { backedUp, playedAt } = header;
  const isDue = hasBeenAway.value
    ? header.revision > 0 && playedAt > (backedUp?.at ?? 0)
    : !hasBegun && leg.party.legsToday === 0 && leg.day - (backedUp?.day ?? 1) >= DAYS_AT_RISK;
  if (!isDue || Date.now() - backupPutOff.value < A_NIGHTS_PLAY) return null;
  return (
    <section class="banner" aria-label="Backup reminder">
      <p>This campaign was {lastBackup(header)}.</p>
      <a class="button" href={linkTo("backup")}>
        Back up
      </a>
      <button type="button" class="button" onClick={() => (backupPutOff.value = Date.now())}>
        Not now
      </button>
    </section>
  );
}
