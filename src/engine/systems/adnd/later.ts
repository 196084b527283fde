import { type OnDemand, onDemand } from "../../onDemand";

export const encounters: OnDemand<typeof import("./encounters")> = onDemand(() => import("./encounters"));
