import { Camera, Search } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { makeHexNumber, parseHexNumber } from "../../../engine/hex/grid";
import { isSameHex } from "../../../engine/hex/hex";
import type { Hex } from "../../../engine/hex/schema";
import { positionsOf } from "../../../engine/parts/lost/bearings";
import { makeBearings } from "../../../engine/parts/lost/lost";
import { gridOf } from "../../../engine/world/world";
import { isShowingPlayers } from "../../app/preferences";
import { go, linkTo } from "../../app/route";
import { Screen } from "../../app/Screen";
import { currentWorld } from "../../app/session";
import { Field } from "../../controls/Field";
import { Form } from "../../controls/Form";
import { Icon } from "../../controls/Icon";
import { IconButton } from "../../controls/IconButton";
import { LinkRow } from "../../controls/LinkRow";
import { areSecretsCovered, Secret } from "../../controls/Secret";
import { closeSheet, openSheet, Sheet } from "../../controls/Sheet";
import { setDestination } from "../../day/actions";
import { openForecast } from "../../forecast/openForecast";
import { describeHex } from "./describeHex";
import { HexCanvas } from "./HexCanvas";
import { HexSheet } from "./HexSheet";
import { useScene, useTrails } from "./scenes";

function FindSheet({ onFind }: { onFind(hex: Hex): void }): JSX.Element {
  const [number, setNumber] = useState("");
  const find = (): void => {
    onFind(parseHexNumber(gridOf(currentWorld()), number));
    closeSheet();
  };
  return (
    <Sheet title="Find a hex">
      <Form action="Find it" onSubmit={find}>
        <Field label="Hex number" placeholder="0407" value={number} onInput={setNumber} />
      </Form>
    </Sheet>
  );
}

export function HexesMap(): JSX.Element {
  const world = currentWorld();
  const grid = gridOf(world);
  const trails = useTrails();
  const [tapped, setTapped] = useState<Hex>();
  const isCovered = areSecretsCovered();
  const { at, believed } = positionsOf(world);
  const home = isCovered ? believed : at;
  const hex = tapped ?? home;
  const scene = { ...useScene(trails), selected: tapped };
  const name = scene.map.marker(hex)?.name;
  const setCourse = (): void => {
    setDestination(hex);
    go("day");
  };
  const dock = (
    <>
      <div class="picked-hex" aria-live="polite">
        <LinkRow
          label={[makeHexNumber(grid, hex), name].filter(Boolean).join(" · ")}
          detail={describeHex(scene.map, hex)}
          onClick={() => openSheet(() => <HexSheet hex={hex} />)}
        />
        {tapped && !isSameHex(hex, believed) && (
          <button type="button" class="button narrow" onClick={() => openForecast({ hex })}>
            Forecast
          </button>
        )}
        <IconButton
          of={Search}
          isFramed
          label="Find a hex"
          onClick={() => openSheet(() => <FindSheet onFind={setTapped} />)}
        />
      </div>
      <div class="button-row">
        <a class="button narrow" href={linkTo("paint")}>
          Paint
        </a>
        <button type="button" class="button strong" disabled={!tapped || isSameHex(hex, believed)} onClick={setCourse}>
          Set as course
        </button>
        <button type="button" class="button" onClick={() => (isShowingPlayers.value = true)}>
          Show players
        </button>
      </div>
    </>
  );
  return (
    <Screen
      class="hex-map"
      title="Map"
      subtitle={isCovered ? "The party’s map" : `Referee’s map, ${grid.milesAHex}-mile hexes`}
      dock={dock}
    >
      <Secret>{null}</Secret>
      {grid.isOnPaper && !world.campaign.picture && (
        <a class="text-link map-offer" href={linkTo("picture")}>
          <Icon of={Camera} size={18} /> Play on a picture of your map
        </a>
      )}
      <HexCanvas
        key={isCovered}
        scene={scene}
        home={home}
        label={`Hex map, centred on ${makeHexNumber(grid, home)}.${isCovered ? "" : ` ${makeBearings(world)}`}`}
        onTap={setTapped}
      />
    </Screen>
  );
}
