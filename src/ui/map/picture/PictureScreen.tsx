import "../map.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Picture } from "../../../engine/hex/schema";
import { Refusal } from "../../../engine/refusal";
import { gridOf } from "../../../engine/world/world";
import { storePicture } from "../../../store/pictures";
import { causeOf } from "../../../store/writer";
import { announce, explain, warnOf } from "../../app/notices";
import { go, linkTo } from "../../app/route";
import { Screen } from "../../app/Screen";
import { changeWorld, currentCampaign, currentWorld, db } from "../../app/session";
import { Refused } from "../../controls/Refused";
import { Secret } from "../../controls/Secret";
import { onHexes } from "../onHexes";
import { LiningUp } from "./LiningUp";
import { shrunk } from "./shrink";
import { decoded, usePicture } from "./usePicture";

/** A picture being lined up. Only a new one has bytes still to store. */
interface Work {
  image: ImageBitmap;
  bytes?: ArrayBuffer;
}

async function save({ bytes }: Work, marks: Picture["marks"]): Promise<void> {
  const campaign = currentCampaign();
  await campaign.writer.flush();
  const id = bytes
    ? await storePicture(db, campaign.id, bytes).catch((error: unknown) => {
        throw new Refusal(`The picture was not stored. ${causeOf(error)}`);
      })
    : currentWorld().campaign.picture?.id;
  if (
    id &&
    changeWorld(
      bytes ? "the new picture" : "lining up the picture",
      (world) => (world.campaign.picture = { id, marks }),
    )
  )
    go("map");
}

function remove(): void {
  if (changeWorld("removing the picture", (world) => delete world.campaign.picture)) announce("Picture removed");
}

function PictureOfMap(): JSX.Element {
  const world = currentWorld();
  const { picture } = world.campaign;
  const { top, shifted } = gridOf(world);
  const image = usePicture(picture);
  const [work, setWork] = useState<Work>();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isReading, setReading] = useState(false);
  const choose = async (event: Event): Promise<void> => {
    const file = (event.currentTarget as HTMLInputElement).files?.[0];
    if (!file) return;
    setRefusal(null);
    setReading(true);
    try {
      const bytes = await shrunk(file);
      setWork({ bytes, image: await decoded(bytes) });
    } catch (error) {
      setRefusal(explain(error));
    }
    setReading(false);
  };
  if (work)
    return (
      <LiningUp
        image={work.image}
        marks={work.bytes ? undefined : picture?.marks}
        onSave={(marks) => save(work, marks).catch(warnOf)}
      />
    );
  return (
    <Screen title="Picture" subtitle="Of your map" back={linkTo("map")}>
      <p>
        Play on top of a picture of your own map. Mark two hexes to line the grid up, and give each hex its ground as
        the party reaches it.
      </p>
      {picture && (
        <Secret>
          <div class="button-row">
            <button type="button" class="button" disabled={!image} onClick={() => image && setWork({ image })}>
              Line it up again
            </button>
            <button type="button" class="button" onClick={remove}>
              Remove the picture
            </button>
          </div>
        </Secret>
      )}
      <label class="field">
        <strong>{picture ? "Choose another picture" : "Choose a picture, or take a photo"}</strong>
        {/* With `accept`, iOS greys out the files whose endings it doesn't know. */}
        <input type="file" onChange={choose} />
      </label>
      <Refused cause={refusal} />
      {isReading && <p role="status">Reading the picture…</p>}
      <p class="hint">
        Photograph the map flat and from straight above. This campaign’s hexes are {top}-topped, with the {shifted}{" "}
        {top === "flat" ? "columns lower" : "rows further right"}.
      </p>
      <p class="hint">
        The players see whatever is printed in each hex that is on their map. To keep one from them, paint it with Hide.
      </p>
    </Screen>
  );
}

export const PictureScreen: () => JSX.Element = onHexes(PictureOfMap);
