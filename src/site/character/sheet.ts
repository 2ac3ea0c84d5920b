import type { Edition } from '../../edition/model.ts';
import type { Input, NumberInput, Option } from '../../formula/calculator.ts';
import { localeOf } from '../../language/translator.ts';
import { figureKey } from './roster.ts';

/** A field of the sheet. It allows whatever any calculator that uses the figure allows. */
export type SheetField = Input & {
  /** The calculators that allow less, so that the sheet can warn of a figure that one of them would refuse. */
  stricter?: { title: string; input: Input }[];
};

/** A field for each `from` name in the campaign's calculators, named by its `figureKey`. */
export function sheetOf({ calculators, config }: Pick<Edition, 'calculators' | 'config'>): SheetField[] {
  const uses = calculators.flatMap(({ calculator: { title, inputs } }) =>
    inputs.flatMap((input) => (input.from ? { title, input, from: input.from } : [])),
  );
  const fields = [...Map.groupBy(uses, ({ from }) => figureKey(from))].map(([name, own]): SheetField => {
    const inputs = own.map(({ input }) => input);
    const field = widest(inputs, {
      name,
      label: labelOf(own[0]?.from ?? name, inputs, config.glossary),
      default: '',
    });
    const byLimits = new Map(
      own.map(({ title, input }) => [limitsOf(input), { title, input: { ...input, when: undefined } }]),
    );
    byLimits.delete(limitsOf(field));
    return byLimits.size > 0 ? { ...field, stricter: [...byLimits.values()] } : field;
  });
  return fields.sort((a, b) => a.label.localeCompare(b.label, localeOf(config.lang)));
}

function widest(inputs: Input[], common: Pick<Input, 'name' | 'label' | 'default'>): Input {
  const kind = inputs[0]?.kind;
  if (kind === 'yes-no') return { ...common, kind };
  if (kind === 'choice') return { ...common, kind, options: allOptions(inputs) };
  return { ...common, kind: 'number', ...widestRange(inputs.filter((input) => input.kind === 'number')) };
}

/** The same text for any two inputs that allow the same values. */
function limitsOf(input: Input): string {
  if (input.kind === 'number') return `${input.min} ${input.max} ${input.whole}`;
  return input.kind === 'choice' ? `one of ${input.options.map(({ id }) => id).sort()}` : input.kind;
}

/** A field's label: the glossary's meaning if there is one, since an input's may be as narrow as "Modified Agility". */
function labelOf(from: string, inputs: Input[], glossary: Record<string, string[]>): string {
  const meanings = (Object.hasOwn(glossary, from) && glossary[from]) || [];
  const labels = inputs.map(({ label }) => label);
  const meaning = meanings.find((each) => labels.some((label) => label.includes(each))) ?? meanings[0];
  if (meaning) return `${meaning} (${from})`;
  const isAbbreviation = /^\p{Lu}{1,4}$/u.test(from);
  const [shortest = from] = labels.sort((a, b) => a.length - b.length);
  if (isAbbreviation) return shortest.includes(from) ? shortest : `${shortest} (${from})`;
  return from.replace(/[-_]/g, ' ').replace(/^./u, (letter) => letter.toUpperCase());
}

function allOptions(inputs: Input[]): Option[] {
  const options = inputs.flatMap((input) => (input.kind === 'choice' ? input.options : []));
  return [...new Map(options.map((option) => [option.id, option])).values()];
}

function widestRange(inputs: NumberInput[]): Pick<NumberInput, 'min' | 'max' | 'whole'> {
  const min = Math.min(...inputs.map((input) => input.min ?? -Infinity));
  const max = Math.max(...inputs.map((input) => input.max ?? Infinity));
  return {
    ...(min > -Infinity && { min }),
    ...(max < Infinity && { max }),
    whole: inputs.every(({ whole }) => whole),
  };
}
