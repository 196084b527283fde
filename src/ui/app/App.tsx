import type { ComponentType, JSX } from "preact";
import { Sheets } from "../controls/Sheet";
import { Fault } from "./Fault";
import { notice } from "./notices";
import { isShowingPlayers } from "./preferences";
import { route } from "./route";
import { CAMPAIGN_SCREENS, FREE_SCREENS, PlayersScreen, Welcome } from "./screens";
import { session } from "./session";
import { Tabs } from "./Tabs";

function screenFor(name: string): ComponentType {
  const free = Object.hasOwn(FREE_SCREENS, name) && FREE_SCREENS[name];
  if (free) return free;
  if (!session.value) return Welcome;
  return CAMPAIGN_SCREENS[Object.hasOwn(CAMPAIGN_SCREENS, name) ? name : "day"] as ComponentType;
}

function Notice(): JSX.Element {
  return (
    <div class="notice" role="status">
      {notice.value && <p>{notice.value}</p>}
    </div>
  );
}

export function App(): JSX.Element {
  if (session.value && isShowingPlayers.value)
    return (
      <Fault key="players">
        <PlayersScreen />
      </Fault>
    );
  const { screen, subject } = route.value;
  const Screen = screenFor(screen);
  return (
    <>
      <div class="stage">
        <Fault key={`${session.value?.campaign.id}/${screen}/${subject}`}>
          <Screen />
          <Sheets />
        </Fault>
      </div>
      {session.value && <Tabs />}
      <Notice />
    </>
  );
}
