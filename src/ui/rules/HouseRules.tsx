import type { JSX } from "preact";
import { DAYS_A_MOON, moonLength } from "../../engine/calendar/calendar";
import type { Explained } from "../../engine/rules/reference";
import { counted } from "../../engine/words/words";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { openSheet } from "../controls/Sheet";
import { MoonSheet } from "./MoonSheet";
import { PartSwitches } from "./PartSwitches";
import { RuleSheet, rulesOf } from "./RuleSheet";
import { SystemSheet } from "./SystemSheet";

export function HouseRules(): JSX.Element {
  const { world, rulebook } = currentPlay();
  const moon = moonLength(world.campaign.calendar);
  const changesTo = ({ rule, dials }: Explained): string[] =>
    Object.keys(world.campaign.houseRules[rule.id] ?? {}).flatMap((key) => dials[key]?.label ?? []);
  return (
    <Screen title="House rules" subtitle="For this campaign" back={linkTo("day")}>
      <div class="panel rows">
        <LinkRow
          label={`Playing ${rulebook.system.name}`}
          detail="Change to other rules"
          onClick={() => openSheet(() => <SystemSheet />)}
        />
        {rulebook.system.ground === "hexes" && <PartSwitches />}
        <LinkRow label="Calendar" detail="The date, and the names of the months" href={linkTo("calendar")} />
        <LinkRow
          label="Moon"
          detail={`${moon === DAYS_A_MOON ? "Full" : "Changed: full"} every ${counted(moon, "day")}`}
          onClick={() => openSheet(() => <MoonSheet />)}
        />
      </div>
      <section class="panel">
        <h2>Figures and rulings</h2>
        <div class="rows dials">
          {rulesOf(rulebook)
            .filter(({ dials }) => Object.keys(dials).length > 0)
            .map((entry) => (
              <div key={entry.rule.id} class={changesTo(entry).length > 0 ? "changed" : ""}>
                <LinkRow
                  label={entry.title}
                  detail={changesTo(entry).length > 0 && `Changed: ${changesTo(entry).join("; ")}`}
                  onClick={() => openSheet(() => <RuleSheet id={entry.rule.id} showsDials />)}
                />
              </div>
            ))}
        </div>
      </section>
    </Screen>
  );
}
