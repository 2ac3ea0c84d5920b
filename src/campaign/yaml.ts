import { LineCounter, isMap, isNode, isScalar, isSeq, parseDocument, visit, type Document } from 'yaml';
import { z } from 'zod';
import { foldKey, type FieldPath } from './fields.ts';
import type { Place, Problem } from '../base/problems.ts';
import { explain, plainMessage, syntaxProblems } from './yaml-problems.ts';

/** YAML that the GM wrote, with the place of its first character. */
export interface YamlText {
  text: string;
  place: Place;
}

interface YamlResult<Value> {
  /** Absent when there are problems. */
  value?: Value;
  problems: Problem[];
  /** Where a field is written, or else the nearest field around it. */
  placeOf(path: FieldPath): Place;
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
  if (/null|~/.test(yaml.text)) emptyNulls(document);
  const given: unknown = document.toJS({ reviver: (_key, value) => value ?? '' });
  const result = schema.safeParse(given || {}, { reportInput: true, error: plainMessage });
  if (result.success) return { value: result.data, problems, placeOf };
  return { problems: result.error.issues.flatMap((issue) => explain(issue, subject, placeOf)), placeOf };
}

/** Programs that save front matter write `null` or `~` for a field left empty. */
function emptyNulls(document: Document): void {
  visit(document, {
    Scalar(position, scalar) {
      if (position === 'value' && scalar.type === 'PLAIN' && /^(null|~)$/.test(String(scalar.value)))
        scalar.value = '';
    },
  });
}

function offsetOf(document: Document, path: FieldPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    const pair =
      isMap(node) && node.items.find(({ key }) => isScalar(key) && foldKey(key.value) === foldKey(step));
    const start = pair ? pair.key : isSeq(node) ? node.items[Number(step)] : undefined;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}
