import { t } from '../language/browser.ts';
import type { Dice } from './dice-group.ts';
import { checkSize, type WorkLimit } from './work-limit.ts';
import { formatValue } from './format.ts';
import type { Cell, Formula, OperationName, OddsQuery, Repeat } from './formula.ts';
import { fraction, type Fraction } from './fraction.ts';
import { certain, chain, meanOf, type Odds } from './odds.ts';
import { operate } from './operations.ts';
import { EvaluationError, isNumber, valueOrError, toWhole, type Value } from './value.ts';

/** What a formula needs from its calculator: the odds of names and dice, and a record of the table rows read. */
export interface Environment {
  limit: WorkLimit;
  oddsOfDice(dice: Dice): Odds;
  oddsOfName(name: string, assumed: Assumptions): Odds;
  /** Records that a table was read. `row` is left out if which row is read depends on the dice or on a counter. */
  useCell(cell: Cell, row?: number): void;
  /** The odds of a part that it works out in a way of its own. */
  oddsOfPart?(formula: Formula, assumed: Assumptions): Odds | undefined;
  /** For a pool, merges what `follow` gives for each way that its dice can fall. */
  eachThrow?(name: string, follow: (thrown: Value) => Odds): Odds | undefined;
}

/** The values that counters and rolled names are fixed at while one combination of them is worked out. */
export interface Assumptions {
  counters?: Map<string, Value>;
  rolled?: Map<string, Value>;
  /** Set inside a branch that only some throws take. */
  branch?: boolean;
}

const mostRepeats = 1000;
const numbers = new WeakMap<Formula, Odds>();

/**
 * The odds of a formula that may use one throw in several places. Each such throw is fixed at each of its outcomes
 * in turn. The remaining dice are independent, so `oddsOf` can combine them without listing every combination.
 */
export function oddsOfQuery(
  { formula, shared }: OddsQuery,
  environment: Environment,
  assumed: Assumptions = {},
  finish = (within: Assumptions): Odds => oddsOf(formula, environment, within),
): Odds {
  const [name, ...rest] = shared.filter((each) => !assumed.rolled?.has(each));
  if (name === undefined) return finish(assumed);
  const next = (within: Assumptions): Odds =>
    oddsOfQuery({ formula, shared: rest }, environment, within, finish);
  let branch = true;
  const follow = (value: Value): Odds =>
    next({ ...assumed, branch, rolled: new Map(assumed.rolled).set(name, value) });
  const pooled = environment.eachThrow?.(name, follow);
  if (pooled) return pooled;
  const odds = valueOrError(() => environment.oddsOfName(name, assumed));
  // It may only be needed in a branch that isn't taken. If it is needed, it fails again there.
  if (odds instanceof EvaluationError) return next(assumed);
  branch = assumed.branch || odds.outcomes.length > 1;
  return chain(odds, follow, environment.limit);
}

