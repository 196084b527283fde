import type { JSX } from "preact";
import type { Rulebook } from "../../engine/systems/system";
import { capitalised } from "../../engine/words/words";
import { installState } from "../../pwa/install";
import { offlineState } from "../../pwa/offline";
import { lastBackup } from "../backup/lastBackup";
import { LinkRow } from "../controls/LinkRow";
import { closeSheets, openSheet, Sheet } from "../controls/Sheet";
import { StandingSheet } from "../day/Standing";
import { openForecast } from "../forecast/openForecast";
import { ScaleSheet } from "../prepare/ScaleSheet";
import { lazy } from "./lazy";
import { linkTo } from "./route";
import { session } from "./session";

const GenerateSheet = lazy(async () => (await import("../generate/GenerateSheet")).GenerateSheet);

export const OFFLINE_STATES = {
  ready: "Ready offline",
  preparing: "Getting ready to work offline…",
  unsupported: "Not available offline at this address",
} as const;

function hasWeather({ system, parts = [] }: Rulebook): boolean {
  return system.ownParts?.includes("weather") || parts.some((part) => part.sky);
}

function showStanding(): void {
  closeSheets();
  openSheet(() => <StandingSheet />);
}

export function Menu(): JSX.Element {
  const open = session.value;
  return (
    <Sheet title={open?.campaign.header.value.name ?? "Daymarch"}>
      <div class="menu">
        {open && <LinkRow label="Where things stand" onClick={showStanding} />}
        {open && <LinkRow label="Forecast" detail="Days and risks" onClick={() => openForecast()} />}
        {open && <LinkRow label="Rules" detail={open.rulebook.system.name} href={linkTo("rules")} />}
        {open && hasWeather(open.rulebook) && (
          <LinkRow label="Calendar" detail="Weather and moon" href={linkTo("calendar")} />
        )}
        <LinkRow label="Campaigns" href={linkTo("campaigns")} />
        <LinkRow
          label="Backup"
          detail={open && capitalised(lastBackup(open.campaign.header.value))}
          href={linkTo("backup")}
        />
        {open && <LinkRow label="Export" detail="Journal, map, tables" href={linkTo("export")} />}
        <LinkRow label="Settings" href={linkTo("settings")} />
        <LinkRow
          label={installState.value === "installed" ? "On this phone" : "Install"}
          detail={OFFLINE_STATES[offlineState.value]}
          href={linkTo("install")}
        />
      </div>
      <h3 class="eyebrow">Prepare</h3>
      <div class="menu">
        {open?.rulebook.system.ground === "hexes" && (
          <>
            <LinkRow label="Hex map" detail="Scale and edges" onClick={() => openSheet(() => <ScaleSheet />)} />
            <LinkRow label="Generate" detail="A new land" onClick={() => openSheet(() => <GenerateSheet />)} />
            <LinkRow label="Paint" detail="Ground, roads, sites" href={linkTo("paint")} />
            <LinkRow label="Picture" detail="A photo of your map" href={linkTo("picture")} />
          </>
        )}
        {open && <LinkRow label="Regions" href={linkTo("regions")} />}
        {open && <LinkRow label="House rules" detail="Figures and system" href={linkTo("rules", "house")} />}
        {open && <LinkRow label="Tables" href={linkTo("tables")} />}
        <LinkRow label="Import" detail="Maps, tables, backups" href={linkTo("import")} />
      </div>
    </Sheet>
  );
}
