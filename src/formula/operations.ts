import { t } from '../language/browser.ts';
import { checkSize } from './work-limit.ts';
import { formatValue } from './format.ts';
import type { OperationName } from './formula.ts';
import { Fraction, fraction } from './fraction.ts';
import { EvaluationError, isNumber, keyOf, toWhole, type Value } from './value.ts';

type Operation = (...values: Value[]) => Value;

/** An operation on numbers. Given none, it gives none. */
function numeric(operate: (a: Fraction, b: Fraction, c: Fraction) => Value): Operation {
  return (...values) =>
    values.includes(null) ? null : operate(...(values as [Fraction, Fraction, Fraction]));
}

function divide(a: Fraction, b: Fraction): Fraction {
  if (b.n === 0n) throw new EvaluationError(t('This would divide by zero.'));
  return a.div(b);
}

function power(base: Fraction, exponent: Fraction): Fraction {
  checkSize(base, Math.abs(toWhole(exponent, t('A power'))));
  const times = exponent.abs().n;
  const raised = new Fraction(base.n ** times, base.d ** times);
  return exponent.n < 0n ? divide(fraction(1), raised) : raised;
}

/** Halves go up. */
function round(number: Fraction, places = fraction(0)): Fraction {
  const scale = power(fraction(10), places);
  return number.mul(scale).add(new Fraction(1n, 2n)).floor().div(scale);
}

/** What each operator and plain function does. `and` and `or` are not here, since they may skip their right side. */
const operations: Record<OperationName, Operation> = {
  '+': numeric((a, b) => a.add(b)),
  '−': numeric((a, b?: Fraction) => (b ? a.sub(b) : a.neg())),
  '×': numeric((a, b) => a.mul(b)),
  '÷': numeric(divide),
  '^': numeric(power),
  '<': numeric((a, b) => a.compare(b) < 0),
  '≤': numeric((a, b) => a.compare(b) <= 0),
  '>': numeric((a, b) => a.compare(b) > 0),
  '≥': numeric((a, b) => a.compare(b) >= 0),
  '=': (a, b) => keyOf(a) === keyOf(b),
  '≠': (a, b) => keyOf(a) !== keyOf(b),
  not: (a) => (a === null ? a : !a),
  min: numeric((a, b) => (a.compare(b) < 0 ? a : b)),
  max: numeric((a, b) => (a.compare(b) > 0 ? a : b)),
  clamp: numeric((a, low, high) => (a.compare(low) < 0 ? low : a.compare(high) > 0 ? high : a)),
  floor: numeric((a) => a.floor()),
  ceil: numeric((a) => a.neg().floor().neg()),
  round: numeric(round),
  abs: numeric((a) => a.abs()),
  mod: numeric((a, b) => a.sub(divide(a, b).floor().mul(b))),
  number: (a, otherwise = null) => (isNumber(a) ? a : otherwise),
  text: (...values) => {
    const text = values.map((value) => formatValue(value)).join('');
    if (text.length > 1000) throw new EvaluationError(t('This text is too long.'));
    return text;
  },
};

export function operate(name: OperationName, values: Value[]): Value {
  return operations[name](...values);
}
