import type { JSX } from "preact";
import { hasFound, isExplored, isSacred, neighboursOf, PATH_NAMES } from "../../../engine/parts/points/regions";
import type { Point } from "../../../engine/parts/points/schema";
import { unrolled } from "../../../engine/tables/table";
import { capitalised } from "../../../engine/words/words";
import { go, linkTo } from "../../app/route";
import { currentPlay } from "../../app/session";
import { Secret } from "../../controls/Secret";
import { closeSheets, Sheet } from "../../controls/Sheet";
import { Switch } from "../../controls/Switch";
import { editParty, giveAnswer } from "../../day/actions";
import { Passages } from "../../day/Story";
import { openForecast } from "../../forecast/openForecast";
import { PointMark } from "./RegionMap";

function Key({ point, isDeep }: { point: Point; isDeep: boolean }): JSX.Element {
  const { party } = currentPlay().now.leg;
  const isFound = hasFound(party, point);
  const { id, name, aloud, secret, below } = { ...point, ...(isFound && point.asFound) };
  const state = [
    isFound ? `Found on Day ${party.knows.points[id]}` : "Not found",
    point.hasTrail && "a trail leads there",
  ];
  return (
    <details class="fold key">
      <summary>
        <PointMark kind={isSacred(point) ? "sacred" : isDeep ? "deep" : "shallow"} isFound={isFound} />
        <span class="words">
          <strong>{name}</strong> <small>{state.filter(Boolean).join("; ")}</small>
        </span>
      </summary>
      <Passages
        readAloud={aloud ? [unrolled(aloud)] : []}
        secrets={[secret, below && `Below: ${below}`].flatMap((text) => (text ? unrolled(text) : []))}
      />
      <Switch
        label="Found"
        isOn={isFound}
        onChange={(isOn) => editParty(`marking ${name}`, { kind: "point", id, name, isFound: isOn })}
      />
    </details>
  );
}

export function RegionSheet({ id }: { id: string }): JSX.Element {
  const { leg, prompt } = currentPlay().now;
  const region = leg.world.regions[id];
  if (!region) return <Sheet title="Region">That region is gone.</Sheet>;
  const isHere = leg.party.position.region === id;
  const course = prompt.kind === "choice" ? prompt.options.find((option) => option.leadsTo === id) : undefined;
  const setCourse = (value: string): void => {
    giveAnswer(prompt, { value });
    go("day");
  };
  const moveHere = (): void => {
    closeSheets();
    editParty(`the move to ${region.name}`, { kind: "place", region: id, name: region.name });
  };
  const ways = neighboursOf(leg.world, region).map(
    ({ region: other, link }) => `${PATH_NAMES[link.path]} to ${other.name}.`,
  );
  return (
    <Sheet title={region.name}>
      {course && (
        <button type="button" class="option" aria-current onClick={() => setCourse(course.value)}>
          <strong>Set course: {course.label}</strong> <small>{course.detail}</small>
        </button>
      )}
      <Secret>
        <p class="hint">
          {capitalised(region.size)} region{isExplored(leg.party, region) && ", fully explored"}. {ways.join(" ")}
        </p>
        <h3 class="eyebrow">Shallow points</h3>
        <div class="rows">
          {region.shallow.map((point) => (
            <Key key={point.id} point={point} isDeep={false} />
          ))}
        </div>
        <h3 class="eyebrow">Deep points</h3>
        <div class="rows">
          {region.deep.map((point) => (
            <Key key={point.id} point={point} isDeep />
          ))}
        </div>
      </Secret>
      <div class="button-row">
        {!isHere && (
          <button type="button" class="button" onClick={moveHere}>
            Put the party here
          </button>
        )}
        <button type="button" class="button" onClick={() => openForecast({ region: id })}>
          Forecast
        </button>
        <a class="button" href={linkTo("regions", id)}>
          Edit
        </a>
      </div>
    </Sheet>
  );
}
