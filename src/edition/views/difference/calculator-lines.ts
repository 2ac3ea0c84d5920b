import type { Calculator, Input, NamedValue, Roll } from '../../../formula/calculator.ts';
import { formatValue } from '../../../formula/format.ts';
import type { Formula } from '../../../formula/formula.ts';
import { fraction } from '../../../formula/fraction.ts';
import { asTyped } from '../../../formula/typed-number.ts';
import { printFormula } from '../../../formula/working.ts';
import { t } from '../../../language/browser.ts';
import type { Line } from './model.ts';

type Definitions = Map<string, Input | Roll | NamedValue>;

/** A compiled calculator in words, a line for each input, roll and value. Its source is never published. */
export function calculatorLines({ title, inputs, rolls, values }: Calculator): Line[] {
  const definitions: Definitions = new Map([...inputs, ...rolls, ...values].map((each) => [each.name, each]));
  const line = (name: string, text: string, when?: Formula): Line => ({
    kind: 'code',
    name,
    text: when ? `${text}, ${t('when {test}', { test: formulaInWords(when, definitions) })}` : text,
  });
  return [
    { kind: 'heading', text: t('Calculator: {title}', { title }) },
    ...inputs.map((input) => line(input.name, `${input.label}: ${choicesOf(input)}`, input.when)),
    ...rolls.map(({ name, label, formula, when }) =>
      line(name, `${label} = ${formulaInWords(formula, definitions)}`, when),
    ),
    ...values.map(({ name, label, formula, unit, shown }) =>
      line(
        name,
        `${label}${unit ? ` (${unit})` : ''} = ${formulaInWords(formula, definitions)}` +
          (shown ? `, ${t('shown when {test}', { test: formulaInWords(shown, definitions) })}` : ''),
      ),
    ),
  ];
}

function choicesOf(input: Input): string {
  const atFirst = (choices: string, value = ''): string =>
    t('{choices}, at first {value}', { choices, value });
  if (input.kind === 'yes-no')
    return atFirst(t('yes or no'), formatValue(input.default === 'true').toLowerCase());
  if (input.kind === 'choice') {
    const choices = input.table
      ? t('a row of {table}', { table: input.table })
      : input.options.map(({ label }) => label).join(' / ');
    return atFirst(choices, input.options.find(({ id }) => id === input.default)?.label);
  }
  const { unit = t('a number'), min, max } = input;
  const ends = [
    min !== undefined && t('from {low}', { low: asTyped(String(min)) }),
    max !== undefined && t('up to {high}', { high: asTyped(String(max)) }),
  ];
  return atFirst([unit, ...ends].filter(Boolean).join(' '), asTyped(input.default));
}

/** Given no inputs, `printFormula` shows every branch of a formula, and each term by its label. */
const unsettled = { knownValue: () => undefined, definitions: new Map() };
const printed = (formula: Formula): string => printFormula(formula, unsettled, false);

function formulaInWords(formula: Formula, definitions: Definitions): string {
  const labelled = JSON.parse(JSON.stringify(formula), (_, part: Formula | null) =>
    part?.kind ? { ...withOptionNamed(part, definitions), label: termFor(part, definitions) } : part,
  );
  return printed(labelled);
}

/** A table's figures go by their column's name, since the table is compared as a table. */
function termFor(part: Formula, definitions: Definitions): string | undefined {
  switch (part.kind) {
    case 'number':
      return formatValue(fraction(part.value));
    case 'constant':
      if (part.value === null) return t('none');
      return typeof part.value === 'string' ? t('“{text}”', { text: part.value }) : formatValue(part.value);
    case 'name':
      return definitions.get(part.name)?.label ?? part.name;
    case 'pick':
      return `${part.label ?? printed(part.place)} [${part.items.map(printed).join(' / ')}]`;
    case 'cell':
      return part.row.kind === 'number' || part.label?.endsWith(`(${printed(part.row)})`)
        ? part.label
        : `${part.label} [${printed(part.row)}]`;
    case 'band':
      return printed(part.of);
    default:
      return undefined;
  }
}

/** A choice is compiled to its place in the list, which would mean nothing to a reader. */
function withOptionNamed(part: Formula, definitions: Definitions): Formula {
  if (part.kind !== 'operation' || (part.name !== '=' && part.name !== '≠')) return part;
  const [left, right] = part.parts;
  if (left?.kind !== 'name' || right?.kind !== 'number') return part;
  const input = definitions.get(left.name);
  const option = input && 'options' in input ? input.options[Number(right.value)] : undefined;
  return option
    ? { ...part, parts: [left, { ...right, label: t('“{text}”', { text: option.label }) }] }
    : part;
}
