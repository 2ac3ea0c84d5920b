import type { Translate } from '../../language/wording.ts';
import type { Config } from '../config.ts';
import type { Place, Fault } from '../../base/problems.ts';

/** A named table as its audience sees it. */
export interface TableData {
  name: string;
  columns: string[];
  /** A null cell is secret. */
  rows: { cells: (string | null)[]; place: Place }[];
  hasHiddenRows: boolean;
  place: Place;
}

/** What a calculator may draw on beyond its own block. */
export interface CalculatorContext {
  table(name: string): TableData | { unavailable: Fault };
  coins: Config['coins'];
  lang?: string;
  /** For the labels that the GM doesn't give. */
  t?: Translate;
}
