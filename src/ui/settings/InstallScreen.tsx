import type { JSX } from "preact";
import { installState, promptInstall } from "../../pwa/install";
import { offlineState } from "../../pwa/offline";
import { OFFLINE_STATES } from "../app/Menu";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";

const NO_HTTPS: string =
  "Daymarch plays here, but can’t be installed or work offline from this address. That needs one that starts with https.";

/** What must be known before a real campaign is started in a browser tab. */
export function InstallFirst(): JSX.Element | null {
  if (installState.value === "insecure") return <p class="banner">{NO_HTTPS}</p>;
  if (installState.value !== "ios") return null;
  return (
    <div class="banner">
      <p>Install Daymarch before you start a real campaign. Safari clears a tab’s storage after a week away.</p>
      <a class="button" href={linkTo("install")}>
        Show me how
      </a>
    </div>
  );
}

export function InstallScreen(): JSX.Element {
  const state = installState.value;
  return (
    <Screen title="Install" subtitle={OFFLINE_STATES[offlineState.value]} back={linkTo("day")} hasUndo={false}>
      {state === "installed" && (
        <p>Daymarch is installed. It needs no network, and says so when a new version is ready.</p>
      )}
      {state === "insecure" && <p class="banner">{NO_HTTPS}</p>}
      {state === "promptable" && (
        <button type="button" class="big" onClick={promptInstall}>
          Install Daymarch
        </button>
      )}
      {state !== "ios" && (
        <section class="panel">
          <h2>Android</h2>
          <ol class="instructions">
            <li>Open this page in Chrome.</li>
            <li>Open Chrome’s menu, at the top right.</li>
            <li>Choose “Add to Home screen”, then “Install”.</li>
          </ol>
        </section>
      )}
      <section class="panel">
        <h2>iPhone and iPad</h2>
        <ol class="instructions">
          <li>Open this page in Safari.</li>
          <li>Tap Share, then “Add to Home Screen”.</li>
          <li>Open Daymarch from its icon once while you are online.</li>
        </ol>
        <p class="hint">
          The installed app has storage of its own, so carry a campaign over from Safari with a backup. Removing the
          icon removes its campaigns.
        </p>
      </section>
    </Screen>
  );
}
