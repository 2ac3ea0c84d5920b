import type { PlainValue, Result } from './evaluation.ts';
import { toNumber } from './fraction.ts';
import { byValue, meanOf, percentOf } from './odds.ts';
import { withoutCutOff } from './pool/cut-off.ts';
import { plainValue } from './result.ts';
import { isNumber, valueOrError } from './value.ts';
import { WorkLimit } from './work-limit.ts';

/** A result that waits for dice. Only one that is a number has a mean. */
export interface OpenValue {
  mean?: number;
  odds: { value: PlainValue; percent: number }[];
}

/** A result as `calc --json` prints it. `labels` are its value's names for rows or options, if it has any. */
export function resultAsJson(
  { value, odds }: Result,
  labels?: string[],
  explodes = false,
): PlainValue | OpenValue {
  if (!odds) return value;
  const outcomes = [...odds.outcomes].sort(byValue);
  const mean = !labels && isNumber(outcomes.at(-1)?.[0]) && valueOrError(() => meanOf(odds, new WorkLimit()));
  return {
    ...(isNumber(mean) && { mean: toNumber(explodes ? withoutCutOff(mean) : mean) }),
    odds: outcomes.map(([each, ways]) => ({
      value: plainValue(each, labels),
      percent: percentOf(ways, odds.total),
    })),
  };
}
