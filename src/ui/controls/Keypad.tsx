import { Delete } from "lucide";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain } from "../app/notices";
import { Icon } from "./Icon";
import { Refused } from "./Refused";

export interface Typed {
  digits: string;
  enter(): void;
}

interface Props {
  /** Shown until a digit is pressed. */
  prompt: string;
  allowsMinus?: boolean;
  /** May throw a refusal, which the keypad shows. */
  onEnter(value: number): void;
  /** For another button that is to do what OK does. */
  onTyped?(typed: Typed | undefined): void;
}

const MOST_DIGITS: number = 7;

export function Keypad({ prompt, allowsMinus = false, onEnter, onTyped }: Props): JSX.Element {
  const [digits, setDigits] = useState("");
  const [refusal, setRefusal] = useState<string | null>(null);
  const type = (next: string): void => {
    setDigits(next.slice(0, MOST_DIGITS));
    setRefusal(null);
  };
  const enter = (): void => {
    try {
      onEnter(Number(digits));
    } catch (error) {
      setRefusal(explain(error));
    }
    setDigits("");
  };
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => onTyped?.(/\d/.test(digits) ? { digits, enter } : undefined), [digits]);
  // The card's own scrolling comes first, and on a small phone leaves the lower keys out of sight.
  useEffect(() => {
    requestAnimationFrame(() => pad.current?.scrollIntoView({ block: "nearest" }));
  }, []);
  const key = (digit: number): JSX.Element => (
    <button key={digit} type="button" class="face" onClick={() => type(digits + digit)}>
      {digit}
    </button>
  );
  return (
    <div ref={pad} class="keypad">
      <output class={digits ? "" : "waiting"}>{digits.replace("-", "−") || prompt}</output>
      <Refused cause={refusal} />
      {[1, 2, 3].map(key)}
      <button type="button" class="face" aria-label="Rub out" onClick={() => type(digits.slice(0, -1))}>
        <Icon of={Delete} />
      </button>
      {[4, 5, 6, 0, 7, 8, 9].map(key)}
      <button type="button" class="face enter" disabled={!/\d/.test(digits)} onClick={enter}>
        OK
      </button>
      {allowsMinus && (
        <button
          type="button"
          class="face"
          aria-label="Minus"
          onClick={() => type(digits.startsWith("-") ? digits.slice(1) : `-${digits}`)}
        >
          ±
        </button>
      )}
    </div>
  );
}
