import { BookOpen, Dices, Map as MapIcon, Sunrise, Users } from "lucide-preact";
import type { JSX } from "preact";
import { linkTo, route } from "./route";

const TABS = [
  { screen: "day", name: "Day", Icon: Sunrise },
  { screen: "map", name: "Map", Icon: MapIcon },
  { screen: "party", name: "Party", Icon: Users },
  { screen: "journal", name: "Journal", Icon: BookOpen },
  { screen: "dice", name: "Dice", Icon: Dices },
] as const;

export function Tabs(): JSX.Element {
  return (
    <nav class="tabs" aria-label="Tabs">
      {TABS.map(({ screen, name, Icon }) => (
        <a key={screen} href={linkTo(screen)} aria-current={route.value.screen === screen ? "page" : undefined}>
          <Icon size={20} />
          {name}
        </a>
      ))}
    </nav>
  );
}
