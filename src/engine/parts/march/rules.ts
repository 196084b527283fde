import type { CommonGround } from "../../hex/terrain";
import { rolledRule } from "../../rules/bands";
import { rule } from "../../rules/rule";

export const ROUTES = rule("march.routes", { carriesOver: true });

export const ROLLED_GROUND: { from: number; to: number; text: CommonGround | "same again" }[] = [
  { from: 1, to: 10, text: "same again" },
  { from: 11, to: 12, text: "plains" },
  { from: 13, to: 14, text: "woods" },
  { from: 15, to: 15, text: "forest" },
  { from: 16, to: 17, text: "hills" },
  { from: 18, to: 18, text: "scrub" },
  { from: 19, to: 19, text: "marsh" },
  { from: 20, to: 20, text: "mountains" },
];

export const NEW_GROUND = rolledRule("march.ground", "d20", ROLLED_GROUND);

export const FLIGHT = rule("march.flight", {});

export const LAIRS = rule("march.lairs", { sides: 6, dwellerUpTo: 3 });
