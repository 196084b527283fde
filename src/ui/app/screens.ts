import type { ComponentType } from "preact";
import { DayScreen } from "../day/DayScreen";
import { type Lazy, lazy } from "./lazy";
import * as sheets from "./sheets";

type Bare = Record<never, never>;

const LATER_TABS: Record<string, Lazy<Bare>> = {
  map: lazy(async () => (await import("../map/MapScreen")).MapScreen),
  party: lazy(async () => (await import("../party/PartyScreen")).PartyScreen),
  journal: lazy(async () => (await import("../journal/JournalScreen")).JournalScreen),
  dice: lazy(async () => (await import("../dice/DiceScreen")).DiceScreen),
};

export const Welcome: Lazy<Bare> = lazy(async () => (await import("../campaigns/Welcome")).Welcome);
export const PlayersScreen: Lazy<Bare> = lazy(async () => (await import("../players/PlayersScreen")).PlayersScreen);

/** These work before any campaign has been started. */
export const FREE_SCREENS: Record<string, ComponentType | undefined> = {
  dice: LATER_TABS.dice,
  sample: lazy(async () => (await import("../campaigns/SampleScreen")).SampleScreen),
  new: lazy(async () => (await import("../campaigns/NewCampaignScreen")).NewCampaignScreen),
  campaigns: lazy(async () => (await import("../campaigns/CampaignsScreen")).CampaignsScreen),
  backup: lazy(async () => (await import("../backup/BackupScreen")).BackupScreen),
  import: lazy(async () => (await import("../backup/ImportScreen")).ImportScreen),
  install: lazy(async () => (await import("../settings/InstallScreen")).InstallScreen),
  settings: lazy(async () => (await import("../settings/SettingsScreen")).SettingsScreen),
};

export const CAMPAIGN_SCREENS: Record<string, ComponentType | undefined> = {
  ...LATER_TABS,
  day: DayScreen,
  regions: lazy(async () => (await import("../prepare/RegionsScreen")).RegionsScreen),
  tables: lazy(async () => (await import("../tables/TablesScreen")).TablesScreen),
  calendar: lazy(async () => (await import("../calendar/CalendarScreen")).CalendarScreen),
  export: lazy(async () => (await import("../export/ExportScreen")).ExportScreen),
  rules: lazy(async () => (await import("../rules/RulesScreen")).RulesScreen),
};

export function preloadPlay(): void {
  for (const part of [...Object.values(sheets), ...Object.values(LATER_TABS)]) part.preload();
}
