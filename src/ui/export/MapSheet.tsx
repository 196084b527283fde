import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playersChart, refereesChart } from "../../engine/parts/points/chart";
import { partysHexes } from "../../engine/players/view";
import { counted } from "../../engine/words/words";
import { gridOf } from "../../engine/world/world";
import { makeTextMapper } from "../../formats/maps/writeTextMapper";
import type { Edition } from "../../formats/out/journal";
import { currentCampaign, currentPlay, currentWorld } from "../app/session";
import { Segments } from "../controls/Segments";
import { Sheet } from "../controls/Sheet";
import { playersScene, refereesScene, useTrails } from "../map/hexes/scenes";
import { usePicture } from "../map/picture/usePicture";
import { EDITIONS } from "./editions";
import { hexMapImage } from "./mapImage";
import { regionMapImage } from "./regionImage";
import { SaveForm } from "./SaveForm";

const KINDS = [
  { value: "png", label: "A picture" },
  { value: "txt", label: "Text Mapper" },
];

export function MapSheet(): JSX.Element {
  const world = currentWorld();
  const isOnHexes = currentPlay().rulebook.system.ground === "hexes";
  const [edition, setEdition] = useState<Edition>("players");
  const [kind, setKind] = useState("png");
  const trails = useTrails();
  const image = usePicture(world.campaign.picture);
  const isPlayers = edition === "players";
  const make = async (): Promise<string | Blob> => {
    if (kind === "txt") return makeTextMapper(world, edition);
    await document.fonts.load("700 12px Literata");
    const { party, day } = currentPlay().now.leg;
    const scale = isOnHexes ? `One hex is ${counted(gridOf(world).milesAHex, "mile")}` : "Not to scale";
    const caption = {
      title: currentCampaign().header.value.name,
      subtitle: `${isPlayers ? `As mapped by ${party.name}` : "The referee’s map"} · Day ${day} · ${scale}`,
    };
    if (!isOnHexes) return regionMapImage((isPlayers ? playersChart : refereesChart)(world), caption);
    return hexMapImage(
      world,
      isPlayers ? playersScene(partysHexes(world, trails.believedTrail), image) : refereesScene(trails, image),
      caption,
    );
  };
  return (
    <Sheet title="Export the map">
      <SaveForm
        action="Save the map"
        subject={`map ${edition}.${kind}`}
        make={make}
        from={[world, edition, kind, trails, image]}
      >
        <Segments label="Edition" options={EDITIONS} value={edition} onChange={setEdition} />
        <p class="hint">{isPlayers ? "Only what the party has mapped." : "The whole map, with its secrets."}</p>
        {isOnHexes && <Segments label="As" options={KINDS} value={kind} onChange={setKind} />}
      </SaveForm>
    </Sheet>
  );
}
