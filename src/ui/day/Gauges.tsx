import { TriangleAlert } from "lucide";
import type { JSX } from "preact";
import { STAYING_IN } from "../../engine/day/stay";
import { daysOf, SUPPLIES } from "../../engine/party/supplies";
import { figuresOf } from "../../engine/rules/rule";
import type { Gauge, Standing } from "../../engine/systems/system";
import { counted } from "../../engine/words/words";
import type { World } from "../../engine/world/schema";
import { partyOf } from "../../engine/world/world";
import { coversSecrets } from "../app/preferences";
import { go } from "../app/route";
import { GaugeSheet, StaySheet, SuppliesSheet } from "../app/sheets";
import { Icon } from "../controls/Icon";
import { isPeeking, Secret } from "../controls/Secret";
import { openSheet } from "../controls/Sheet";

function Chip({
  text,
  isWarning,
  secret,
  onClick,
}: Pick<Gauge, "text" | "isWarning" | "secret"> & { onClick(): void }): JSX.Element {
  return (
    <button type="button" class={`chip${isWarning ? " warning" : ""}`} onClick={onClick}>
      <span>
        {isWarning && <Icon of={TriangleAlert} size={14} />}
        <Secret inline is={secret === true}>
          {text}
        </Secret>
      </span>
    </button>
  );
}

/** The supply that will run out first. */
function scarcest(world: World): Pick<Gauge, "text" | "isWarning"> | undefined {
  const { supplies, members } = partyOf(world);
  const [first] = supplies
    .flatMap((supply) => ({ name: supply.name, days: daysOf(supply, members)?.value ?? Infinity }))
    .sort((a, b) => a.days - b.days);
  if (!first || first.days === Infinity) return undefined;
  const { warningDays } = figuresOf(SUPPLIES, world.campaign.houseRules);
  return { text: `${first.name} ${counted(first.days, "day")}`, isWarning: first.days <= warningDays };
}

export function Gauges({ standing, world }: { standing: Standing; world: World }): JSX.Element {
  const supply = scarcest(world);
  const { stay, name } = partyOf(world);
  return (
    <div class="chips">
      {coversSecrets.value && (
        <button
          type="button"
          class="chip"
          aria-pressed={isPeeking.value}
          onClick={() => (isPeeking.value = !isPeeking.value)}
        >
          <span>{isPeeking.value ? "Cover" : "Uncover"}</span>
        </button>
      )}
      {supply && <Chip {...supply} onClick={() => openSheet(() => <SuppliesSheet />)} />}
      {Object.keys(world.parties).length > 1 && <Chip text={`Playing ${name}`} onClick={() => go("party")} />}
      {stay && (
        <Chip
          text={`${counted(stay.daysLeft, "more day")} ${STAYING_IN[stay.place]}`}
          onClick={() => openSheet(() => <StaySheet />)}
        />
      )}
      {standing.gauges.map((gauge) => (
        <Chip key={gauge.id} {...gauge} onClick={() => openSheet(() => <GaugeSheet id={gauge.id} />)} />
      ))}
    </div>
  );
}
