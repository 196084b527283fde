import type { ComponentType } from "preact";
import { DayScreen } from "../day/DayScreen";
import { type Lazy, lazy } from "./lazy";
import * as sheets from "./sheets";

type Bare = Record<never, never>;

const screen = (load: () => Promise<ComponentType>): Lazy<Bare> => lazy(load, true);

const LATER_TABS: Record<string, Lazy<Bare>> = {
  map: screen(async () => (await import("../map/MapScreen")).MapScreen),
  party: screen(async () => (await import("../party/PartyScreen")).PartyScreen),
  journal: screen(async () => (await import("../journal/JournalScreen")).JournalScreen),
  dice: screen(async () => (await import("../dice/DiceScreen")).DiceScreen),
};

export const Welcome: Lazy<Bare> = screen(async () => (await import("../campaigns/Welcome")).Welcome);
export const PlayersScreen: Lazy<Bare> = screen(async () => (await import("../players/PlayersScreen")).PlayersScreen);

/** These work before any campaign has been started. */
export const FREE_SCREENS: Record<string, ComponentType | undefined> = {
  dice: LATER_TABS.dice,
  sample: screen(async () => (await import("../campaigns/SampleScreen")).SampleScreen),
  new: screen(async () => (await import("../campaigns/NewCampaignScreen")).NewCampaignScreen),
  campaigns: screen(async () => (await import("../campaigns/CampaignsScreen")).CampaignsScreen),
  backup: screen(async () => (await import("../backup/BackupScreen")).BackupScreen),
  repair: screen(async () => (await import("../backup/RepairScreen")).RepairScreen),
  import: screen(async () => (await import("../import/ImportScreen")).ImportScreen),
  install: screen(async () => (await import("../settings/InstallScreen")).InstallScreen),
  settings: screen(async () => (await import("../settings/SettingsScreen")).SettingsScreen),
};

export const CAMPAIGN_SCREENS: Record<string, ComponentType | undefined> = {
  ...LATER_TABS,
  day: DayScreen,
  regions: screen(async () => (await import("../prepare/RegionsScreen")).RegionsScreen),
  tables: screen(async () => (await import("../tables/TablesScreen")).TablesScreen),
  paint: screen(async () => (await import("../map/paint/PaintScreen")).PaintScreen),
  picture: screen(async () => (await import("../map/picture/PictureScreen")).PictureScreen),
  calendar: screen(async () => (await import("../calendar/CalendarScreen")).CalendarScreen),
  export: screen(async () => (await import("../export/ExportScreen")).ExportScreen),
  rules: screen(async () => (await import("../rules/RulesScreen")).RulesScreen),
};

export function preloadPlay(): void {
  for (const part of [...Object.values(sheets), ...Object.values(LATER_TABS)]) part.preload();
}
