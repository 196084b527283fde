import { type OnDemand, onDemand } from "../../onDemand";

export const happenings: OnDemand<typeof import("./happenings")> = onDemand(() => import("./happenings"));
