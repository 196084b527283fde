import type { JSX } from "preact";
import { linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { OriginsKey, RuleText, rulesInPlay } from "./RuleSheet";

export function RulesScreen(): JSX.Element {
  return (
    <Screen title="Rules" subtitle={currentPlay().rulebook.system.name} back={linkTo("day")}>
      <OriginsKey />
      {rulesInPlay().map(({ rule: { id }, title }) => (
        <section key={id} class="panel">
          <h2>{title}</h2>
          <RuleText id={id} />
        </section>
      ))}
    </Screen>
  );
}
