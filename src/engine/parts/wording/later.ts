import { type OnDemand, onDemand } from "../../onDemand";

export const wording: OnDemand<typeof import("./lines")> = onDemand(() => import("./lines"));
