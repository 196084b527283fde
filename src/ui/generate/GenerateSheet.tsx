import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replaceMap } from "../../engine/hex/newMap";
import { announce } from "../app/notices";
import { go } from "../app/route";
import { currentWorld, makeMove } from "../app/session";
import { Form } from "../controls/Form";
import { closeSheets, Sheet } from "../controls/Sheet";
import { LandFields } from "./LandFields";
import { landFor } from "./landFor";
import { usualWish } from "./wish";

export function GenerateSheet(): JSX.Element {
  const [wish, setWish] = useState(() => usualWish(currentWorld().campaign.system));
  const replace = (): void => {
    if (!makeMove("the new land", (play) => replaceMap(play, landFor(wish)))) return;
    closeSheets();
    go("day");
    announce("The map is replaced. Undo brings the old one back.");
  };
  return (
    <Sheet title="Generate a land">
      <Form action="Replace the map" onSubmit={replace}>
        <LandFields wish={wish} onChange={setWish} />
        <p class="hint">
          This replaces the map and its keys, and every party starts today’s checklist again in the new town. One Undo
          brings it all back.
        </p>
      </Form>
    </Sheet>
  );
}
