import type { JSX } from "preact";
import { isSameHex } from "../../../engine/hex/hex";
import { keyAt, landOf, partysMapOf } from "../../../engine/hex/land";
import type { Hex } from "../../../engine/hex/schema";
import { FLAGS } from "../../../engine/hex/ways";
import type { PartyEdit } from "../../../engine/party/schema";
import { currentPlay } from "../../app/session";
import { closeSheets } from "../../controls/Sheet";
import { editParty } from "../../day/actions";

export function ByHand({ hex }: { hex: Hex }): JSX.Element {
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
