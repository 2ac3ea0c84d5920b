import { t } from '../../language/browser.ts';
import type { Dice } from '../dice-group.ts';
import { checkHandful } from '../dice-odds.ts';
import type { DiceFormula, Formula } from '../formula.ts';
import { oddsOf, type Assumptions, type Environment } from '../formula-odds.ts';
import type { Evaluator } from '../evaluator.ts';
import type { Fraction } from '../fraction.ts';
import { certain, chain, onlyValue, type Odds } from '../odds.ts';
import { EvaluationError, toWhole, type Value } from '../value.ts';

/** Merges what `next` gives for each set of values that independent parts can have. A part that is none gives none. */
export function givenAll(
  parts: Formula[],
  environment: Environment,
  assumed: Assumptions,
  next: (values: Fraction[]) => Odds,
  values: Fraction[] = [],
): Odds {
  const part = parts[values.length];
  if (!part) return next(values);
  const follow = (value: Value): Odds =>
    value === null
      ? certain(null)
      : givenAll(parts, environment, assumed, next, [...values, value as Fraction]);
  return chain(oddsOf(part, environment, assumed), follow, environment.limit);
}

/** Merges what `next` gives for each handful that a formula can stand for. */
export function givenHandful(
  formula: DiceFormula,
  environment: Environment,
  assumed: Assumptions,
  next: (handful: Dice) => Odds,
): Odds {
  const { rules, lowest } = formula;
  const parts = [formula.count, formula.sides, ...(formula.keep ? [formula.keep] : [])];
  return givenAll(parts, environment, assumed, (values) => {
    const [count = 0, sides = 0, kept] = values.map((value) =>
      toWhole(value, t('A number of dice or sides')),
    );
    if (kept === undefined) return next({ count, sides, keep: count, rules });
    const selections = [
      ...(rules?.selections ?? []),
      { keeps: true, highest: !lowest, count: Math.max(0, kept) },
    ];
    return next({
      count,
      sides,
      keep: Math.max(0, kept) * (lowest ? -1 : 1),
      rules: rules && { ...rules, selections },
    });
  });
}

/** The handfuls that a roll throws, in the order written. It throws if they depend on dice that aren't fixed. */
export function handfulsIn(
  formula: Formula,
  environment: Environment,
  assumed: Assumptions,
  found = new Map<Formula, Dice>(),
): Map<Formula, Dice> {
  const unsettled = (): EvaluationError => new EvaluationError(t('Depends on the dice'));
  const known = (part: Formula): Value => {
    const value = onlyValue(oddsOf(part, environment, assumed));
    if (value === undefined) throw unsettled();
    return value;
  };
  let parts: (Formula | undefined)[] = [];
  if (formula.kind === 'dice')
    givenHandful(formula, environment, assumed, (handful) => {
      if (found.has(formula)) throw unsettled();
      checkHandful(handful);
      found.set(formula, handful);
      return certain(null);
    });
  else if (formula.kind === 'operation') parts = formula.parts;
  else if (formula.kind === 'if')
    parts = [{ true: formula.yes, false: formula.no }[String(known(formula.test))]];
  else if (formula.kind === 'pick') parts = [formula.items[Number(String(known(formula.place)))]];
  else if (formula.kind === 'cell') parts = [formula.cells[String(known(formula.row))]];
  for (const part of parts) if (part) handfulsIn(part, environment, assumed, found);
  return found;
}

/** A handful as a player throws it with these inputs, such as `3d10kh1`, if they settle it. */
export function printHandful(
  { count, sides, keep, lowest, notation }: DiceFormula,
  evaluator: Evaluator,
): string | undefined {
  const [many, faces, kept] = [count, sides, keep ?? count].map((part) =>
    evaluator.knownValue(part)?.toString(),
  );
  if (!many || !faces || !kept) return undefined;
  const head = many === '1' ? t('D [a die, as in D10]') : many + t('d [dice, as in 2d6]');
  return head + (notation ?? faces) + (keep ? (lowest ? 'kl' : 'kh') + kept : '');
}
