import type { Calculator } from '../../formula/calculator.ts';
import type { Formula } from '../../formula/formula.ts';
import { isReading } from '../../formula/pool/readings.ts';
import { partsOf, type FormulaAnalyzer } from './analyzer.ts';

/** Whether the inputs alone say which dice a roll throws, and each is thrown once. */
export function isPool(formula: Formula, isRandom: (formula: Formula) => boolean): boolean {
  if (!isRandom(formula)) return true;
  const parts = partsOf(formula);
  if (formula.kind === 'dice') return !parts.some(isRandom);
  const chooses = formula.kind === 'if' || formula.kind === 'pick' || formula.kind === 'cell';
  if (chooses ? isRandom(parts[0]!) : formula.kind !== 'operation' || isReading(formula)) return false;
  return parts.every((part) => isPool(part, isRandom));
}

/** Notes which rolls take each die, and whether the calculator needs the evaluator that knows single dice. */
export function markPools(calculator: Calculator, analyzer: FormulaAnalyzer): void {
  const { inputs, rolls, values, chart } = calculator;
  const all = partsIn([
    ...[...inputs, ...rolls].map(({ when }) => when),
    ...[...rolls, ...values].map(({ formula }) => formula),
    ...values.map(({ shown }) => shown),
    ...(chart?.kind === 'histogram' ? [chart.of, chart.by] : []),
  ]);
  const read = new Set(all.flatMap((part) => (part.kind === 'name' && part.isPool ? part.name : [])));
  for (const roll of rolls) {
    if (read.has(roll.name)) roll.eachDie = 'needed';
    else if (
      partsIn([roll.formula]).some(hasRules) &&
      isPool(roll.formula, (part) => analyzer.of(part).random)
    )
      roll.eachDie = 'allowed';
  }
  if (rolls.some(({ eachDie }) => eachDie) || all.some((part) => isReading(part) || hasRules(part)))
    calculator.pools = true;
  if (all.some((part) => part.kind === 'dice' && part.rules?.explode)) calculator.explodes = true;
}

function hasRules(formula: Formula): boolean {
  return formula.kind === 'dice' && Boolean(formula.rules ?? formula.keep);
}

function partsIn(formulas: (Formula | undefined)[]): Formula[] {
  const found = new Set(formulas.filter((formula) => formula !== undefined));
  for (const formula of found) for (const part of partsOf(formula)) found.add(part);
  return [...found];
}
