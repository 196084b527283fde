import { Ellipsis } from "lucide";
import type { JSX } from "preact";
import { SYSTEMS } from "../../content/registry";
import type { Header } from "../../store/database";
import { examine } from "../../store/repair";
import { copyCampaign, DAYS_TO_BRING_BACK, eraseForGood, keptUntil, listCampaigns, relabel } from "../../store/shelf";
import { announce, warnOf } from "../app/notices";
import { leaveCampaign, shelfEdition, tellOtherTabs } from "../app/otherTabs";
import { go, linkTo } from "../app/route";
import { Screen } from "../app/Screen";
import { db, openCampaign, session } from "../app/session";
import { inPlainWords, refuseIfUnstored } from "../app/troubles";
import { dateOf, lastBackup } from "../backup/lastBackup";
import { Form } from "../controls/Form";
import { IconButton } from "../controls/IconButton";
import { LinkRow } from "../controls/LinkRow";
import { NameSheet } from "../controls/NameSheet";
import { closeSheets, openSheet, Sheet } from "../controls/Sheet";
import { useRead } from "../controls/useRead";

/** Runs a change to the shelf with the open campaign stored first, then lists the shelf again. */
async function onTheShelf(change: () => Promise<unknown>, done?: string): Promise<void> {
  closeSheets();
  try {
    await session.value?.campaign.writer.flush();
    await change();
    if (done) announce(done);
  } catch (error) {
    warnOf(inPlainWords(error));
  }
  shelfEdition.value++;
  tellOtherTabs();
}

function isOpen({ id }: Header): boolean {
  return session.value?.campaign.id === id;
}

async function play({ id }: Header): Promise<void> {
  try {
    if (await openCampaign(id)) go("day");
  } catch (error) {
    if ((await examine(db, id)).length === 0) throw error;
    go("repair", id);
  }
}

async function rename(header: Header, name: string): Promise<void> {
  await relabel(db, header.id, { name });
  const open = session.value?.campaign.header;
  if (open && isOpen(header)) open.value = { ...open.value, name };
}

async function remove(header: Header): Promise<void> {
  if (isOpen(header)) await refuseIfUnstored();
  await relabel(db, header.id, { deletedAt: Date.now() });
  if (isOpen(header)) await leaveCampaign();
}

function CampaignSheet({ header }: { header: Header }): JSX.Element {
  const askName = (): void =>
    openSheet(() => (
      <NameSheet title="Rename" name={header.name} onRename={(name) => onTheShelf(() => rename(header, name))} />
    ));
  return (
    <Sheet title={header.name}>
      <div class="rows">
        <LinkRow label="Rename" onClick={askName} />
        <LinkRow label="Copy" onClick={() => onTheShelf(() => copyCampaign(db, header.id), "Copied")} />
        <LinkRow label="Check for damage" onClick={() => go("repair", header.id)} />
        <LinkRow
          label="Delete"
          detail={`It can be brought back for ${DAYS_TO_BRING_BACK} days`}
          onClick={() => onTheShelf(() => remove(header), "Deleted")}
        />
      </div>
    </Sheet>
  );
}

function EraseSheet({ header }: { header: Header }): JSX.Element {
  return (
    <Sheet title={`Erase ${header.name}?`}>
      <Form action="Erase for good" onSubmit={() => onTheShelf(() => eraseForGood(db, header.id), "Erased")}>
        <p>This can’t be undone. Only a backup would bring it back, and it was {lastBackup(header)}.</p>
      </Form>
    </Sheet>
  );
}

function Words({ header }: { header: Header }): JSX.Element {
  const rules = SYSTEMS.find(({ id }) => id === header.system)?.name ?? header.system;
  const played = isOpen(header) ? "open now" : dateOf(header.playedAt);
  const when = header.deletedAt ? `kept until ${dateOf(keptUntil(header))}` : played;
  return (
    <>
      <strong>{header.name}</strong>{" "}
      <small>
        {rules} · Day {header.day} · {when}
      </small>
    </>
  );
}

export function CampaignsScreen(): JSX.Element {
  const headers = useRead(() => listCampaigns(db), [shelfEdition.value]);
  const deleted = headers?.filter((header) => header.deletedAt) ?? [];
  const kept = headers?.filter((header) => !header.deletedAt);
  const dock = (
    <div class="button-row">
      <a class="button strong" href={linkTo("new")}>
        New campaign
      </a>
      <button type="button" class="button" onClick={() => go("sample")}>
        Try a sample
      </button>
    </div>
  );
  return (
    <Screen title="Campaigns" back={linkTo("day")} dock={dock} hasUndo={false}>
      <div class="panel rows">
        {kept?.length === 0 && <p class="hint">There are no campaigns on this phone.</p>}
        {kept?.map((header) => (
          <div key={header.id} class="control-row">
            <button
              type="button"
              class="words"
              aria-current={isOpen(header)}
              onClick={() => onTheShelf(() => play(header))}
            >
              <Words header={header} />
            </button>
            <IconButton
              of={Ellipsis}
              label={`More for ${header.name}`}
              onClick={() => openSheet(() => <CampaignSheet header={header} />)}
            />
          </div>
        ))}
      </div>
      {deleted.length > 0 && <h2 class="eyebrow">Deleted in the last {DAYS_TO_BRING_BACK} days</h2>}
      {deleted.map((header) => (
        <div key={header.id} class="panel">
          <p class="words">
            <Words header={header} />
          </p>
          <div class="button-row">
            <button
              type="button"
              class="button"
              onClick={() => onTheShelf(() => relabel(db, header.id, { deletedAt: undefined }))}
            >
              Bring back
            </button>
            <button type="button" class="button" onClick={() => openSheet(() => <EraseSheet header={header} />)}>
              Erase…
            </button>
          </div>
        </div>
      ))}
    </Screen>
  );
}
