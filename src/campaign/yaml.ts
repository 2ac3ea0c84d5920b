import { LineCounter, isMap, isNode, isScalar, isSeq, parseDocument, visit, type Document } from 'yaml';
import { z } from 'zod';
import { didYouMean, problem, type Place, type Problem } from './problems.ts';

/** YAML that the GM wrote, with the place of its first character. */
export interface YamlText {
  text: string;
  place: Place;
}

export type FieldPath = readonly PropertyKey[];

export interface YamlResult<Value> {
  /** Absent when there are problems. */
  value?: Value;
  problems: Problem[];
  /** Where a field is written, or else the nearest field around it. */
  placeOf(path: FieldPath): Place;
}

/** Yes or no, however it is spelt. */
export const yesNo = z.stringbool({
  truthy: ['true', 'yes', 'y', 'on'],
  falsy: ['false', 'no', 'n', 'off'],
  error: 'must be yes or no',
});

const knownKeys = new WeakMap<object, string[]>();

/**
 * A group of named fields. Keys ignore case, spaces, hyphens and underscores, and an unknown key is an error.
 * A field left empty counts as absent, unless it is a yes or no: an empty `draft:` must not publish a page.
 */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const fold = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');
  const spelling = new Map(Object.keys(shape).map((key) => [fold(key), key]));
  const object = z.strictObject(shape, {
    error: (issue) => {
      if (issue.code === 'unrecognized_keys') knownKeys.set(issue.keys, Object.keys(shape));
      return undefined;
    },
  });
  return z.preprocess((given, context) => {
    if (typeof given !== 'object' || given === null || Array.isArray(given)) return given;
    const entries = new Map<string, unknown>();
    for (const [typed, value] of Object.entries(given)) {
      const key = spelling.get(fold(typed));
      if (key && entries.has(key))
        context.addIssue({ code: 'custom', path: [typed], message: 'is given twice' });
      const field = key && shape[key];
      const absent = field && value === '' && z.safeParse(field, 'yes').data !== true;
      entries.set(key ?? typed, absent ? undefined : value);
    }
    return Object.fromEntries(entries);
  }, object);
}

/**
 * The one way from YAML to checked values. Every value is read as text, for the schema to convert, so that
 * `14.10` keeps its zero. `subject` ends the sentence '"darft" is not a field of …'. A schema's own message
 * continues the field's name ("must be yes or no"), and a custom issue may carry `params: { fix }`.
 */
export function readYaml<Value>(
  yaml: YamlText,
  schema: z.ZodType<Value>,
  subject: string,
): YamlResult<Value> {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml.text, {
    schema: 'failsafe',
    stringKeys: true,
    lineCounter,
    prettyErrors: false,
  });
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { ...yaml.place, line: yaml.place.line + line - 1, column: yaml.place.column + col - 1 };
  };
  const placeOf = (path: FieldPath): Place => placeAt(offsetOf(document, path));

  const problems = syntaxProblems(document, yaml.text, placeAt);
  if (problems.length > 0) return { problems, placeOf };
  const given: unknown = document.toJS({ reviver: (_key, value) => value ?? '' });
  const result = schema.safeParse(given || {}, { reportInput: true, error: plainMessage });
  if (result.success) return { value: result.data, problems, placeOf };
  return { problems: result.error.issues.flatMap((issue) => explain(issue, subject, placeOf)), placeOf };
}

function syntaxProblems(document: Document, text: string, placeAt: (offset: number) => Place): Problem[] {
  const quoteIt = 'Write each field as `name: value`, indent with spaces, and put the value in "quotes".';
  const [error] = [...document.errors, ...document.warnings];
  if (error?.code === 'DUPLICATE_KEY') {
    return [problem(placeAt(error.pos[0]), 'This field is given twice.', 'Keep one of the two.')];
  }
  if (error) return [problem(placeAt(error.pos[0]), `This line can't be read: ${error.message}.`, quoteIt)];

  const problems: Problem[] = [];
  visit(document, {
    Alias(_key, { range }) {
      problems.push(problem(placeAt(range?.[0] ?? 0), "A value can't start with *.", quoteIt));
    },
    Scalar(_key, { type, range }) {
      if (
        type !== 'PLAIN' ||
        !range ||
        !/^[ \t]*#(?:[^\s#]| \d+\b)/.test(text.slice(range[1], range[1] + 40))
      )
        return;
      const fix = 'Put the whole value in "quotes", or put the comment on a line of its own.';
      problems.push(problem(placeAt(range[1]), 'A # starts a comment, so the rest would be lost.', fix));
    },
  });
  return problems;
}

function offsetOf(document: Document, path: FieldPath): number {
  const fold = (key: unknown): string =>
    String(key)
      .toLowerCase()
      .replace(/[\s_-]/g, '');
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && fold(key.value) === fold(step));
    const start = pair ? pair.key : isSeq(node) ? node.items[Number(step)] : undefined;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}

const shapes: Record<string, string> = {
  string: 'one piece of text',
  number: 'a number',
  int: 'a whole number',
  array: 'a list, such as [one, two]',
  object: 'a group of `name: value` lines',
  record: 'a group of `name: value` lines',
};

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${shapes[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') return `can't be "${String(issue.input)}"`;
  if (issue.code === 'too_small')
    return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'is empty';
  if (issue.code === 'too_big')
    return issue.origin === 'number' ? `must be at most ${issue.maximum}` : 'is too long';
  return "isn't in a form that can be read";
}

function explain(issue: z.core.$ZodIssue, subject: string, placeOf: (path: FieldPath) => Place): Problem[] {
  if (issue.code === 'unrecognized_keys') {
    const known = knownKeys.get(issue.keys) ?? [];
    const owner = issue.path.length > 0 ? `"${issue.path.join('.')}"` : subject;
    return issue.keys.map((key) =>
      problem(
        placeOf([...issue.path, key]),
        `"${key}" is not a field of ${owner}.`,
        didYouMean(key, known, `The fields are ${known.join(', ')}.`),
      ),
    );
  }
  const name = issue.path.findLast((step) => typeof step === 'string');
  const message = `${name ? `"${name}"` : `The settings of ${subject}`} ${issue.message}.`;
  return [problem(placeOf(issue.path), message, fixFor(issue, name))];
}

function fixFor(issue: z.core.$ZodIssue, name: string | undefined): string {
  if (issue.code === 'custom' && typeof issue.params?.['fix'] === 'string') return issue.params['fix'];
  if (issue.input === undefined) return `Add "${name}: …".`;
  if (issue.code === 'invalid_value') {
    const choices = issue.values.map(String);
    return didYouMean(String(issue.input), choices, `Use one of ${choices.join(', ')}.`);
  }
  if (issue.code === 'invalid_type' && issue.expected === 'string') return 'Put the value in "quotes".';
  return 'Correct the value, or remove the line.';
}
