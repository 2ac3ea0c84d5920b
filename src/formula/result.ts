import { t } from '../language/browser.ts';
import type { NamedValue } from './calculator.ts';
import type { PlainValue, Result } from './evaluation.ts';
import { formatValue, rangeJoint } from './format.ts';
import { toNumber } from './fraction.ts';
import { onlyValue, sortedValues } from './odds.ts';
import type { Evaluator } from './evaluator.ts';
import { EvaluationError, isNumber, type Value } from './value.ts';

export function resultOf(named: NamedValue, evaluator: Evaluator): Result {
  const { name, label, shown } = named;
  const outcome = outcomeOf(named, evaluator);
  return { name, label, ...outcome, hidden: outcome.state === 'absent' || !evaluator.mayHold(shown) };
}

function outcomeOf(
  named: NamedValue,
  evaluator: Evaluator,
): Pick<Result, 'state' | 'text' | 'value' | 'odds'> {
  const { labels } = named;
  const odds = evaluator.oddsOfValue(named);
  if (odds instanceof EvaluationError) return { state: 'problem', text: odds.message, value: null };
  const format = (value: Value): string => formatValue(value, named, evaluator.calculator.coins);

  const only = onlyValue(odds);
  if (only !== undefined) {
    return {
      state: only === null ? 'absent' : 'settled',
      text: format(only),
      value: plainValue(only, labels),
    };
  }
  const values = sortedValues(odds);
  const [low = null, high = null] = [values[0], values.at(-1)];
  const lowText = named.money ? format(low) : formatValue(low, { signed: named.signed });
  const text =
    isNumber(high) && !labels
      ? (evaluator.endlessRange?.(odds, format) ?? lowText + rangeJoint() + format(high))
      : t('Depends on the dice');
  return { state: 'open', text, value: null, odds };
}

/** A value as JSON can hold it. A row or an option becomes its name in `labels`. */
export function plainValue(value: Value, labels?: string[]): PlainValue {
  return isNumber(value) ? (labels ? formatValue(value, { labels }) : toNumber(value)) : value;
}
