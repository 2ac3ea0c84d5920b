/** The whole numbers from one to another. */
export type RollRange = [low: number, high: number];

/** What some totals of a table's dice lead to: a body row's cells, from one column up to another. */
export interface RollResult {
  row: number;
  columns: [from: number, to: number];
  ranges: RollRange[];
  /** The tables that it sends the roll on to. Only an edition knows them. */
  next?: { source: string; title: string }[];
}

/** How a table rolls. */
export interface Roll {
  /** Its address and anchor in its own page, by which it is known wherever it is reprinted. Only an edition knows it. */
  source: string;
  dice: string;
  /** What is thrown, where `dice` such as d666 stand for one die a digit. */
  thrown?: string;
  /** What the player adds or takes away, as in `2d6 + DM`. */
  modifier?: { name: string; sign: 1 | -1 };
  results: RollResult[];
}
