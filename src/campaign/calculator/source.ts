import { z } from 'zod';
import type { FieldPath } from '../fields.ts';
import { slug } from '../../base/slug.ts';
import { fields, orJust, text, textList, yesNo } from '../fields.ts';
import { problem, type Place, type Problem } from '../../base/problems.ts';
import { readYaml, type YamlText } from '../yaml.ts';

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

const input = fields({
  label: text.optional(),
  hint: text.optional(),
  from: text.optional(),
  default: text.optional(),
  when: text.optional(),
  min: text.optional(),
  max: text.optional(),
  decimals: yesNo.optional(),
  unit: text.optional(),
  options: options.optional(),
  row: text.optional(),
});

const roll = fields({ label: text.optional(), dice: text, when: text.optional() });

const value = fields({
  label: text.optional(),
  formula: text,
  when: text.optional(),
  shown: text.optional(),
  unit: textList.pipe(z.array(z.string()).max(2)).optional(),
  signed: yesNo.optional(),
});

const schema = fields({
  name: text.optional(),
  title: text.optional(),
  inputs: named(
    z.preprocess((given) => (Array.isArray(given) ? { options: given } : given), orJust('default', input)),
  ),
  rolls: named(orJust('dice', roll)),
  working: named(orJust('formula', value)),
  values: z.record(z.string(), orJust('formula', value)),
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
export interface CalculatorSource extends z.output<typeof schema> {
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
  const { value, problems, placeOf } = readYaml(yaml, schema, 'a calculator');
  if (!value) return { problems: explainSplitFormulas(yaml, problems) };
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
