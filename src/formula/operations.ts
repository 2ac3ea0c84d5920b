import Fraction from 'fraction.js';
import { checkedLength } from './effort.ts';
import { formatValue } from './format.ts';
import { Unanswerable, isNumber, keyOf, toWhole, type Value } from './value.ts';

type Operation = (...values: Value[]) => Value;

/** An operation on numbers. Given none, it gives none. */
function numeric(operate: (a: Fraction, b: Fraction, c: Fraction) => Value): Operation {
  return (...values) =>
    values.includes(null) ? null : operate(...(values as [Fraction, Fraction, Fraction]));
}

function divide(a: Fraction, b: Fraction): Fraction {
  if (b.n === 0n) throw new Unanswerable('This would divide by zero.');
  return a.div(b);
}

function power(base: Fraction, exponent: Fraction): Fraction {
  const times = toWhole(exponent.abs(), 'A power');
  checkedLength(base, times);
  const raised = base.pow(exponent.abs());
  return exponent.s < 0 ? divide(new Fraction(1), raised) : raised;
}

/** Halves go up. */
function round(number: Fraction, places = new Fraction(0)): Fraction {
  const scale = power(new Fraction(10), places);
  return number.mul(scale).add(1, 2).floor().div(scale);
}

/** What each operator and plain function does. `and` and `or` are not here, since they may skip their right side. */
const operations = {
  '+': numeric((a, b) => a.add(b)),
  '−': numeric((a, b?: Fraction) => (b ? a.sub(b) : a.neg())),
  '×': numeric((a, b) => a.mul(b)),
  '÷': numeric(divide),
  '^': numeric(power),
  '<': numeric((a, b) => a.lt(b)),
  '≤': numeric((a, b) => a.lte(b)),
  '>': numeric((a, b) => a.gt(b)),
  '≥': numeric((a, b) => a.gte(b)),
  '=': (a, b) => keyOf(a) === keyOf(b),
  '≠': (a, b) => keyOf(a) !== keyOf(b),
  not: (a) => (a === null ? a : !a),
  min: numeric((a, b) => (a.lt(b) ? a : b)),
  max: numeric((a, b) => (a.gt(b) ? a : b)),
  clamp: numeric((a, low, high) => (a.lt(low) ? low : a.gt(high) ? high : a)),
  floor: numeric((a) => a.floor()),
  ceil: numeric((a) => a.ceil()),
  round: numeric(round),
  abs: numeric((a) => a.abs()),
  mod: numeric((a, b) => a.sub(divide(a, b).floor().mul(b))),
  number: (a, otherwise = null) => (isNumber(a) ? a : otherwise),
  text: (...values) => {
    const text = values.map((value) => formatValue(value)).join('');
    if (text.length > 1000) throw new Unanswerable('This text is too long.');
    return text;
  },
} satisfies Record<string, Operation>;

export type OperationName = keyof typeof operations;

export function operate(name: OperationName, values: Value[]): Value {
  return (operations[name] as Operation)(...values);
}
