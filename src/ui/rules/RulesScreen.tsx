import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { openRulebook, SYSTEMS } from "../../content/registry";
import { clausesOf, type Explained } from "../../engine/rules/reference";
import { searchFor } from "../../engine/words/search";
import { linkTo, route } from "../app/route";
import { Screen } from "../app/Screen";
import { currentPlay } from "../app/session";
import { LinkRow } from "../controls/LinkRow";
import { SearchBox } from "../controls/SearchBox";
import { Segments } from "../controls/Segments";
import { openSheet } from "../controls/Sheet";
import { useRead } from "../controls/useRead";
import { PartSwitches } from "./PartSwitches";
import { OriginsKey, RuleBody, RuleSheet, rulesOf } from "./RuleSheet";
import { SystemSheet } from "./SystemSheet";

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

function HouseRules(): JSX.Element {
  const { world, rulebook } = currentPlay();
  const changesTo = ({ rule, dials }: Explained): string[] =>
    Object.keys(world.campaign.houseRules[rule.id] ?? {}).flatMap((key) => dials[key]?.label ?? []);
  return (
    <Screen title="House rules" subtitle="For this campaign" back={linkTo("day")}>
      <div class="panel rows">
        <LinkRow
          label={`Playing ${rulebook.system.name}`}
          detail="Change to other rules"
          onClick={() => openSheet(() => <SystemSheet />)}
        />
        {rulebook.system.ground === "hexes" && <PartSwitches />}
        <LinkRow label="Calendar" detail="The date, and the names of the months" href={linkTo("calendar")} />
      </div>
      <section class="panel">
        <h2>Figures and rulings</h2>
        <div class="rows dials">
          {rulesOf(rulebook)
            .filter(({ dials }) => Object.keys(dials).length > 0)
            .map((entry) => (
              <div key={entry.rule.id} class={changesTo(entry).length > 0 ? "changed" : ""}>
                <LinkRow
                  label={entry.title}
                  detail={changesTo(entry).length > 0 && `Changed: ${changesTo(entry).join("; ")}`}
                  onClick={() => openSheet(() => <RuleSheet id={entry.rule.id} showsDials />)}
                />
              </div>
            ))}
        </div>
      </section>
    </Screen>
  );
}

export function RulesScreen(): JSX.Element {
  return route.value.subject === "house" ? <HouseRules /> : <Reference />;
}
