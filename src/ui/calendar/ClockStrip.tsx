import "./calendar.css";
import type { JSX } from "preact";
import type { Sky } from "../../engine/systems/system";
import { linkTo } from "../app/route";
import { areSecretsCovered } from "../controls/Secret";

const across = (hour: number = 0): string => `${(hour / 24) * 100}%`;
const stretch = ([from = 0, to = 0]: number[]) => ({ left: across(from), width: across(to - from) });
const spoken = (hours: number[]): string =>
  hours.map((hour) => `${Math.floor(hour)}:${hour % 1 ? "30" : "00"}`).join(" to ");

/** A date from midnight to midnight: the sun, any rain or snow, the checks, and now. */
export function Strip({ sky: { sun, falls, fall, checks = [], now } }: { sky: Sky }): JSX.Element {
  return (
    <span class="strip" aria-hidden="true">
      <span class="sun" style={stretch(sun)} />
      {falls[0] !== falls[1] && <span class={fall} style={stretch(falls)} />}
      {checks.map((hour) => (
        <span key={hour} class="check" style={{ left: across(hour) }} />
      ))}
      {now !== undefined && <span class="now" style={{ left: across(now) }} />}
    </span>
  );
}

export function ClockStrip({ sky }: { sky: Sky }): JSX.Element {
  const shown = areSecretsCovered() ? { ...sky, falls: [], checks: [] } : sky;
  const { sun, falls, fall, checks = [] } = shown;
  const words = [
    `Sun ${spoken(sun)}`,
    falls[0] !== falls[1] && `${fall} ${spoken(falls)}`,
    checks.length > 0 && `checks at ${checks.join(", ")}`,
  ];
  return (
    <a class="clock" href={linkTo("calendar")} aria-label={`Calendar. ${words.filter(Boolean).join("; ")}.`}>
      <Strip sky={shown} />
      <span class="hours" aria-hidden="true">
        {[0, 6, 12, 18, 24].map((hour) => (
          <span key={hour} data-hour={hour} />
        ))}
      </span>
    </a>
  );
}
