import { rule } from "../../rules/rule";

export const BEING_LOST = rule("lost.being", { isOpen: false, reorientsUpTo: 3 });
