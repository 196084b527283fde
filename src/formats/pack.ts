import * as v from "valibot";
import { Refusal } from "../engine/refusal";
import { type Explained, setFigure } from "../engine/rules/reference";
import type { HouseRules } from "../engine/rules/rule";
import { ordinal } from "../engine/shapes";
import { unrollable } from "../engine/tables/check";
import { addTables, assign } from "../engine/tables/edit";
import { assignment, type Table, table } from "../engine/tables/schema";
import { houseRules as houseRulesSchema, type World } from "../engine/world/schema";
import { limitRows } from "./tables/reading";

// A referee's tables and house rules, for another referee. It holds nothing of a campaign's map, party or journal.

const PACK_MARK: string = "Daymarch pack";
const FORMAT: number = 1;

const contents = v.object({
  tables: v.array(table),
  assignments: v.array(assignment),
  houseRules: houseRulesSchema,
});

export type Pack = v.InferOutput<typeof contents>;

export function packOf({ tables, assignments, campaign }: World): Pack {
  return {
    tables: Object.values(tables),
    assignments: Object.values(assignments).filter(({ kind }) => kind === "terrain"),
    houseRules: campaign.houseRules,
  };
}

export function makePack(pack: Pack): string {
  return JSON.stringify({ is: PACK_MARK, format: FORMAT, ...pack }, null, 1);
}

export function parsePack(text: string): Pack {
  const read = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ is: v.literal(PACK_MARK), format: ordinal })),
    text,
  );
  if (!read.success) throw new Refusal("This pack has been cut short or altered, and can’t be read to its end.");
  if (read.output.format > FORMAT)
    throw new Refusal("This pack is from a newer Daymarch. Update the app to import it.");
  const checked = v.safeParse(contents, read.output, { abortEarly: true });
  if (!checked.success) throw new Refusal(`This pack is damaged, at “${v.getDotPath(checked.issues[0])}”.`);
  for (const each of checked.output.tables) {
    limitRows(each.rows.length, each.name);
    const [fault] = unrollable(each);
    if (fault) throw new Refusal(`This pack is damaged, in the table “${each.name}”. ${fault}`);
  }
  return checked.output;
}

/** Sets the pack's figures over a draft of the house rules. Says what was set, and why any other was not. */
export function takeHouseRules(
  houseRules: HouseRules,
  pack: Pack,
  rules: readonly Explained[],
): Record<"set" | "unused", string[]> {
  const [set, unused]: [string[], string[]] = [[], []];
  for (const [ruleId, figures] of Object.entries(pack.houseRules)) {
    const entry = rules.find(({ rule }) => rule.id === ruleId);
    if (!entry) unused.push(`There is no rule called “${ruleId}”.`);
    else
      for (const [key, value] of Object.entries(figures)) {
        try {
          setFigure(houseRules, entry, key, value);
          set.push(
            `${entry.title}. ${entry.dials[key]?.label}: ${value === true ? "on" : value === false ? "off" : value}`,
          );
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          unused.push(`${entry.title}: ${error.message}`);
        }
      }
  }
  return { set, unused };
}

/** An edit of a shipped table takes that table's place. Any other is added beside the referee's own. */
export function takeTables(world: World, pack: Pack, shipped: readonly Table[], newId: () => string): void {
  const isShipped = (tableId: string): boolean => shipped.some((each) => each.id === tableId);
  const ids = new Map(pack.tables.map((each) => [each.id, isShipped(each.id) ? each.id : newId()]));
  const present = [...Object.values(world.tables), ...shipped].filter((each) => ids.get(each.id) !== each.id);
  addTables(
    world,
    pack.tables.map((each) => ({ ...each, id: ids.get(each.id) ?? each.id })),
    present,
  );
  for (const { id: _, table: assigned, ...place } of pack.assignments) {
    if (place.kind === "terrain" && (ids.has(assigned) || isShipped(assigned)))
      assign(world, place, ids.get(assigned) ?? assigned);
  }
}
