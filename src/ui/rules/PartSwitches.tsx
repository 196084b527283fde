import type { JSX } from "preact";
import { warnOf } from "../app/notices";
import { linkTo } from "../app/route";
import { currentPlay, switchPart } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { Switch } from "../controls/Switch";

const PARTS = [
  { id: "weather", name: "Weather", blurb: "With cold and heat, over a march from sunrise to sunset" },
  { id: "bushcraft", name: "Bushcraft", blurb: "On any day without travel" },
] as const;

/** What a hex system can borrow from the others. */
export function PartSwitches(): JSX.Element {
  const { world, rulebook } = currentPlay();
  return (
    <>
      {PARTS.filter(({ id }) => !rulebook.system.ownParts?.includes(id)).map(({ id, name, blurb }) => (
        <Switch
          key={id}
          label={name}
          detail={blurb}
          isOn={world.campaign.parts.includes(id)}
          onChange={(isOn) => switchPart(id, isOn).catch(warnOf)}
        />
      ))}
      <LinkRow label="Points" detail="Switched on for a region of the map" href={linkTo("regions")} />
    </>
  );
}
