export const STEPS = ["course", "lost", "point", "encounter", "describe", "end"] as const;

export type Step = (typeof STEPS)[number];

export const STEP_NAMES: Record<Step, string> = {
  course: "Course",
  lost: "Lost",
  point: "Point",
  encounter: "Encounter",
  describe: "Describe",
  end: "End of day",
};
