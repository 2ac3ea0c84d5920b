import { z } from 'zod';
import type { FieldPath } from '../fields.ts';
import { slug } from '../../base/slug.ts';
import { fields, orJust, text, textList, yesNo } from '../fields.ts';
import { problem, type Place, type Problem } from '../../base/problems.ts';
import { readYaml, type YamlText } from '../yaml.ts';
import { quoteFormulas } from './typed.ts';

const mostCharacters = 30_000;

function named<Item>(item: z.ZodType<Item>): z.ZodType<Record<string, Item>> {
  return z.record(z.string(), item).default({});
}

const options = z.preprocess(
  (given) => {
    if (Array.isArray(given)) return given.map((label: unknown) => ({ id: label, label }));
    if (typeof given !== 'object' || !given) return given;
    return Object.entries(given).map(([id, label]: [string, unknown]) => ({ id, label: label || id }));
  },
  z.array(z.object({ id: text, label: text })).min(1),
);

const label = text.optional().meta({ title: 'Label' });
const when = text
  .optional()
  .meta({ title: 'Only when', description: 'A test, such as strength > 10.', rare: true });

const input = fields({
  label,
  hint: text.optional().meta({ title: 'Hint', description: 'A line of help under the label.', rare: true }),
  from: text.optional().meta({
    title: 'From the character sheet',
    description: 'The figure that fills it in, such as PS.',
    rare: true,
  }),
  default: text.optional().meta({ title: 'Starts at' }),
  when,
  min: text.optional().meta({ title: 'Least' }),
  max: text.optional().meta({ title: 'Most' }),
  decimals: yesNo.optional().meta({ title: 'Allow decimals', rare: true }),
  unit: text.optional().meta({ title: 'Unit', description: 'Such as ft.', rare: true }),
  options: options.optional().meta({
    title: 'Options',
    noun: 'option',
    keyTitle: 'Name in formulas',
    items: { type: 'string', title: 'Option' },
  }),
  row: text.optional().meta({ title: 'Table' }),
});

const roll = fields({
  label,
  dice: text.meta({ title: 'Dice', description: 'Such as D100, d6! or 4dF.' }),
  when,
});

const value = fields({
  label,
  formula: text.meta({ title: 'Formula', long: true }),
  when,
  shown: text.optional().meta({
    title: 'Shown only when',
    description: 'A test. While it fails, other formulas still get the value.',
    rare: true,
  }),
  unit: textList.pipe(z.array(z.string()).max(2)).optional().meta({
    title: 'Unit',
    description: 'Such as %, ft or coins. For day and days, give both.',
    noun: 'unit',
    rare: true,
  }),
  signed: yesNo.optional().meta({ title: 'Show a plus sign', rare: true }),
});

export const calculatorSchema = fields({
  name: text.optional().meta({
    title: 'Name in its address',
    description: 'Left empty, it is the rule’s. A second calculator needs its own.',
  }),
  title: text.optional().meta({ title: 'Title', description: 'Left empty, it is the rule’s.' }),
  inputs: named(
    z.preprocess((given) => (Array.isArray(given) ? { options: given } : given), orJust('default', input)),
  ).meta({ title: 'Inputs', description: 'What the player fills in.', noun: 'input' }),
  rolls: named(orJust('dice', roll)).meta({
    title: 'Rolls',
    description: 'Dice that the player may throw or type.',
    noun: 'roll',
  }),
  working: named(orJust('formula', value)).meta({
    title: 'Steps',
    description: 'Worked out like results, but shown only in the working.',
    noun: 'step',
  }),
  values: z
    .record(z.string(), orJust('formula', value))
    .meta({ title: 'Results', description: 'The last is shown large.', noun: 'result' }),
  answer: textList.optional(),
  odds: orJust('of', fields({ label: text.optional(), of: text, by: text.optional() })).optional(),
  curve: orJust(
    'over',
    fields({ of: text.optional(), over: text, from: text.optional(), to: text.optional() }),
  ).optional(),
  examples: z
    .array(fields({ given: named(z.string()), expect: z.record(z.string(), z.string()) }))
    .default([]),
});

export type InputSource = z.output<typeof input>;
export type RollSource = z.output<typeof roll>;
export type ValueSource = z.output<typeof value>;

/** A calculator block as written. Its formulas have not been read yet. */
export interface CalculatorSource extends z.output<typeof calculatorSchema> {
  name: string;
  title: string;
  placeOf(path: FieldPath): Place;
}

export function readCalculator(
  yaml: YamlText,
  defaults: { name: string; title: string },
): { source?: CalculatorSource; problems: Problem[] } {
  if (yaml.text.length > mostCharacters) {
    const message = `This calculator is longer than ${mostCharacters} characters.`;
    return { problems: [problem(yaml.place, message, 'Split it in two, or move its figures to a table.')] };
  }
  const quoted = { ...yaml, text: quoteFormulas(yaml.text) };
  const { value, problems, placeOf } = readYaml(quoted, calculatorSchema, 'a calculator');
  if (!value) return { problems: explainSplitFormulas(quoted, problems) };
  const name = value.name === undefined ? defaults.name : slug(value.name);
  if (!name) {
    return {
      problems: [
        problem(placeOf(['name']), 'This name has no letters or digits.', 'Use a word, such as "falling".'),
      ],
    };
  }
  return { source: { ...value, name, title: value.title ?? defaults.title, placeOf }, problems };
}

/** Between braces, YAML ends a value at a comma, and takes the rest for fields. */
function explainSplitFormulas({ text: block, place }: YamlText, problems: Problem[]): Problem[] {
  const lines = block.split('\n');
  const explained = problems.map((found) => {
    const line = lines[found.line - place.line] ?? '';
    const [before, after] = [
      line.slice(0, found.column - place.column),
      line.slice(found.column - place.column),
    ];
    if (!/\{.*: .*, *$/.test(before) || !/^[^:]*([,}]|$)/.test(after)) return found;
    return problem(
      { ...found, column: place.column + before.lastIndexOf(': ') + 2 },
      'Between { and }, a comma ends the value, so this one is cut short.',
      'Put the whole value in "quotes".',
    );
  });
  return [...new Map(explained.map((each) => [JSON.stringify(each), each])).values()];
}
