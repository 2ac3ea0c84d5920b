import type { Edition } from '../../edition/model.ts';
import type { Input, NumberInput, Option } from '../../formula/calculator.ts';
import { localeOf } from '../../language/translator.ts';
import { figureKey } from './roster.ts';

/** A field of the sheet. It allows whatever any calculator that uses the figure allows. */
export type SheetField = Input & {
  /** The calculators that allow less, so that the sheet can warn of a figure that one of them would refuse. */
  stricter?: { title: string; input: Input }[];
  /** Whether it takes any words, whatever its `kind`. */
  isText?: true;
};

/** The campaign's own fields in order, and then one for each other `from` name. Each is named by its `figureKey`. */
export function sheetOf({ calculators, config }: Pick<Edition, 'calculators' | 'config'>): SheetField[] {
  const uses = Map.groupBy(
    calculators.flatMap(({ calculator: { title, inputs } }) =>
      inputs.flatMap((input) => (input.from ? { title, input, from: input.from } : [])),
    ),
    ({ from }) => figureKey(from),
  );
  const named = new Map(config.character.map((given) => [figureKey(given.name), given]));

  function fieldOf(name: string): SheetField {
    const [own, given] = [uses.get(name) ?? [], named.get(name)];
    const inputs = own.map(({ input }) => input);
    const label = given ? (given.label ?? given.name) : labelOf(own[0]!.from, inputs, config.glossary);
    const asked = widest(inputs, { name, label, default: '' });
    const field = asGiven(given, asked);
    if (!field && own.length === 0)
      return { name, label, default: '', kind: 'number', whole: false, isText: true };
    return withStricter(field ?? asked, own);
  }

  const others = [...uses.keys()].filter((name) => !named.has(name)).map(fieldOf);
  return [
    ...[...named.keys()].map(fieldOf),
    ...others.sort((a, b) => a.label.localeCompare(b.label, localeOf(config.lang))),
  ];
}

/** A field whose options or range the campaign gives. `asked` is what the calculators would make of it. */
function asGiven(given: Edition['config']['character'][number] | undefined, asked: Input): Input | undefined {
  const { options = [], min, max } = given ?? {};
  const common = { name: asked.name, label: asked.label, default: '' };
  if (options.length > 0)
    return { ...common, kind: 'choice', options: options.map((label) => ({ id: figureKey(label), label })) };
  if (min === undefined && max === undefined) return undefined;
  const whole =
    [min, max].every((end) => Number.isInteger(end ?? 0)) && (asked.kind !== 'number' || asked.whole);
  return { ...common, kind: 'number', min, max, whole };
}

function withStricter(field: Input, uses: { title: string; input: Input }[]): SheetField {
  const byLimits = new Map(
    uses.map(({ title, input }) => [limitsOf(input), { title, input: { ...input, when: undefined } }]),
  );
  byLimits.delete(limitsOf(field));
  return byLimits.size > 0 ? { ...field, stricter: [...byLimits.values()] } : field;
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
