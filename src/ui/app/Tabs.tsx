import { BookOpen, Dices, Map as MapIcon, Sunrise, Users } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../controls/Icon";
import { announce } from "./notices";
import { linkTo, route } from "./route";

const TABS = [
  { screen: "day", name: "Day", icon: Sunrise },
  { screen: "map", name: "Map", icon: MapIcon },
  { screen: "party", name: "Party", icon: Users },
  { screen: "journal", name: "Journal", icon: BookOpen },
  { screen: "dice", name: "Dice", icon: Dices },
] as const;

export function Tabs(): JSX.Element {
  return (
    <nav class="tabs" aria-label="Tabs">
      {TABS.map(({ screen, name, icon }) => (
        <a
          key={screen}
          href={linkTo(screen)}
          aria-current={route.value.screen === screen ? "page" : undefined}
          onClick={() => announce(null)}
        >
          <Icon of={icon} size={20} />
          {name}
        </a>
      ))}
    </nav>
  );
}
