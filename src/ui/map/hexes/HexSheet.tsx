import type { JSX } from "preact";
import { makeHexNumber } from "../../../engine/hex/grid";
import { keyAt, landOf, regionIdAt } from "../../../engine/hex/land";
import type { Hex } from "../../../engine/hex/schema";
import { unrolled } from "../../../engine/tables/table";
import { gridOf } from "../../../engine/world/world";
import { currentPlay } from "../../app/session";
import { LinkRow } from "../../controls/LinkRow";
import { Secret } from "../../controls/Secret";
import { openSheet, Sheet } from "../../controls/Sheet";
import { Passages } from "../../day/Story";
import { HexRegionSheet } from "../../prepare/RegionHexes";
import { AssignedTables } from "../../tables/AssignedTables";
import { ByHand } from "./ByHand";
import { describeHex } from "./describeHex";
import { Finds } from "./Finds";
import { GroundSheet } from "./GroundSheet";
import { History } from "./History";
import { KeySheet } from "./KeySheet";

export function HexSheet({ hex }: { hex: Hex }): JSX.Element {
  const { world } = currentPlay().now.leg;
  const key = keyAt(world, hex);
  const { holder, dweller } = key ?? {};
  const secrets = [
    key?.secret,
    dweller && `The lair of: ${dweller.name} (${dweller.count}).`,
    holder && `${holder.title}, ${holder.stance}. ${holder.garrison}`,
  ];
  return (
    <Sheet title={`Hex ${makeHexNumber(gridOf(world), hex)}`}>
      <Secret>
        <div class="rows">
          <LinkRow
            label="Ground, roads and rivers"
            detail={describeHex(landOf(world), hex)}
            onClick={() => openSheet(() => <GroundSheet hex={hex} />)}
          />
          <LinkRow
            label={key?.name || "Name, site and notes"}
            detail={key ? "Edit the key" : "None yet"}
            onClick={() => openSheet(() => <KeySheet hex={hex} />)}
          />
          <LinkRow
            label="Region"
            detail={world.regions[regionIdAt(world, hex) ?? ""]?.name ?? "None"}
            onClick={() => openSheet(() => <HexRegionSheet hex={hex} />)}
          />
          <AssignedTables where={{ hex }} />
        </div>
        <Passages
          readAloud={key?.aloud ? [unrolled(key.aloud)] : []}
          secrets={secrets.flatMap((secret) => (secret ? unrolled(secret) : []))}
        />
        <Finds hex={hex} />
        <History hex={hex} />
        <ByHand hex={hex} />
      </Secret>
    </Sheet>
  );
}
