import * as v from "valibot";

export const findsChunk = v.record(v.string(), v.object({}));
