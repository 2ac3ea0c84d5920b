import type { Calculator, Input, NamedValue, Roll } from '../../../formula/calculator.ts';
import { formatValue } from '../../../formula/format.ts';
import type { Formula } from '../../../formula/formula.ts';
import { fraction } from '../../../formula/fraction.ts';
import { printFormula } from '../../../formula/working.ts';
import type { Line } from './model.ts';

type Definitions = Map<string, Input | Roll | NamedValue>;

/** A compiled calculator in words, a line for each input, roll and value. Its source is never published. */
export function calculatorLines({ title, inputs, rolls, values }: Calculator): Line[] {
  const definitions: Definitions = new Map([...inputs, ...rolls, ...values].map((each) => [each.name, each]));
  const line = (name: string, text: string, when?: Formula): Line => ({
    kind: 'code',
    name,
    text: when ? `${text}, when ${formulaInWords(when, definitions)}` : text,
  });
  return [
    { kind: 'heading', text: `Calculator: ${title}` },
    ...inputs.map((input) => line(input.name, `${input.label}: ${choicesOf(input)}`, input.when)),
    ...rolls.map(({ name, label, formula, when }) =>
      line(name, `${label} = ${formulaInWords(formula, definitions)}`, when),
    ),
    ...values.map(({ name, label, formula, unit, shown }) =>
      line(
        name,
        `${label}${unit ? ` (${unit})` : ''} = ${formulaInWords(formula, definitions)}` +
          (shown ? `, shown when ${formulaInWords(shown, definitions)}` : ''),
      ),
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
      if (part.value === null) return 'none';
      return typeof part.value === 'string' ? `“${part.value}”` : formatValue(part.value);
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
  return option ? { ...part, parts: [left, { ...right, label: `“${option.label}”` }] } : part;
}
