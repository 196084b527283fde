import { dayAt } from "../../../engine/calendar/calendar";
import type { Play } from "../../../engine/day/moves";
import { isSameHex } from "../../../engine/hex/hex";
import { positionsOf } from "../../../engine/parts/lost/bearings";
import { partyNow } from "../../../engine/party/rejoin";
import type { Party } from "../../../engine/party/schema";
import type { Scene } from "./drawMap";
import { shortened } from "./drawNames";

/** Every party but the playing one, labelled with its date where that differs. */
export function otherParties({ world, rulebook, now }: Play): (Party["position"] & { label: string })[] {
  return Object.keys(world.parties)
    .filter((id) => id !== world.campaign.party)
    .map((id) => {
      const { name, minutes, position } = partyNow(world, rulebook, id);
      return {
        ...position,
        label: shortened(name) + (dayAt(minutes) === now.leg.day ? "" : `, Day ${dayAt(minutes)}`),
      };
    });
}

/** For the referee alone. The playing party's come last, and so lie on top. */
export function refereesPins(play: Play): Scene["pins"] {
  const { world, party } = play.now.leg;
  const { at, believed } = positionsOf(world);
  const pins = otherParties(play).flatMap(({ hex, label }): Scene["pins"] =>
    hex ? [{ hex, label, ink: "route" }] : [],
  );
  const name = pins.length > 0 && shortened(party.name);
  if (isSameHex(at, believed)) return [...pins, { hex: at, label: name || "Party", ink: "truth" }];
  return [
    ...pins,
    { hex: believed, label: name ? `${name} believes` : "They believe", ink: "belief" },
    { hex: at, label: name ? `${name}, really` : "Really here", ink: "truth" },
  ];
}
