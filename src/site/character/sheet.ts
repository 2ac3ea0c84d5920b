import type { Edition } from '../../edition/model.ts';
import type { Input, NumberInput, Option } from '../../formula/calculator.ts';
import { figureKey } from './roster.ts';

type Asking = Input & { from: string };

/**
 * A field for each `from` name in the campaign, named by its `figureKey`. It allows whatever any calculator
 * that uses it does, and a stricter one says so for itself.
 */
export function sheetOf({ calculators, config }: Pick<Edition, 'calculators' | 'config'>): Input[] {
  const asking = calculators.flatMap(({ calculator }) =>
    calculator.inputs.filter(({ from }) => from),
  ) as Asking[];
  const fields = [...Map.groupBy(asking, ({ from }) => figureKey(from))].map(([name, inputs]): Input => {
    const first = inputs[0] as Asking;
    const common = { name, label: labelOf(first.from, inputs, config.glossary), default: '' };
    if (first.kind === 'yes-no') return { ...common, kind: 'yes-no' };
    if (first.kind === 'choice') return { ...common, kind: 'choice', options: allOptions(inputs) };
    return { ...common, kind: 'number', ...widestRange(inputs.filter((input) => input.kind === 'number')) };
  });
  return fields.sort((a, b) => a.label.localeCompare(b.label, 'en'));
}

/** An input's own label may be narrower than the figure, as "Modified Agility" is, so the glossary comes first. */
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
