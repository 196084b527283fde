import { ArrowLeft, Menu as MenuIcon, Redo2, Undo2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../controls/Icon";
import { IconButton } from "../controls/IconButton";
import { openSheet } from "../controls/Sheet";
import { Banners } from "./Banners";
import { currentCampaign, redo, session, undo } from "./session";
import { Menu } from "./sheets";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Where the back arrow leads. An installed iPhone app has no Back of its own. */
  back?: string;
  /** Stays under the thumb while the rest scrolls. */
  dock?: ComponentChildren;
  class?: string;
  /** False where nothing on the screen can be undone, so that Undo is not taken for undoing it. */
  hasUndo?: boolean;
  children: ComponentChildren;
}

const SAVE_STATES = { saved: "Saved", saving: "Saving…", failed: "Not stored", stale: "Out of date" } as const;

function SaveState(): JSX.Element {
  const { is } = currentCampaign().writer.state.value;
  return (
    <span class={`save-state ${is}`} data-testid="save-state">
      {SAVE_STATES[is]}
    </span>
  );
}

function History(): JSX.Element {
  const campaign = currentCampaign();
  const labels = campaign.nextLabels.value;
  return (
    <>
      <IconButton
        of={Undo2}
        label="Undo"
        title={`Undo ${labels.undo ?? ""}`}
        disabled={!campaign.canUndo}
        onClick={undo}
      />
      <IconButton
        of={Redo2}
        label="Redo"
        title={`Redo ${labels.redo ?? ""}`}
        disabled={!campaign.canRedo}
        onClick={redo}
      />
    </>
  );
}

function MenuButton(): JSX.Element {
  return <IconButton of={MenuIcon} label="Menu" onClick={() => openSheet(() => <Menu />)} />;
}

export function Screen({
  title,
  subtitle,
  back,
  dock,
  class: kind = "",
  hasUndo = true,
  children,
}: Props): JSX.Element {
  useEffect(() => {
    document.title = `${title} · Daymarch`;
  }, [title]);
  return (
    <>
      <header class="bar">
        {back && (
          <a class="icon" href={back} aria-label="Back">
            <Icon of={ArrowLeft} />
          </a>
        )}
        <div class="titles">
          <h1>{title}</h1>
          <p>
            {subtitle && <span class="subtitle">{subtitle}</span>}
            {session.value && <SaveState />}
          </p>
        </div>
        {session.value && hasUndo && <History />}
        <MenuButton />
      </header>
      <main class={kind}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a page of plain text must still scroll by keyboard */}
        <div class="scroller" tabIndex={0}>
          <Banners />
          {children}
        </div>
        {dock && <div class="dock">{dock}</div>}
      </main>
    </>
  );
}
