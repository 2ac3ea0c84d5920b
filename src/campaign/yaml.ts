import { LineCounter, isMap, isNode, isScalar, isSeq, parseDocument, visit, type Document } from 'yaml';
import { z } from 'zod';
import type { Place, Problem } from './problems.ts';
import { explain, knownKeys, plainMessage, syntaxProblems } from './yaml-problems.ts';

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

function fold(key: unknown): string {
  return String(key)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/**
 * A group of named fields. Keys ignore case, spaces, hyphens and underscores, and an unknown key is an error.
 * A field left empty counts as absent, unless it is a yes or no: an empty `draft:` must not publish a page.
 */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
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
        context.addIssue({
          code: 'custom',
          path: [typed],
          message: 'is given twice',
          params: { fix: 'Keep one of the two.' },
        });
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
  visit(document, {
    Scalar(position, scalar) {
      // Programs that save front matter write these for a field left empty.
      if (position === 'value' && scalar.type === 'PLAIN' && /^(null|~)$/.test(String(scalar.value)))
        scalar.value = '';
    },
  });
  const given: unknown = document.toJS({ reviver: (_key, value) => value ?? '' });
  const result = schema.safeParse(given || {}, { reportInput: true, error: plainMessage });
  if (result.success) return { value: result.data, problems, placeOf };
  return { problems: result.error.issues.flatMap((issue) => explain(issue, subject, placeOf)), placeOf };
}

function offsetOf(document: Document, path: FieldPath): number {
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
