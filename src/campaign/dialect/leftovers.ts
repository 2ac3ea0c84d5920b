import { distance } from 'fastest-levenshtein';
import { problem, type Place, type Problem } from '../problems.ts';
import type { FieldPath } from '../yaml.ts';

const attempts = new RegExp(
  [
    /[<‹＜〈](?:\/\s?)?(?<word>\p{L}{5,12})(?![\p{L}\d@.:])/u,
    /[<‹＜]\s*\/?\s*(?:secrets?|gm|dm|[gd]m[ _-]?(?:only|notes?)|hidden|hide|private|spoilers?)\s*\/?[>›＞]/u,
    /(?:^|[\s/])secret>/u,
    /[[{(]\s*\/\s*(?:secrets?|gm)\s*[\]})]/u,
    /^[^\S\n]*(?:[[{]secrets?[\]}]|:::+\s*(?:secrets?|gm)\b|!secret\b)/u,
    /(?:[[({]\s*!|!\[)\s*(?:secrets?|gm)\s*[\])}]/u,
    /\[\s*!\s*(?:secret|gm\b)/u,
    /<--\s.{0,300}\s-->|\*\/\}/u,
    /^(?:draft|secret)\s*:\s*(?:true|yes)\s*$/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gimu',
);

export function looksLikeSecret(word: string): boolean {
  return distance(word.toLowerCase(), 'secret') <= 2 && /^(s|.?ec)/i.test(word) && !/^secu|^sect/i.test(word);
}

/** The first thing in published text that looks like a failed attempt to hide something. */
export function findLeftover(text: string): string | undefined {
  if (!/[<‹＜〈>!}\]]|:::|: *(true|yes)|\(\//i.test(text)) return undefined;
  for (const match of text.matchAll(attempts)) {
    const word = match.groups?.['word'];
    if (word === undefined || looksLikeSecret(word)) return match[0].trim();
  }
  return undefined;
}

export function describeLeftover(leftover: string): { message: string; fix: string } {
  return {
    message: `"${leftover}" looks meant to hide something, but would be published.`,
    fix: /^(draft|secret)\s*:/i.test(leftover)
      ? 'Move it up between the two --- lines at the top of the file.'
      : 'Hide text with <Secret> … </Secret>, or with a quote whose first line is "> [!secret]".',
  };
}

/** Fields are always published, so a secret or a comment in one is a problem. */
export function fieldLeftovers(
  value: unknown,
  placeOf: (path: FieldPath) => Place,
  path: FieldPath = [],
): Problem[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, item]) => [
      ...fieldLeftovers(key, placeOf, [...path, key]),
      ...fieldLeftovers(item, placeOf, [...path, key]),
    ]);
  }
  const leftover =
    typeof value === 'string' && (/<![-–—]|%%|\{\s*\/\*/.exec(value)?.[0] ?? findLeftover(value));
  if (!leftover) return [];
  const message = `"${String(path[0])}" is always published, so it can't hold a secret or comment ("${leftover}").`;
  return [problem(placeOf(path), message, "Move that part into a page's text, inside <Secret> … </Secret>.")];
}
