import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from "lucide";
import type { JSX } from "preact";
import { removeRegion, resize, setLink } from "../../engine/parts/points/atlas";
import { isSacred, linkId, pointsOf, regionsOf } from "../../engine/parts/points/regions";
import type { Region, RegionSize } from "../../engine/parts/points/schema";
import { counted, listed } from "../../engine/words/words";
import { newId } from "../../store/database";
import { warning } from "../app/notices";
import { go, linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { changeWorld, currentPlay, currentWorld } from "../app/session";
import { Icon } from "../controls/Icon";
import { LinkRow } from "../controls/LinkRow";
import { Secret } from "../controls/Secret";
import { Segments } from "../controls/Segments";
import { openSheet } from "../controls/Sheet";
import { AssignedTables } from "../tables/AssignedTables";
import { changeRegion, PointSheet } from "./PointSheet";
import { RegionOnHexes } from "./RegionHexes";
import { PATHS, SIZES } from "./regionChoices";
import { WordsSheet } from "./WordsSheet";

const NUDGE: number = 10;

const NUDGES = [
  { way: "west", icon: ArrowLeft, x: -NUDGE, y: 0 },
  { way: "north", icon: ArrowUp, x: 0, y: -NUDGE },
  { way: "south", icon: ArrowDown, x: 0, y: NUDGE },
  { way: "east", icon: ArrowRight, x: NUDGE, y: 0 },
] as const;

function changeSize(region: Region, size: RegionSize): void {
  if (size === region.size) return;
  changeRegion(region, (draft, world) => resize(world, draft, size, newId));
  const kept = pointsOf(currentWorld().regions[region.id] ?? region).map(({ id }) => id);
  const dropped = pointsOf(region).filter(({ id, aloud, secret }) => !kept.includes(id) && (aloud || secret));
  if (dropped.length > 0)
    warning.value = `A ${size} region has no room for ${listed(dropped.map(({ name }) => name))}. Undo brings them back.`;
}

function PointList({ region, depth }: { region: Region; depth: "shallow" | "deep" }): JSX.Element {
  return (
    <section class="panel">
      <h2>
        {depth === "shallow" ? `Shallow points, on a d${region.shallow.length}` : "Deep points, in the order met"}
      </h2>
      <div class="rows">
        {region[depth].map((point, place) => (
          <LinkRow
            key={point.id}
            label={`${place + 1}. ${point.name}`}
            detail={isSacred(point) ? "Sacred site" : !point.aloud && !point.secret && "Not written yet"}
            onClick={() => openSheet(() => <PointSheet region={region} depth={depth} place={place} />)}
          />
        ))}
      </div>
    </section>
  );
}

function Whereabouts({ region }: { region: Region }): JSX.Element {
  const world = currentWorld();
  const { id } = region;
  return (
    <>
      <section class="panel">
        <h2>Links</h2>
        {regionsOf(world)
          .filter((other) => other !== region)
          .map((other) => (
            <Segments
              key={other.id}
              label={`To ${other.name}`}
              options={[{ value: null, label: "Apart" }, ...PATHS]}
              value={world.links[linkId(id, other.id)]?.path ?? null}
              onChange={(path) =>
                changeWorld(`the link to ${other.name}`, (draft) => setLink(draft, id, other.id, path))
              }
            />
          ))}
      </section>
      <section class="panel">
        <h2>Shift it on the map</h2>
        <div class="button-row">
          {NUDGES.map(({ way, icon, x, y }) => (
            <button
              key={way}
              type="button"
              class="button"
              aria-label={`Shift ${way}`}
              onClick={() => changeRegion(region, (draft) => Object.assign(draft, { x: draft.x + x, y: draft.y + y }))}
            >
              <Icon of={icon} />
            </button>
          ))}
        </div>
      </section>
    </>
  );
}

export function RegionEditor({ id }: { id: string }): JSX.Element {
  const world = currentWorld();
  const region = world.regions[id] as Region;
  const table = world.tables[region.encounterTable];
  const isOnHexes = currentPlay().rulebook.system.ground === "hexes";
  const remove = (): void => {
    if (changeWorld(`deleting ${region.name}`, (draft) => removeRegion(draft, id, !isOnHexes))) go("regions");
  };
  return (
    <Screen title={region.name} back={linkTo("regions")}>
      <Secret>
        <div class="panel rows">
          <LinkRow label="Name and description" onClick={() => openSheet(() => <WordsSheet region={region} />)} />
          {table && (
            <LinkRow
              label="Encounters"
              detail={`${counted(table.rows.length, "row")} on ${table.dice}`}
              href={linkTo("tables", table.id)}
            />
          )}
          <AssignedTables where={{ region: id }} />
          {isOnHexes && <RegionOnHexes region={region} />}
          <Segments label="Size" options={SIZES} value={region.size} onChange={(size) => changeSize(region, size)} />
        </div>
        <PointList region={region} depth="shallow" />
        <PointList region={region} depth="deep" />
        {!isOnHexes && <Whereabouts region={region} />}
        <button type="button" class="button" onClick={remove}>
          Delete the region
        </button>
      </Secret>
    </Screen>
  );
}
