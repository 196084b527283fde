import "./prepare.css";
import type { JSX } from "preact";
import type { Table } from "../../engine/tables/schema";
import { evenTable } from "../../engine/tables/table";
import { counted } from "../../engine/words/words";
import { newId } from "../../store/database";
import { go, linkTo, route } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { Secret } from "../controls/Secret";
import { draftsStarting } from "../controls/useDraft";
import { TableEditor } from "./TableEditor";

export function TablesScreen(): JSX.Element {
  const { tables } = currentPlay().now.leg;
  const { subject } = route.value;
  if (subject) {
    const blank = evenTable(subject, "", [{ text: "" }, { text: "" }, { text: "" }, { text: "" }]);
    return <TableEditor stored={tables.find(({ id }) => id === subject) ?? blank} />;
  }
  const drafts = draftsStarting("table/") as Table[];
  const listed = [...drafts, ...tables.filter(({ id }) => !drafts.some((draft) => draft.id === id))];
  const dock = (
    <button type="button" class="button strong" onClick={() => go("tables", newId())}>
      New table
    </button>
  );
  return (
    <Screen title="Tables" back={linkTo("day")} dock={dock}>
      <Secret>
        <div class="panel rows">
          {listed
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map(({ id, name, dice, rows }) => (
              <LinkRow
                key={id}
                label={name || "Unnamed"}
                detail={`${counted(rows.length, "row")} on ${dice}${drafts.some((draft) => draft.id === id) ? "; a draft, not yet in play" : ""}`}
                href={linkTo("tables", id)}
              />
            ))}
        </div>
      </Secret>
    </Screen>
  );
}
