import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type CalendarDate, dateOf, makeDate, moonOn, morningOf } from "../../engine/calendar/calendar";
import { startFor } from "../../engine/calendar/start";
import type { Weather } from "../../engine/parts/weather/schema";
import { makeTime } from "../../engine/parts/weather/sky";
import { forecastFor, naturalWeather, warmthCode, warmthName } from "../../engine/parts/weather/weather";
import { type Sky, standingOf } from "../../engine/systems/system";
import { capitalised } from "../../engine/words/words";
import { changed, partyOf } from "../../engine/world/world";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { changeWorld, currentPlay, currentWorld } from "../app/session";
import { Secret } from "../controls/Secret";
import { Segments } from "../controls/Segments";
import { openSheet, Sheet } from "../controls/Sheet";
import { StepperRow } from "../controls/Stepper";
import { Switch } from "../controls/Switch";
import { MonthsSheet } from "../rules/MonthsSheet";
import { MoonSheet } from "../rules/MoonSheet";
import { Strip } from "./ClockStrip";

const DAYS_SHOWN: number = 14;
const TEMPERATURES = [-3, -2, -1, 0, 1, 2, 3].map((value) => ({ value, label: warmthCode(value) }));

function choices<Value extends string>(...values: Value[]): { value: Value; label: string }[] {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

/** The strip that the Day screen will show on a day. There is none under rules without weather. */
function skyOf(day: number): Sky | undefined {
  const then = changed(currentWorld(), (draft) => {
    partyOf(draft).minutes = morningOf(day);
  });
  const { sky } = standingOf(currentPlay().rulebook, then);
  return sky && { ...sky, now: undefined };
}

function WeatherSheet({ day }: { day: number }): JSX.Element {
  const world = currentWorld();
  const weather = world.weather[day] ?? naturalWeather(world, day);
  const { hoursOfFall, fall, falls, isGrey } = forecastFor(world, day);
  const set = (changes: Partial<Weather> | null): void => {
    changeWorld(`the weather of Day ${day}`, (draft) => {
      if (changes) draft.weather[day] = { ...weather, ...changes };
      else delete draft.weather[day];
    });
  };
  return (
    <Sheet title={`Weather on Day ${day}`}>
      <Segments
        label={`Temperature: ${warmthName(weather.temperature)}`}
        options={TEMPERATURES}
        value={weather.temperature}
        onChange={(temperature) => set({ temperature })}
      />
      <Segments
        label="Cloud"
        options={choices<Weather["cloud"]>("clear", "cloudy", "mostly cloudy", "overcast")}
        value={weather.cloud}
        onChange={(cloud) => set({ cloud, rainHours: undefined })}
      />
      <Segments
        label="Wind"
        options={choices<Weather["wind"]>("doldrum", "calm", "windy", "gale")}
        value={weather.wind}
        onChange={(wind) => set({ wind })}
      />
      <div class="rows">
        <Switch label="Morning fog" isOn={weather.hasFog} onChange={(hasFog) => set({ hasFog })} />
        <StepperRow
          label={`Hours of ${fall}`}
          detail={
            weather.rainHours === undefined
              ? "Mostly cloudy and overcast days have some, or set it here"
              : "Set by hand"
          }
          value={hoursOfFall}
          most={24}
          onChange={(hours) =>
            set({ rainHours: Math.round(hours), ...(hours > 0 && !isGrey && { cloud: "mostly cloudy" }) })
          }
        />
        {hoursOfFall > 0 && (
          <StepperRow
            label={`${capitalised(fall)} begins`}
            value={Math.min(weather.rainStarts, Math.floor(24 - hoursOfFall))}
            shown={makeTime(falls[0])}
            most={Math.floor(24 - hoursOfFall)}
            onChange={(rainStarts) => set({ rainStarts })}
          />
        )}
      </div>
      {world.weather[day] && (
        <button type="button" class="button" onClick={() => set(null)}>
          Leave it to nature
        </button>
      )}
    </Sheet>
  );
}

function DateSheet(): JSX.Element {
  const { day } = currentPlay().now.leg;
  const { calendar } = currentWorld().campaign;
  const today = dateOf(calendar, day);
  const set = (changes: Partial<CalendarDate>): void => {
    changeWorld("setting the date", ({ campaign }) => {
      campaign.calendar.daysBeforeStart = startFor(calendar, day, { ...today, ...changes });
    });
  };
  return (
    <Sheet title={`Today is ${makeDate(calendar, day)}`}>
      <Segments
        label="Month"
        options={calendar.months.map(({ name }, place) => ({ value: place + 1, label: name }))}
        value={today.month}
        onChange={(month) => set({ month })}
      />
      <StepperRow
        label="Day of the month"
        value={today.dayOfMonth}
        least={1}
        most={calendar.months[today.month - 1]?.days}
        onChange={(dayOfMonth) => set({ dayOfMonth })}
      />
      <StepperRow label="Year" value={today.year} least={1} most={99_999} onChange={(year) => set({ year })} />
      <p class="hint">Every day of the campaign shifts with it, and keeps its number.</p>
    </Sheet>
  );
}

function DateRow({ day }: { day: number }): JSX.Element {
  const world = currentWorld();
  const { calendar } = world.campaign;
  const sky = skyOf(day);
  const date = (
    <strong>
      Day {day}, {makeDate(calendar, day)}
    </strong>
  );
  if (!sky)
    return (
      <div class="date-row">
        {date} <small>{capitalised(moonOn(calendar, day))} moon</small>
      </div>
    );
  const { temperature, cloud, wind, hasFog, hoursOfFall, fall, falls, sun } = forecastFor(world, day);
  const weather = [
    `${capitalised(warmthName(temperature))} (${warmthCode(temperature)})`,
    cloud,
    wind,
    hasFog && "morning fog",
    hoursOfFall > 0 && `${hoursOfFall} h of ${fall} from ${makeTime(falls[0])}`,
  ];
  return (
    <button type="button" class="date-row" onClick={() => openSheet(() => <WeatherSheet day={day} />)}>
      {date}{" "}
      <span>
        {weather.filter(Boolean).join(", ")}
        {world.weather[day] && " (set by hand)"}
      </span>{" "}
      <Strip sky={sky} />
      <small>
        Sun {sun.map(makeTime).join("–")}, {moonOn(calendar, day)} moon
        {sky.checks && `, checks at ${sky.checks.join(", ")}`}
      </small>
    </button>
  );
}

export function CalendarScreen(): JSX.Element {
  const [first, setFirst] = useState(currentPlay().now.leg.day);
  const hasWeather = skyOf(first) !== undefined;
  return (
    <Screen title="Calendar" subtitle={hasWeather ? "Tap a day to change it" : "Dates and moons"} back={linkTo("day")}>
      <div class="calendar-buttons">
        <button type="button" class="button" onClick={() => openSheet(() => <DateSheet />)}>
          Set today’s date
        </button>
        <button type="button" class="button" onClick={() => openSheet(() => <MonthsSheet />)}>
          Name the months
        </button>
        <button type="button" class="button" onClick={() => openSheet(() => <MoonSheet />)}>
          Set the moon
        </button>
      </div>
      <StepperRow label="From day" value={first} least={1} step={DAYS_SHOWN} onChange={setFirst} />
      <Secret is={hasWeather}>
        <div class="panel rows">
          {Array.from({ length: DAYS_SHOWN }, (_, offset) => (
            <DateRow key={first + offset} day={first + offset} />
          ))}
        </div>
      </Secret>
    </Screen>
  );
}
