import { type OnDemand, onDemand } from "../../onDemand";

/** All that comes after the morning's first question. */
export const later: OnDemand<typeof import("./day")> = onDemand(() => import("./day"));
