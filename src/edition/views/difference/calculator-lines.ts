import type { Calculator, Input } from '../../../formula/calculator.ts';
import { formatValue } from '../../../formula/format.ts';
import type { Formula } from '../../../formula/formula.ts';
import { fraction } from '../../../formula/fraction.ts';
import type { Line } from './blocks.ts';

type Labels = Map<string, string>;

/** A compiled calculator in words, a line for each input, roll and value. Its source is never published. */
export function calculatorLines({ title, inputs, rolls, values }: Calculator): Line[] {
  const labels: Labels = new Map([...inputs, ...rolls, ...values].map(({ name, label }) => [name, label]));
  const line = (name: string, text: string, when?: { formula: Formula }): Line => ({
    kind: 'code',
    name,
    text: when ? `${text}, when ${spell(when.formula, labels)}` : text,
  });
  return [
    { kind: 'heading', text: `Calculator: ${title}` },
    ...inputs.map((input) => line(input.name, `${input.label}: ${choicesOf(input)}`, input.when)),
    ...rolls.map(({ name, label, formula, when }) =>
      line(name, `${label} = ${spell(formula, labels)}`, when),
    ),
    ...values.map(({ name, label, formula, unit }) =>
      line(name, `${label}${unit ? ` (${unit})` : ''} = ${spell(formula, labels)}`),
    ),
  ];
}

function choicesOf(input: Input): string {
  if (input.kind === 'yes-no') return `yes or no, at first ${input.default === 'true' ? 'yes' : 'no'}`;
  if (input.kind === 'choice') {
    const choices = input.table
      ? `a row of ${input.table}`
      : input.options.map(({ label }) => label).join(' / ');
    return `${choices}, at first ${input.options.find(({ id }) => id === input.default)?.label}`;
  }
  const { unit = 'a number', min, max } = input;
  const range = (min === undefined ? '' : ` from ${min}`) + (max === undefined ? '' : ` up to ${max}`);
  return `${unit}${range}, at first ${input.default}`;
}

/**
 * The whole formula, where a calculator's working shows only the branches taken. A table's figures go by their
 * column's name, since the table is compared as a table.
 */
function spell(formula: Formula, labels: Labels): string {
  const whole = (part: Formula): string => spell(part, labels);
  const term = (part: Formula): string => (strengthOf(part) < Infinity ? `(${whole(part)})` : whole(part));
  const call = (name: string, ...parts: Formula[]): string => `${name}(${parts.map(whole).join(', ')})`;
  switch (formula.kind) {
    case 'number':
      return formatValue(fraction(formula.value));
    case 'constant':
      return typeof formula.value === 'string' ? `“${formula.value}”` : formatValue(formula.value);
    case 'name':
      return labels.get(formula.name) ?? formula.name;
    case 'operation': {
      const [left, right] = formula.parts as [Formula, Formula?];
      const strength = strengthOf(formula);
      if (strength === Infinity) return call(formula.name, ...formula.parts);
      if (!right) return formula.name + term(left);
      const first = strengthOf(left) >= strength && formula.name !== '^' ? whole(left) : term(left);
      return `${first} ${formula.name} ${strengthOf(right) > strength ? whole(right) : term(right)}`;
    }
    case 'if':
      return call('if', formula.test, formula.yes, formula.no);
    case 'pick':
      return `${formula.label ?? whole(formula.place)} [${formula.items.map(whole).join(' / ')}]`;
    case 'cell':
      return formula.row.kind === 'band'
        ? `${formula.label ?? formula.table} for ${term(formula.row.of)}`
        : (formula.label ?? `${formula.table} for ${term(formula.row)}`);
    case 'band':
      return call(formula.table, formula.of);
    case 'dice': {
      const [count, sides] = [formula.count, formula.sides].map((part) =>
        part.kind === 'number' ? whole(part) : `(${whole(part)})`,
      );
      const dice = `${count}d${sides}`;
      return formula.keep
        ? `${formula.lowest ? 'lowest' : 'highest'}(${dice}, ${whole(formula.keep)})`
        : dice;
    }
    case 'sum':
    case 'product':
      return `${formula.kind}(${whole(formula.each)}, for ${formula.counter} = ${whole(formula.from)} to ${whole(formula.to)})`;
    case 'chance':
    case 'mean':
      return call(formula.kind, formula.formula);
  }
}

const operators = [['or'], ['and'], ['=', '≠', '<', '≤', '>', '≥'], ['+', '−'], ['×', '÷'], ['^']];

/** How tightly a formula holds together. What is not written with an operator never needs brackets. */
function strengthOf(formula: Formula): number {
  const level =
    formula.kind === 'operation' ? operators.findIndex((names) => names.includes(formula.name)) : -1;
  return level < 0 ? Infinity : level;
}
