import type { DiceSum } from '../../formula/dice-notation.ts';
import type { Formula, OperationName } from '../../formula/formula.ts';

export function numberFormula(value: string | number): Formula {
  return { kind: 'number', value: String(value) };
}

export function operation(name: OperationName | 'and' | 'or', ...parts: Formula[]): Formula {
  return { kind: 'operation', name, parts };
}

export function diceFormula({ terms, modifier }: DiceSum): Formula {
  const signed = terms.map(({ count, sides, keep, sign }): [Formula, number] => [
    {
      kind: 'dice',
      count: numberFormula(count),
      sides: numberFormula(sides),
      ...(Math.abs(keep) < count && { keep: numberFormula(Math.abs(keep)), lowest: keep < 0 }),
    },
    sign,
  ]);
  if (modifier) signed.push([numberFormula(Math.abs(modifier)), modifier]);
  return signed.reduce(([total], [part, sign]) => [operation(sign < 0 ? '−' : '+', total, part), 1])[0];
}
