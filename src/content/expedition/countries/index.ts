import type { CountryText } from "../writing";
import { drylands } from "./drylands";
import { highlands } from "./highlands";
import { jungle } from "./jungle";
import { marsh } from "./marsh";

export const COUNTRIES: CountryText[] = [jungle, highlands, marsh, drylands];
