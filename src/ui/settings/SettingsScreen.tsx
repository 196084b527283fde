import type { JSX } from "preact";
import { coversSecrets, keepsScreenOn, usesOwnDice } from "../app/preferences";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { Switch } from "../controls/Switch";

const SETTINGS = [
  {
    preference: coversSecrets,
    label: "Cover secrets",
    detail: "For a player at your elbow. Press a cover to see under it.",
  },
  {
    preference: usesOwnDice,
    label: "I roll my own dice",
    detail: "Each step waits for your face. Roll the day and Travel on still use the app’s dice.",
  },
  { preference: keepsScreenOn, label: "Keep the screen on", detail: "While a campaign is open." },
] as const;

export function SettingsScreen(): JSX.Element {
  return (
    <Screen title="Settings" back={linkTo("day")} hasUndo={false}>
      <div class="panel rows">
        {SETTINGS.map(({ preference, label, detail }) => (
          <Switch
            key={label}
            label={label}
            detail={detail}
            isOn={preference.value}
            onChange={(isOn) => (preference.value = isOn)}
          />
        ))}
      </div>
      <p class="hint">Light and dark, text size and reduced motion follow the phone’s own settings.</p>
    </Screen>
  );
}
