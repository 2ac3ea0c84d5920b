import type { Calculator } from '../../formula/calculator.ts';
import type { Formula } from '../../formula/formula.ts';
import { isReading } from '../../formula/pool/readings.ts';
import { partsOf, type FormulaAnalyzer } from './analyzer.ts';

/** Whether the inputs and earlier rolls say which dice a roll throws, and each is thrown once. */
export function isPool(formula: Formula, analyzer: FormulaAnalyzer): boolean {
  if (!analyzer.of(formula).random) return true;
  const parts = partsOf(formula);
  const isDecided = (part: Formula): boolean => !analyzer.of(part).hasLooseDice;
  const arePools = (some: Formula[]): boolean => some.every((part) => isPool(part, analyzer));
  if (formula.kind === 'dice') return parts.every(isDecided);
  if (formula.kind === 'if' || formula.kind === 'pick' || formula.kind === 'cell')
    return isDecided(parts[0]!) && arePools(parts.slice(1));
  return formula.kind === 'operation' && !isReading(formula) && arePools(parts);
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
    else if (partsIn([roll.formula]).some(hasRules) && isPool(roll.formula, analyzer))
      roll.eachDie = 'allowed';
  }
  if (
    rolls.some(({ eachDie, after }) => eachDie ?? after) ||
    all.some((part) => isReading(part) || hasRules(part))
  )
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
