import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { applyUpdate, updateWaiting } from "../../pwa/offline";
import { linkTo, route } from "./route";
import { db, reloadOnceSaved, session } from "./session";
import { damagedCampaign, noStorage } from "./troubles";

const isUpdatePutOff = signal(false);

function NoStorage(): JSX.Element | null {
  if (!noStorage.value) return null;
  return (
    <div class="banner urgent" role="alert">
      <p>{noStorage.value}</p>
    </div>
  );
}

function Damaged(): JSX.Element | null {
  const damaged = damagedCampaign.value;
  if (!damaged || route.value.screen === "repair") return null;
  return (
    <div class="banner urgent" role="alert">
      <p>A stored record of “{damaged.name}” is damaged.</p>
      <a class="button" href={linkTo("repair", damaged.id)}>
        Repair…
      </a>
      <button type="button" class="button" onClick={() => (damagedCampaign.value = null)}>
        Later
      </button>
    </div>
  );
}

function Unsaved(): JSX.Element | null {
  const writer = session.value?.campaign.writer;
  const state = writer?.state.value;
  if (state?.is !== "failed") return null;
  return (
    <div class="banner urgent" role="alert">
      <p>{state.cause} You can play on, but the latest steps are only in memory. Keep the app open.</p>
      <a class="button" href={linkTo("backup")}>
        Back up now
      </a>
      <button type="button" class="button" onClick={() => writer?.flush()}>
        Try again
      </button>
    </div>
  );
}

function Rival(): JSX.Element | null {
  if (!db.rival.value) return null;
  const hasUnstored = session.value?.campaign.writer.state.value.is === "failed";
  return (
    <div class="banner urgent" role="alert">
      <p>
        {db.rival.value === "newer"
          ? `A newer Daymarch is open in another tab. ${hasUnstored ? "Back up, then reload" : "Reload"} this one to go on.`
          : "Close Daymarch’s other tabs and reload this one, so that it can bring the campaigns up to date."}
      </p>
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  );
}

function Update(): JSX.Element | null {
  if (!updateWaiting.value || isUpdatePutOff.value) return null;
  return (
    <div class="banner">
      <p>A new version is ready.</p>
      <button type="button" class="button" onClick={() => reloadOnceSaved(applyUpdate)}>
        Update
      </button>
      <button type="button" class="button" onClick={() => (isUpdatePutOff.value = true)}>
        Later
      </button>
    </div>
  );
}

export function BannerList(): JSX.Element {
  return (
    <>
      <NoStorage />
      <Unsaved />
      <Damaged />
      <Rival />
      <Update />
    </>
  );
}
