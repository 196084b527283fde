import type { JSX } from "preact";
import type { LegEntry } from "../../../engine/day/schema";
import { makeHexNumber } from "../../../engine/hex/grid";
import { hexId, isSameHex } from "../../../engine/hex/hex";
import { keyAt, landOf, type MapReader, partysMapOf, regionIdAt } from "../../../engine/hex/land";
import type { Hex } from "../../../engine/hex/schema";
import { parseGround, terrainName } from "../../../engine/hex/terrain";
import { FLAGS, hasAny, hasFlag, hasRiverThrough } from "../../../engine/hex/ways";
import type { PartyEdit } from "../../../engine/party/schema";
import { unrolled } from "../../../engine/tables/table";
import { gridOf } from "../../../engine/world/world";
import { readVisits } from "../../../store/journal";
import { currentCampaign, currentPlay } from "../../app/session";
import { LinkRow } from "../../controls/LinkRow";
import { Secret } from "../../controls/Secret";
import { closeSheets, openSheet, Sheet } from "../../controls/Sheet";
import { useRead } from "../../controls/useRead";
import { editParty } from "../../day/actions";
import { Passages } from "../../day/Story";
import { HexRegionSheet } from "../../prepare/RegionHexes";
import { AssignedTables } from "../../tables/AssignedTables";
import { Finds } from "./Finds";
import { GroundSheet } from "./GroundSheet";
import { KeySheet } from "./KeySheet";

const VISITS_SHOWN: number = 30;

export function describeHex(map: MapReader, hex: Hex): string {
  if (map.ground(hex) === 0) return "Not on the map";
  const [terrain, ways] = [parseGround(map.ground(hex)), map.ways(hex)];
  return [
    terrainName(terrain),
    map.marker(hex)?.site,
    hasAny(ways, "road") && "road",
    hasAny(ways, "track") && "track",
    (hasRiverThrough(ways) || hasAny(ways, "edgeRiver")) && "river",
    hasFlag(ways, "ford") && "ford",
    hasFlag(ways, "bridge") && "bridge",
    terrain.population !== "wilderness" && `${terrain.population}ly peopled`,
  ]
    .filter(Boolean)
    .join(", ");
}

function History({ hex }: { hex: Hex }): JSX.Element {
  const campaign = currentCampaign();
  const { leg } = currentPlay().now;
  const id = hexId(hex);
  const rows = useRead(() => readVisits(campaign, id), [campaign, id]);
  const visits: Pick<LegEntry, "day" | "trail" | "believedTrail" | "events">[] = [
    ...(rows ?? []).filter((row) => row.kind === "leg").filter(({ day }) => day >= (leg.world.campaign.mapSince ?? 1)),
    ...(leg.trail.includes(id) ? [leg] : []),
  ];
  return (
    <section class="stack">
      <h3 class="eyebrow">History</h3>
      {rows && visits.length === 0 && (
        <p class="hint">
          {isSameHex(hex, leg.party.position.hex) ? "The party is here now." : "The party has not been here."}
        </p>
      )}
      {visits
        .toReversed()
        .slice(0, VISITS_SHOWN)
        .map(({ day, trail, believedTrail, events }, place) => (
          <p key={place} class="words">
            <strong>
              Day {day}:{" "}
              {trail.length === 1
                ? "stayed here"
                : trail.at(-1) === id
                  ? "came here"
                  : trail[0] === id
                    ? "set out from here"
                    : "passed through"}
              {!believedTrail.includes(id) && ", while lost"}
            </strong>{" "}
            <small>{events.length > 0 && `That day: ${events.join("; ")}`}</small>
          </p>
        ))}
      {visits.length > VISITS_SHOWN && <p class="hint">And {visits.length - VISITS_SHOWN} earlier days.</p>}
    </section>
  );
}

function ByHand({ hex }: { hex: Hex }): JSX.Element {
  const { world, party } = currentPlay().now.leg;
  const isOnMap = landOf(world).ground(hex) !== 0;
  const isUntold =
    partysMapOf(world).ground(hex) !== landOf(world).ground(hex) ||
    (partysMapOf(world).ways(hex) & ~FLAGS.trodden) !== landOf(world).ways(hex) ||
    partysMapOf(world).marker(hex)?.name !== keyAt(world, hex)?.name;
  const isOnItsMap = partysMapOf(world).ground(hex) !== 0 || partysMapOf(world).ways(hex) !== 0;
  const edits: [string, PartyEdit, boolean][] = [
    ["Put the party here", { kind: "hex", at: hex, believed: hex }, isOnMap],
    [
      "Put it here without its knowing",
      { kind: "hex", at: hex, believed: null },
      isOnMap && !isSameHex(hex, party.position.hex),
    ],
    ["It believes that it is here", { kind: "hex", at: null, believed: hex }, !isSameHex(hex, party.believed.hex)],
    [
      partysMapOf(world).ground(hex) ? "Bring its map of this hex up to date" : "Add this hex to its map",
      { kind: "told", hex },
      isOnMap && isUntold && keyAt(world, hex)?.site !== "lair",
    ],
    ["Hide from its map", { kind: "reveal", hexes: [hex], isShown: false }, isOnItsMap],
    ["Drop this destination", { kind: "destination", hex: null }, isSameHex(hex, party.journey.destination)],
  ];
  const make = (label: string, edit: PartyEdit): void => {
    closeSheets();
    editParty(`“${label}”`, edit);
  };
  return (
    <div class="options">
      <h3 class="eyebrow">By hand</h3>
      {edits.map(
        ([label, edit, applies]) =>
          applies && (
            <button key={label} type="button" class="option" onClick={() => make(label, edit)}>
              {label}
            </button>
          ),
      )}
      {!isOnMap && <p class="hint">Give the hex its ground before putting the party in it.</p>}
    </div>
  );
}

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
