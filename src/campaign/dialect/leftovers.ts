import { distance } from 'fastest-levenshtein';
import { problem, type Fault, type Place, type Problem } from '../../base/problems.ts';
import type { FieldPath } from '../yaml.ts';

/** What GMs and other tools call text that players shouldn't see. */
const hiding = String.raw`(?:secrets?|[gd]m(?:[ _-]?(?:only|notes?|secrets?))?|hidden|hide|private|spoilers?)`;

function anyOf(patterns: (RegExp | string)[]): RegExp {
  return new RegExp(
    patterns.map((each) => (typeof each === 'string' ? each : each.source)).join('|'),
    'gimu',
  );
}

const attempts = anyOf([
  String.raw`[<‹＜]\s*\/?\s*${hiding}\s*(?:\/?[>›＞]|:)`,
  /[<‹＜〈](?:\/\s?)?(?<word>\p{L}{5,16})(?![\p{L}\d@.])/u,
  /(?:^|[\s/])secret>/u,
  String.raw`[[{(«]\s*\/\s*${hiding}\s*[\]})»]`,
  String.raw`^[^\S\n]*(?:[[{]secrets?[\]}]|(?::::+|!!!)\s*${hiding}\b|!secret\b)`,
  String.raw`\{%\s*(?:${hiding}|comment)\s*%\}`,
  /(?:[[({]\s*[!¡]|!\[)\s*(?:secrets?|gm)\s*[\])}]/u,
  /\[\s*!\s*(?:secret|gm\b)/u,
  /<--\s.{0,300}\s-->|\*\/\}/u,
  /^(?:draft|secret)\s*:\s*(?:true|yes)\s*(?:$|#)/u,
]);

/** Other programs' comments and spoilers, which are honest enough in code. */
const borrowedMarks = anyOf([
  /(?<![^\s(])\/\*[^*\n]{1,500}\*\/|\{[*#] [^\n]{1,500} [*#]\}|\{\/\//u,
  /<! [^<>\n]{1,500}>|<\w+ hidden>/u,
  /(?<![^\s(])\|\|[^\s|][^|\n]{0,500}\|\||(?:^|>)![^\n!]{1,500}!</u,
]);

const hidingWord = new RegExp(`^(?:ad-)?${hiding}$`, 'i');

/** Whether a word is "secret" mistyped. Real words as near as "sacred" and "socket" are not. */
function isSlipForSecret(word: string): boolean {
  const typed = word.toLowerCase().replace(/s$/, '');
  const slips = /^s.*[ck].*r.*t/.test(typed) ? 2 : 1;
  return (
    distance(typed, 'secret') <= slips ||
    [...typed].sort().join('') === 'ceerst' ||
    /^secret(?!ar|ive|ly|ion)/.test(typed)
  );
}

/** Whether a word that labels a quote or a block of code says that it is for the GM. */
export function meansHidden(word: string): boolean {
  return hidingWord.test(word) || (/^\p{L}+$/u.test(word) && isSlipForSecret(word));
}

/** The first thing in published text that looks like a failed attempt to hide something. */
export function findLeftover(text: string, isProse = false): string | undefined {
  if (!/[<‹＜〈>!}\]»]|:::|: *(true|yes)|\(\/|\*\/|\|\|/i.test(text)) return undefined;
  for (const match of text.replace(/\p{Cf}/gu, '').matchAll(attempts)) {
    const word = match.groups?.['word'];
    if (word === undefined || isSlipForSecret(word)) return match[0].trim();
  }
  return isProse ? text.match(borrowedMarks)?.[0] : undefined;
}

export function describeLeftover(leftover: string): Fault {
  return {
    message: `"${leftover}" looks meant to hide something, but would be published.`,
    fix: /^(draft|secret)\s*:/i.test(leftover)
      ? 'Move it up between the two --- lines at the top of the file.'
      : 'Hide text with <Secret> … </Secret>, or with a quote whose first line is "> [!secret]".',
  };
}

const hiddenInField = /<![-–—]|(?<!\b\d*d)%%|\{\s*\/\*|\b(?:draft|secret): *(?:true|yes)\s*$/i;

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
  const leftover = typeof value === 'string' && (hiddenInField.exec(value)?.[0] ?? findLeftover(value));
  if (!leftover) return [];
  if (/^(draft|secret):/i.test(leftover)) {
    const message = `"${leftover}" has become part of "${String(path[0])}", so it hides nothing.`;
    return [problem(placeOf(path), message, 'Put it on a line of its own, with no space before it.')];
  }
  const message = `"${String(path[0])}" is always published, so it can't hold a secret or comment ("${leftover}").`;
  return [problem(placeOf(path), message, "Move that part into a page's text, inside <Secret> … </Secret>.")];
}
