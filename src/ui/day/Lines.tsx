import { TriangleAlert } from "lucide";
import type { JSX } from "preact";
import type { Line } from "../../engine/day/schema";
import { Icon } from "../controls/Icon";
import { Secret } from "../controls/Secret";

/** The die beside a result. */
export function Face({ line }: { line: Line }): JSX.Element | null {
  if (line.how === "picked") return <span class="pip word">picked</span>;
  const shown = line.total ?? (line.faces?.length === 1 ? line.faces[0] : undefined);
  if (shown === undefined) return null;
  return (
    <span class="pip">
      <span class="spoken">rolled</span> {shown}
    </span>
  );
}

export function Headline({ line }: { line: Line }): JSX.Element {
  return (
    <span class={`headline ${line.kind}`}>
      <Secret inline is={line.secret === true}>
        <span>
          {line.kind === "warning" && <Icon of={TriangleAlert} size={15} />}{" "}
          {(line.kind === "setting" || line.kind === "edit") && `${line.label}: `}
          {line.text}
        </span>
        <Face line={line} />
      </Secret>
    </span>
  );
}
