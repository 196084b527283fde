// Unit files share one module cache, and any may run first. So whatever a module notices only once is settled here.
import "fake-indexeddb/auto";
import { loadRulebook, SYSTEMS } from "../src/content/registry";

await Promise.all(SYSTEMS.map(({ id }) => loadRulebook(id)));
