import type { Dice } from './dice-notation.ts';
import { checkSize, type Effort } from './effort.ts';
import { formatValue } from './format.ts';
import type { Cell, Formula, Question, Repeat } from './formula.ts';
import { fraction, type Fraction } from './fraction.ts';
import { certain, chain, meanOf, type Odds } from './odds.ts';
import { operate, type OperationName } from './operations.ts';
import { Unanswerable, isNumber, orReason, toWhole, type Value } from './value.ts';

/** What a formula needs of the calculator around it. */
export interface Names {
  effort: Effort;
  oddsOfDice(dice: Dice): Odds;
  oddsOfName(name: string, supposed: Supposed): Odds;
  /** The row is missing when only some throws, or some steps of a sum, read it. */
  useCell(cell: Cell, row?: number): void;
}

/** What is taken as known while one possibility among many is followed. */
export interface Supposed {
  counters?: Map<string, Value>;
  rolled?: Map<string, Value>;
  /** Set inside a branch that only some throws take. */
  branch?: boolean;
}

const mostRepeats = 1000;
const numbers = new WeakMap<Formula, Odds>();

/**
 * Follows each outcome of each shared name in turn. All other dice are then independent, so their odds combine
 * one operation at a time and `d20 + d12 + d10 + d8` never lists every throw.
 */
export function answer({ formula, shared }: Question, names: Names, supposed: Supposed = {}): Odds {
  const [name, ...rest] = shared.filter((each) => !supposed.rolled?.has(each));
  if (name === undefined) return oddsOf(formula, names, supposed);
  const remaining = { formula, shared: rest };
  const odds = orReason(() => names.oddsOfName(name, supposed));
  // It may only be needed in a branch that isn't taken. If it is needed, it fails again there.
  if (odds instanceof Unanswerable) return answer(remaining, names, supposed);
  const branch = supposed.branch || odds.outcomes.length > 1;
  const follow = (value: Value): Odds =>
    answer(remaining, names, { ...supposed, branch, rolled: new Map(supposed.rolled).set(name, value) });
  return chain(odds, follow, names.effort);
}

export function oddsOf(formula: Formula, names: Names, supposed: Supposed): Odds {
  const { effort } = names;
  effort.spend(1);
  /** Goes on from each value of a part. None leads only to none. */
  const given = (part: Formula, next: (value: Value, supposed: Supposed) => Odds): Odds => {
    const odds = oddsOf(part, names, supposed);
    const within = odds.outcomes.length > 1 ? { ...supposed, branch: true } : supposed;
    return chain(odds, (value) => (value === null ? certain(null) : next(value, within)), effort);
  };

  switch (formula.kind) {
    case 'number':
      if (!numbers.has(formula)) numbers.set(formula, certain(fraction(formula.value)));
      return numbers.get(formula) as Odds;
    case 'constant':
      return certain(formula.value);
    case 'name': {
      const known = (supposed.counters?.has(formula.name) ? supposed.counters : supposed.rolled)?.get(
        formula.name,
      );
      return known === undefined ? names.oddsOfName(formula.name, supposed) : certain(known);
    }
    case 'operation': {
      const { name, parts } = formula;
      if (name === 'and' || name === 'or') {
        const [left, right] = parts as [Formula, Formula];
        return given(left, (value, within) =>
          value === (name === 'or') ? certain(value) : oddsOf(right, names, within),
        );
      }
      const odds = parts.map((part) => oddsOf(part, names, supposed));
      return name === 'min' || name === 'max'
        ? odds.reduce((a, b) => combine(name, [a, b], effort))
        : combine(name, odds, effort);
    }
    case 'if':
      return given(formula.test, (yes, within) => oddsOf(yes ? formula.yes : formula.no, names, within));
    case 'pick':
      return given(formula.place, (place, within) =>
        oddsOf(formula.items[toWhole(place, 'A row')] as Formula, names, within),
      );
    case 'cell':
      return given(formula.row, (place, within) => {
        const row = toWhole(place, 'A number of rows');
        names.useCell(formula, within.branch || within.counters ? undefined : row);
        return oddsOf(formula.cells[row] as Formula, names, within);
      });
    case 'band':
      return given(formula.of, (value) => {
        effort.spend(formula.bands.length);
        const row = formula.bands.findIndex((band) =>
          band.every(([test, end]) => operate(test, [value, fraction(end)])),
        );
        if (row < 0) throw new Unanswerable(`The table has no row for ${formatValue(value)}.`);
        return certain(fraction(row));
      });
    case 'dice':
      return given(formula.count, (many) =>
        given(formula.sides, (faces) => {
          const [count, sides] = [many, faces].map((value) =>
            toWhole(value, 'A number of dice or sides'),
          ) as [number, number];
          const keeping = (kept: Value): Odds => {
            const keep = Math.max(0, toWhole(kept, 'A number of dice'));
            return names.oddsOfDice({ count, sides, keep: formula.lowest ? -keep : keep });
          };
          return formula.keep ? given(formula.keep, keeping) : keeping(many);
        }),
      );
    case 'sum':
    case 'product':
      return given(formula.from, (from) =>
        given(formula.to, (to) => repeat(formula, from, to, names, supposed)),
      );
    case 'chance':
    case 'mean':
      // The odds are those of a fresh throw, whichever possibility is being followed outside.
      return certain(meanOf(answer(formula, names, { ...supposed, rolled: undefined }), effort));
  }
}

/** An operation on parts whose dice are independent. */
function combine(name: OperationName, parts: Odds[], effort: Effort, values: Value[] = []): Odds {
  const part = parts[values.length];
  if (part) return chain(part, (value) => combine(name, parts, effort, [...values, value]), effort);
  const [a, b = a] = values;
  if (isNumber(a) && isNumber(b)) effort.spendOn(a, b);
  const result = operate(name, values);
  if (isNumber(result)) checkSize(result);
  return certain(result);
}

function repeat(
  { kind, counter, each }: Repeat,
  from: Value,
  to: Value,
  names: Names,
  supposed: Supposed,
): Odds {
  toWhole(from, 'Each end of a range');
  const steps = toWhole(operate('−', [to, from]), 'Each end of a range');
  if (steps >= mostRepeats) throw new Unanswerable(`A range can have at most ${mostRepeats} steps.`);
  let odds = certain(fraction(kind === 'sum' ? 0 : 1));
  for (let step = 0; step <= steps; step++) {
    names.effort.spend(3);
    const counters = new Map(supposed.counters).set(counter, (from as Fraction).add(fraction(step)));
    odds = combine(
      kind === 'sum' ? '+' : '×',
      [odds, oddsOf(each, names, { ...supposed, counters })],
      names.effort,
    );
  }
  return odds;
}
