import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openRulebook, SYSTEMS } from "../../content/registry";
import { clausesOf, type Explained } from "../../engine/rules/reference";
import { searchFor } from "../../engine/words/search";
import { linkTo, route } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { SearchBox } from "../controls/SearchBox";
import { Segments } from "../controls/Segments";
import { useRead } from "../controls/useRead";
import { HouseRules } from "./HouseRules";
import { OriginsKey, RuleBody, rulesOf } from "./RuleSheet";

function Credits(): JSX.Element {
  const rulebooks = useRead(() => Promise.all(SYSTEMS.map(({ id }) => openRulebook(id))), []);
  return (
    <>
      {rulebooks?.map(({ system }) => (
        <p key={system.id}>
          <strong>{system.name}</strong> follows {system.credit}.
        </p>
      ))}
      <p class="hint">The rules belong to their authors. The wording, creatures and samples here are our own.</p>
    </>
  );
}

function Reference(): JSX.Element {
  const { world, rulebook: inPlay } = currentPlay();
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(inPlay.system.id);
  const [showsCredits, setShowsCredits] = useState(false);
  const other = useRead(() => openRulebook(shown), [shown]);
  const rulebook = shown === inPlay.system.id ? inPlay : (other ?? inPlay);
  const wordsOf = (entry: Explained): string =>
    [entry.title, ...clausesOf(entry, world.campaign.houseRules).map(({ origin, text }) => `${origin} ${text}`)].join(
      "\n",
    );
  const isFound = searchFor(query);
  const found = rulesOf(rulebook).filter((entry) => isFound(() => wordsOf(entry)));
  return (
    <Screen title="Rules" subtitle={rulebook.system.name} back={linkTo("day")}>
      <SearchBox label="Search the rules" placeholder="Lost, river, surprise…" value={query} onInput={setQuery} />
      {found.map((entry) => (
        <section key={entry.rule.id} class="panel">
          <h2>{entry.title}</h2>
          <RuleBody entry={entry} />
        </section>
      ))}
      {query && found.length === 0 && (
        <p class="hint" role="status">
          No rule of {rulebook.system.name} matches “{query}”.
        </p>
      )}
      <OriginsKey system={rulebook.system} />
      <Segments
        label="Read the rules of"
        options={SYSTEMS.map(({ id, name }) => ({ value: id, label: name }))}
        value={shown}
        onChange={setShown}
      />
      <details class="fold" onToggle={() => setShowsCredits(true)}>
        <summary>Credits</summary>
        {showsCredits && <Credits />}
      </details>
    </Screen>
  );
}

export function RulesScreen(): JSX.Element {
  return route.value.subject === "house" ? <HouseRules /> : <Reference />;
}
