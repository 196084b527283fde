import type { JSX } from "preact";
import { go, linkTo, route } from "../app/route";
import { Screen } from "../app/Screen";
import { Damage } from "./Damage";

export function RepairScreen(): JSX.Element {
  return (
    <Screen title="Check for damage" back={linkTo("campaigns")} hasUndo={false}>
      <Damage campaign={route.value.subject} onRepaired={() => go("day")} />
      <a class="button" href={linkTo("backup")}>
        Make a backup
      </a>
    </Screen>
  );
}
