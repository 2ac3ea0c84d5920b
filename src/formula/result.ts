import type { NamedValue } from './calculator.ts';
import type { PlainValue, Result } from './evaluation.ts';
import { formatValue } from './format.ts';
import { toNumber } from './fraction.ts';
import { byValue, meanOf, onlyValue, percentOf } from './odds.ts';
import type { Evaluator } from './evaluator.ts';
import { EvaluationError, isNumber, valueOrError, type Value } from './value.ts';

export function resultOf(named: NamedValue, evaluator: Evaluator): Result {
  const { name, label, shown } = named;
  const outcome = outcomeOf(named, evaluator);
  return { name, label, ...outcome, hidden: outcome.state === 'absent' || !evaluator.mayHold(shown) };
}

function outcomeOf(named: NamedValue, evaluator: Evaluator): Pick<Result, 'state' | 'text' | 'value'> {
  const { labels } = named;
  const odds = evaluator.oddsOfValue(named);
  if (odds instanceof EvaluationError) return { state: 'problem', text: odds.message, value: null };
  const format = (value: Value): string => formatValue(value, named, evaluator.calculator.coins);
  const plain = (value: Value): PlainValue =>
    isNumber(value) ? (labels ? format(value) : toNumber(value)) : value;

  const only = onlyValue(odds);
  if (only !== undefined) {
    return {
      state: only === null ? 'absent' : 'settled',
      text: format(only),
      value: plain(only),
    };
  }
  const outcomes = [...odds.outcomes].sort(byValue);
  const [low = null, high = null] = [outcomes[0]?.[0], outcomes.at(-1)?.[0]];
  const isRange = isNumber(high) && !labels;
  const mean = isRange && valueOrError(() => meanOf(odds, evaluator.limit));
  const lowText = named.money ? format(low) : formatValue(low, { signed: named.signed });
  return {
    state: 'open',
    text: isRange ? `${lowText} to ${format(high)}` : 'Depends on the dice',
    value: {
      ...(isNumber(mean) && { mean: toNumber(mean) }),
      odds: outcomes.map(([value, ways]) => ({ value: plain(value), percent: percentOf(ways, odds.total) })),
    },
  };
}
