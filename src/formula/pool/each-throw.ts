import type { Dice } from '../dice-group.ts';
import { gcd } from '../fraction.ts';
import { chain, type Odds } from '../odds.ts';
import type { Value } from '../value.ts';
import type { WorkLimit } from '../work-limit.ts';
import { isSameMeasure, type Measure } from './measure.ts';
import { emptyTable, withMeasure, type Option, type Table, type Tables } from './measure-tables.ts';
import type { Throw } from './readings.ts';

/** A measure that has been asked for, and which of its possible values is being followed. */
interface Choice {
  handful: Dice;
  measure: Measure;
  table: Table;
  options: Option[];
  at: number;
  /** The same handful's choice before this one, which this one takes in. */
  earlier?: Choice;
  isSuperseded: boolean;
}

const chosen = ({ options, at }: Choice): Option => options[at] as Option;

/**
 * Merges what `follow` gives for each way that dice can fall. Throws are told apart only by the measures that `follow`
 * asks for, when it asks, so that 20d10 is some hundreds of cases and not 10²⁰.
 */
export function eachThrow(follow: (thrown: Throw) => Odds, tables: Tables, limit: WorkLimit): Odds {
  const choices: Choice[] = [];
  const thrown: Throw = {
    measure(handful, measure) {
      let last: Choice | undefined;
      for (const choice of choices) {
        if (choice.handful !== handful) continue;
        if (isSameMeasure(choice.measure, measure)) return chosen(choice).value;
        last = choice;
      }
      const table = withMeasure(last?.table ?? emptyTable(handful, tables), measure, handful, limit);
      const options = table.options.get(last ? chosen(last).key : '') as Option[];
      if (last) last.isSuperseded = true;
      choices.push({ handful, measure, table, options, at: 0, earlier: last, isSuperseded: false });
      return (options[0] as Option).value;
    },
  };

  const cases: [odds: Odds, ways: bigint, total: bigint][] = [];
  let common = 1n;
  for (let last: Choice | undefined; cases.length === 0 || last;) {
    limit.spend(4);
    const odds = follow(thrown);
    let [ways, total] = [1n, 1n];
    for (const choice of choices) {
      if (choice.isSuperseded) continue;
      ways *= chosen(choice).ways;
      total *= choice.table.total;
    }
    if (common !== total && common % total) common *= total / gcd(common, total);
    cases.push([odds, ways, total]);
    while ((last = choices.at(-1)) && ++last.at === last.options.length) {
      choices.pop();
      if (last.earlier) last.earlier.isSuperseded = false;
    }
  }
  const outcomes = cases.map(([odds, ways, total]) => [
    odds,
    total === common ? ways : ways * (common / total),
  ]);
  return chain({ outcomes, total: common } as Odds, (odds: Value | Odds) => odds as Odds, limit);
}