/** The odds of a formula in which every die that isn't fixed by `assumed` is independent of the others. */
export function oddsOf(formula: Formula, environment: Environment, assumed: Assumptions): Odds {
  const { limit } = environment;
  limit.spend(1);
  const own = environment.oddsOfPart?.(formula, assumed);
  if (own) return own;
  /** Calls `next` for each value that a part can have, and merges the odds. A part that is none gives none. */
  const given = (part: Formula, next: (value: Value, assumed: Assumptions) => Odds): Odds => {
    const odds = oddsOf(part, environment, assumed);
    const within = odds.outcomes.length > 1 ? { ...assumed, branch: true } : assumed;
    return chain(odds, (value) => (value === null ? certain(null) : next(value, within)), limit);
  };

  switch (formula.kind) {
    case 'number':
      if (!numbers.has(formula)) numbers.set(formula, certain(fraction(formula.value)));
      return numbers.get(formula) as Odds;
    case 'constant':
      return certain(formula.value);
    case 'name': {
      const known = (assumed.counters?.has(formula.name) ? assumed.counters : assumed.rolled)?.get(
        formula.name,
      );
      return known === undefined ? environment.oddsOfName(formula.name, assumed) : certain(known);
    }
    case 'operation': {
      const { name, parts } = formula;
      if (name === 'and' || name === 'or') {
        const [left, right] = parts as [Formula, Formula];
        return given(left, (value, within) =>
          value === (name === 'or') ? certain(value) : oddsOf(right, environment, within),
        );
      }
      const odds = parts.map((part) => oddsOf(part, environment, assumed));
      return name === 'min' || name === 'max'
        ? odds.reduce((a, b) => combine(name, [a, b], limit))
        : combine(name as OperationName, odds, limit);
    }
    case 'if':
      return given(formula.test, (yes, within) =>
        oddsOf(yes ? formula.yes : formula.no, environment, within),
      );
    case 'pick':
      return given(formula.place, (place, within) =>
        oddsOf(formula.items[toWhole(place, t('A row'))] as Formula, environment, within),
      );
    case 'cell':
      return given(formula.row, (place, within) => {
        const row = toWhole(place, t('A number of rows'));
        environment.useCell(formula, within.branch || within.counters ? undefined : row);
        return oddsOf(formula.cells[row] as Formula, environment, within);
      });
    case 'band':
      return given(formula.of, (value) => {
        limit.spend(formula.bands.length);
        const row = formula.bands.findIndex((band) =>
          band.every(([test, end]) => operate(test, [value, fraction(end)])),
        );
        if (row < 0)
          throw new EvaluationError(t('The table has no row for {value}.', { value: formatValue(value) }));
        return certain(fraction(row));
      });
    case 'dice':
      return given(formula.count, (many) =>
        given(formula.sides, (faces) => {
          const [count, sides] = [many, faces].map((value) =>
            toWhole(value, t('A number of dice or sides')),
          ) as [number, number];
          return environment.oddsOfDice({ count, sides, keep: count });
        }),
      );
    case 'sum':
    case 'product':
      return given(formula.from, (from) =>
        given(formula.to, (to) => repeat(formula, from, to, environment, assumed)),
      );
    case 'chance':
    case 'mean':
      return certain(averageOf(formula, environment, assumed));
  }
}

/** A chance or mean ranges over all throws, so it ignores any that the enclosing formula has fixed. */
export function averageOf(query: OddsQuery, environment: Environment, assumed: Assumptions): Fraction | null {
  return meanOf(oddsOfQuery(query, environment, { ...assumed, rolled: undefined }), environment.limit);
}

/** An operation on parts whose dice are independent. */
function combine(name: OperationName, parts: Odds[], limit: WorkLimit, values: Value[] = []): Odds {
  const part = parts[values.length];
  if (part) return chain(part, (value) => combine(name, parts, limit, [...values, value]), limit);
  const [a, b = a] = values;
  if (isNumber(a) && isNumber(b)) limit.spendOn(a, b);
  const result = operate(name, values);
  if (isNumber(result)) checkSize(result);
  return certain(result);
}

function repeat(
  { kind, counter, each }: Repeat,
  from: Value,
  to: Value,
  environment: Environment,
  assumed: Assumptions,
): Odds {
  toWhole(from, t('Each end of a range'));
  const steps = toWhole(operate('−', [to, from]), t('Each end of a range'));
  if (steps >= mostRepeats)
    throw new EvaluationError(t('A range can have at most {most} steps.', { most: mostRepeats }));
  let odds = certain(fraction(kind === 'sum' ? 0 : 1));
  for (let step = 0; step <= steps; step++) {
    environment.limit.spend(3);
    const counters = new Map(assumed.counters).set(counter, (from as Fraction).add(fraction(step)));
    odds = combine(
      kind === 'sum' ? '+' : '×',
      [odds, oddsOf(each, environment, { ...assumed, counters })],
      environment.limit,
    );
  }
  return odds;
}
