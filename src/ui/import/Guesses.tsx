import type { JSX } from "preact";
import { choiceName, type Guess } from "../../formats/maps/reading";
import { optionsOf } from "../controls/optionsOf";
import { Segments } from "../controls/Segments";

const GROUPS: Record<Guess["group"], string> = {
  layout: "Guesses to check",
  columns: "What each column holds",
  paths: "Roads and rivers",
  terrain: "Unknown terrain words",
};

const MOST_SEGMENTS: number = 4;

interface Props {
  guesses: Guess[];
  onChoose(name: string, value: string): void;
}

function Choice({ guess, onChoose }: { guess: Guess } & Pick<Props, "onChoose">): JSX.Element {
  const { label, hint, value } = guess;
  const options = optionsOf(guess.options);
  const choose = (chosen: string): void => onChoose(choiceName(guess), chosen);
  if (options.length <= MOST_SEGMENTS)
    return <Segments label={label} options={options} value={value} onChange={choose} />;
  return (
    <label class="guess">
      <span class="words">
        <strong>{label}</strong> {hint && <small>{hint}</small>}
      </span>
      <select value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Guesses({ guesses, onChoose }: Props): JSX.Element {
  return (
    <>
      {Object.entries(GROUPS).map(([group, title]) => {
        const own = guesses.filter((guess) => guess.group === group);
        return (
          own.length > 0 && (
            <section key={group} class="panel">
              <h3>{title}</h3>
              {own.map((guess) => (
                <Choice key={guess.label} guess={guess} onChoose={onChoose} />
              ))}
            </section>
          )
        );
      })}
    </>
  );
}
