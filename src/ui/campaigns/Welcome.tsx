import "./welcome.css";
import type { JSX } from "preact";
import { installState } from "../../pwa/install";
import { offlineState } from "../../pwa/offline";
import { Banners } from "../app/Banners";
import { OFFLINE_STATES } from "../app/Menu";
import { go, linkTo } from "../app/route";
import { InstallFirst } from "../settings/InstallScreen";

export function Welcome(): JSX.Element {
  return (
    <main class="welcome">
      <div class="scroller">
        <Banners />
        <div class="crest">
          <img src="./icon.svg" alt="" width="112" height="112" />
          <h1>Daymarch</h1>
          <p>
            Wilderness travel, one day at a time. It does the dice and the sums, and you keep your eyes on the table.
          </p>
        </div>
        <InstallFirst />
        <button type="button" class="big" onClick={() => go("sample")}>
          Try a sample
        </button>
        <a class="button" href={linkTo("new")}>
          Start your own campaign
        </a>
        <div class="button-row">
          <a class="button" href={linkTo("import")}>
            Import or restore
          </a>
          <a class="button" href={linkTo("campaigns")}>
            Campaigns
          </a>
        </div>
        <a class="text-link" href={linkTo("install")}>
          {installState.value === "installed" ? "On this phone" : "How to install"}
          <small>{OFFLINE_STATES[offlineState.value]}</small>
        </a>
      </div>
    </main>
  );
}
