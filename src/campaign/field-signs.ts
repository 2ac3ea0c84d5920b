import type { FieldPath } from './fields.ts';
import { problem, type Place, type Problem } from '../base/problems.ts';
import { mayHoldSign } from '../language/privacy/index.ts';
import { outsidePassages, passageFields } from './facts/typed.ts';
import { findLeftover } from './dialect/leftovers.ts';
import { findSigns } from './dialect/signs/index.ts';

const publicWords = /<public>([^]{0,2000}?)<\/public>/gi;
const hiddenInField =
  /<\/?secret\b[^<>]*>|<![-–—]|(?<!\b\d*d)%%|\{\s*\/\*|\b(?:draft|secret): *(?:true|yes)\s*$/i;

/** YAML without its `<Public>` tags, and the words that were within them. */
export function withoutPublicTags(yaml: string): { yaml: string; vouched: string[] } {
  const vouched: string[] = [];
  const bare = outsidePassages(yaml, (part) =>
    part.replace(publicWords, (_, words: string) => {
      vouched.push(words.replace(/\s+/g, ' ').trim());
      return words;
    }),
  );
  return { yaml: bare, vouched };
}

export function withoutVouched(text: string, vouched: string[]): string {
  return vouched.reduce((rest, words) => rest.replace(words, 'x'), text);
}

/** The start of the first thing that would be hidden, or be in doubt, if the text were a page's. */
function firstSign(text: string): string | undefined {
  if (/^[\w ,.'’-]*$/.test(text) && !mayHoldSign(text)) return undefined;
  const { hidden, doubts } = findSigns(text, 0, () => undefined);
  const at = hidden.find(({ kind }) => kind !== 'tag')?.start ?? doubts[0]?.at;
  return at === undefined
    ? undefined
    : text
        .slice(at, at + 30)
        .replaceAll('\n', ' ')
        .toWellFormed();
}

interface Context {
  placeOf(path: FieldPath): Place;
  /** Words that the GM has said are no sign of privacy. */
  vouched: string[];
  /** Whether the fields are a withheld page's, where a label does no harm. */
  isWithheld?: boolean;
}

/** Most fields are published whole, so a secret, a comment or a label such as "GM only:" in one is a problem. */
export function signsInFields(value: unknown, context: Context, path: FieldPath = []): Problem[] {
  if (passageFields.includes(String(path[0]))) return [];
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, item]) => [
      ...(path.length > 0 && !Array.isArray(value)
        ? signsInFields(key, { ...context, isWithheld: true }, [...path, key])
        : []),
      ...signsInFields(item, context, [...path, key]),
    ]);
  }
  if (typeof value !== 'string') return [];
  const [field, text] = [String(path[0]), withoutVouched(value, context.vouched)];
  // Tags, ids and files are names, and no text. The site's own words include "Secret".
  const readsLabels =
    !context.isWithheld && !/^(?:tags|formerly|logo|banner|words)$/.test(field) && path.at(-1) !== 'id';
  const ours = hiddenInField.exec(value)?.[0];
  const mark = ours ?? findLeftover(text) ?? (readsLabels ? firstSign(text) : undefined);
  if (!mark) return [];
  const place = context.placeOf(path);
  if (/^(?:draft|secret): *(?:true|yes)/i.test(mark)) {
    const message = `"${mark}" has become part of "${field}", so it hides nothing.`;
    return [problem(place, message, 'Put it on a line of its own, with no space before it.')];
  }
  const message = `"${field}" is always published, so it can't hold a secret or comment ("${mark}").`;
  const publish = ours ? 'take the marks out' : 'put <Public> … </Public> around it';
  return [
    problem(
      place,
      message,
      `To hide that part, move it into a page's text, inside <Secret> … </Secret>. To publish it, ${publish}.`,
    ),
  ];
}
