import { rule } from "../../rules/rule";

export const ROUTES = rule("march.routes", {});

export const NEW_GROUND = rule("march.ground", {});

export const FLIGHT = rule("march.flight", {});

export const LAIRS = rule("march.lairs", { dwellerUpTo: 3 });
