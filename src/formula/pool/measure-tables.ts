import { obtain } from '../../base/lazy.ts';
import type { Dice } from '../dice-group.ts';
import { EvaluationError, valueOrError } from '../value.ts';
import type { WorkLimit } from '../work-limit.ts';
import { isSameMeasure, type Measure } from './measure.ts';
import { measureOdds } from './measure-odds.ts';

/** A value that a table's last measure can have. `ways` and `key` take in the values of the earlier ones. */
export interface Option {
  value: number;
  ways: bigint;
  key: string;
}

/** The odds of some measures of one throw of a handful. */
export interface Table {
  measures: Measure[];
  /** By the key of an option in the table that has one measure fewer. */
  options: Map<string, Option[]>;
  total: bigint;
  /** The tables with one more measure that have been asked for. */
  longer: [Measure, Table | EvaluationError][];
}

/** Each handful's table of no measures, from which its others are reached. */
export type Tables = Map<string, Table>;

export function emptyTable(handful: Dice, tables: Tables): Table {
  return obtain(tables, JSON.stringify(handful), () => ({
    measures: [],
    options: new Map(),
    total: 1n,
    longer: [],
  }));
}

export function withMeasure(
  { measures, longer }: Table,
  measure: Measure,
  handful: Dice,
  limit: WorkLimit,
): Table {
  let table = longer.find(([known]) => isSameMeasure(known, measure))?.[1];
  if (!table)
    longer.push([measure, (table = valueOrError(() => tableOf(handful, [...measures, measure], limit)))]);
  if (table instanceof EvaluationError) throw table;
  return table;
}

function tableOf(handful: Dice, measures: Measure[], limit: WorkLimit): Table {
  const table: Table = { measures, options: new Map(), total: 0n, longer: [] };
  for (const [values, ways] of measureOdds(handful, measures, limit)) {
    const value = values.pop() as number;
    let earlier = '';
    for (const each of values) earlier += `${each},`;
    obtain(table.options, earlier, () => []).push({ value, ways, key: `${earlier}${value},` });
    table.total += ways;
  }
  return table;
}
