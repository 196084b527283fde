import { lazy } from "./lazy";
import { lazyOncePainted } from "./oncePainted";

// What the Day screen opens on a tap. None of it is needed to show the day, so it loads just after launch.

export const Menu = lazy(async () => (await import("./Menu")).Menu);
export const StepSheet = lazy(async () => (await import("../day/StepSheet")).StepSheet);
export const FactSheet = lazy(async () => (await import("../day/StepSheet")).FactSheet);
export const ChangeSheet = lazy(async () => (await import("../day/ChangeSheet")).ChangeSheet);
export const OwnDice = lazy(async () => (await import("../day/OwnDice")).OwnDice);
export const GaugeSheet = lazy(async () => (await import("../day/GaugeSheet")).GaugeSheet);
export const StaySheet = lazy(async () => (await import("../day/StaySheet")).StaySheet);

export const NoteSheet = lazy(async () => (await import("../journal/NoteSheet")).NoteSheet);
export const LossesSheet = lazy(async () => (await import("../party/LossesSheet")).LossesSheet);
export const SuppliesSheet = lazy(async () => (await import("../party/Supplies")).SuppliesSheet);
export const RuleSheet = lazy(async () => (await import("../rules/RuleSheet")).RuleSheet);
export const AsideSheet = lazy(async () => (await import("../day/AsideSheet")).AsideSheet);
export const TodaysNotes = lazyOncePainted(async () => (await import("../journal/Notes")).TodaysNotes);
export const ClockStrip = lazyOncePainted(async () => (await import("../calendar/ClockStrip")).ClockStrip);
export const BackupReminder = lazyOncePainted(async () => (await import("../backup/BackupReminder")).BackupReminder);
export const DueReminders = lazy(async () => (await import("../day/Reminders")).DueReminders);
export const WelcomeBack = lazy(async () => (await import("../day/WelcomeBack")).WelcomeBack);
