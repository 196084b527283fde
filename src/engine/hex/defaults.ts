import type { Grid, Key } from "./schema";

export const USUAL_GRID: Readonly<Grid> = { top: "flat", shifted: "even", milesAHex: 6, isOnPaper: false };

export const BLANK_KEY: Key = { name: "", site: null, aloud: "", secret: "" };
