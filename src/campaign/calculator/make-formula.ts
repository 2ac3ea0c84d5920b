import type { Dice } from '../../formula/dice-group.ts';
import type { DiceSum } from '../../formula/dice-notation.ts';
import type { DiceFormula, Formula, OperationName, ReadingName } from '../../formula/formula.ts';

export function numberFormula(value: string | number): Formula {
  return { kind: 'number', value: String(value) };
}

export function operation(name: OperationName | ReadingName | 'and' | 'or', ...parts: Formula[]): Formula {
  return { kind: 'operation', name, parts };
}

/** A handful, of which `text` is the notation. */
export function handfulFormula({ sides, rules }: Dice, text: string, count: Formula): DiceFormula {
  const formula: DiceFormula = { kind: 'dice', count, sides: numberFormula(sides) };
  if (!rules) return formula;
  return { ...formula, rules, notation: text.toLowerCase().replace(/^\d*d/, '').replace(/^f/, 'F') };
}

export function diceFormula({ terms, modifier }: DiceSum): Formula {
  const signed = terms.map((term): [Formula, number] => {
    const { count, keep, sign, times, text = '' } = term;
    const handful = {
      ...handfulFormula(term, text, numberFormula(count)),
      ...(Math.abs(keep) < count && { keep: numberFormula(Math.abs(keep)), lowest: keep < 0 }),
    };
    return [times ? operation('×', handful, numberFormula(times)) : handful, sign];
  });
  if (modifier) signed.push([numberFormula(Math.abs(modifier)), modifier]);
  return signed.reduce(([total], [part, sign]) => [operation(sign < 0 ? '−' : '+', total, part), 1])[0];
}
