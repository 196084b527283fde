import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isShowingPlayers } from "../app/preferences";

const HOLD: number = 1000;

/** A tap won't do, so that a player who is handed the phone can't leave by accident. */
export function HoldToLeave(): JSX.Element {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [isHeld, setHeld] = useState(false);
  const hold = (): void => {
    if (isHeld) return;
    setHeld(true);
    timer.current = setTimeout(() => (isShowingPlayers.value = false), HOLD);
  };
  const letGo = (): void => {
    setHeld(false);
    clearTimeout(timer.current);
  };
  return (
    <button
      type="button"
      class={`button hold${isHeld ? " held" : ""}`}
      onPointerDown={hold}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onKeyDown={(event) => (event.key === " " || event.key === "Enter") && hold()}
      onKeyUp={letGo}
      onContextMenu={(event) => event.preventDefault()}
    >
      Referee: hold to leave
    </button>
  );
}
