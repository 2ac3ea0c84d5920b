import type { Input, NumberInput, Option } from '../../formula/calculator.ts';
import { toNumber } from '../../formula/fraction.ts';
import { readInput } from '../../formula/read-input.ts';
import { readNumber } from '../../formula/read-number.ts';
import { CompileError } from './errors.ts';
import { optionsOf, placeAmong } from './options.ts';
import type { InputSource } from './source.ts';
import type { Table } from './table.ts';
import { rowKind, type Kind } from './term.ts';

type Common = Pick<Input, 'name' | 'label' | 'hint' | 'from'>;

/** An input, without its condition. Its fields say what kind it is. `table` is the one that `row` names. */
export function compileInput(
  common: Common,
  source: InputSource,
  table?: Table,
): { input: Input; kind: Kind } {
  const isYesNo = /^(yes|no|true|false)$/i.test(source.default ?? '');
  if (!table && !source.options && !isYesNo)
    return { input: numberInput(common, source), kind: { is: 'number' } };

  const [stray] = (['min', 'max', 'decimals', 'unit'] as const).filter(
    (field) => source[field] !== undefined,
  );
  if (stray)
    throw new CompileError(`"${stray}" is only for numbers, and this input isn't one.`, `Remove "${stray}".`);
  if (table && source.options)
    throw new CompileError('An input has "row" or "options", not both.', 'Remove one of them.');
  if (!table && !source.options) {
    const input: Input = { ...common, kind: 'yes-no', default: String(/^[yt]/i.test(source.default ?? '')) };
    return { input, kind: { is: 'yes-no' } };
  }

  const listed = source.options ?? [];
  const options =
    table?.rows ??
    optionsOf(listed.map(({ id }) => id)).map(({ id }, place) => ({ id, label: listed[place]?.label ?? id }));
  checkDistinct(options, table);
  const find = (words: string): number =>
    table?.findRow(words) ?? placeAmong(options, words, 'one of the options');
  const { id } = options[source.default === undefined ? 0 : find(source.default)] as Option;
  return {
    input: { ...common, kind: 'choice', options, table: table?.name, default: id },
    kind: table ? rowKind(table) : { is: 'option', options },
  };
}

function checkDistinct(options: Option[], table?: Table): void {
  const seen = new Set<string>();
  for (const [place, { id, label }] of options.entries()) {
    if (seen.has(id)) {
      const message = `Two ${table ? 'rows' : 'options'} are called "${label}", so a player can't choose between them.`;
      throw new CompileError(message, 'Give each its own name.', table?.placeOf(place));
    }
    seen.add(id);
  }
}

/** A field's number, which must be written plainly. */
export function numberField(field: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const number = readNumber(text);
  if (number && Math.abs(toNumber(number)) < 1e15) return toNumber(number);
  const fix =
    field === 'default'
      ? 'Give a number, or yes or no. For a choice, add "options" or "row".'
      : 'Give a number of at most 15 digits.';
  throw new CompileError(`"${field}" can't be "${text}".`, fix);
}

function numberInput(common: Common, source: InputSource): NumberInput {
  const [min, max, usual] = (['min', 'max', 'default'] as const).map((field) =>
    numberField(field, source[field]),
  );
  if (min !== undefined && max !== undefined && min > max)
    throw new CompileError('"min" is more than "max".', 'Swap them.');
  const whole =
    source.decimals === undefined
      ? [min, max, usual].every((number) => Number.isInteger(number ?? 0))
      : !source.decimals;
  const input: NumberInput = { ...common, kind: 'number', min, max, whole, unit: source.unit, default: '' };
  const read = readInput(input, source.default ?? String(Math.min(Math.max(0, min ?? 0), max ?? Infinity)));
  if ('value' in read) return { ...input, default: read.value };
  throw new CompileError("This input's default isn't one that it allows.", read.problem);
}
