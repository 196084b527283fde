/** The second tap of a double tap comes sooner than this, and a tap that is meant comes later. */
const DOUBLE_TAP: number = 250;

let tap: MouseEvent | undefined;
addEventListener("click", (event) => (tap = event), { capture: true });

/** Covers the spot that was just tapped for a moment, since another question now lies under the same finger. */
export function shieldTheTap(): void {
  // A key press has no count of clicks, and no spot.
  if (!tap?.detail || !tap.eventPhase) return;
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "tap-shield";
  shield.style.translate = `${tap.clientX}px ${tap.clientY}px`;
  // A phone steers a tap toward whatever nearby would take it.
  shield.onclick = () => {};
  // Counted from when the tap's own work is done, which on a slow phone can outlast a double tap.
  setTimeout(() => setTimeout(() => shield.remove(), DOUBLE_TAP));
}
