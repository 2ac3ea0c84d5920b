import { splitNames } from '../reader-names.ts';

/** When a secret is published, and who gets it before that. */
export interface Terms {
  until?: string;
  /** The readers who get it, as typed. */
  for?: string[];
}

const values = [
  /["“”„«»]([^"“”„«»]+)["“”«»]/u,
  /["“”'‘’]((?:[^"“”'‘’]|['’](?=\p{L}))+)["“”'‘’]/u,
  /\{([^{}]+)\}/u,
  /([\p{L}\p{M}\p{N}_.-]+(?:\s*,\s*[\p{L}\p{M}\p{N}_.-]+)*)/u,
];
const attribute = new RegExp(
  String.raw`\s*(until|for)\s*=\s*(?:${values.map(({ source }) => source).join('|')})`,
  'giuy',
);

/** What follows the name in a `<Secret>` tag. With any slip in that, the secret is the GM's alone. */
export function readTerms(typed: string, report: (message: string, fix: string) => void): Terms {
  const rest = typed.trim();
  const terms: Terms = {};
  let read = 0;
  for (const match of rest.matchAll(attribute)) {
    const [key, value] = [match[1]!.toLowerCase(), match.slice(2).find(Boolean)!];
    const names = splitNames(value);
    if (key in terms || names.length === 0) break;
    if (key === 'for') terms.for = names;
    else terms.until = value.replace(/^\s*"|"\s*$/g, '').trim();
    read += match[0].length;
  }
  if (read === rest.length) return terms;
  report(
    `<Secret> can't take "${rest}".`,
    'Write <Secret>, <Secret until="16"> or <Secret for="Anna, Bo">, and </Secret> after it.',
  );
  return {};
}

/** The `|for Anna, Bo` in a callout's type, as its place there and its names. */
export function readCalloutFor(type: string): { start: number; end: number; names: string[] } | undefined {
  const [match, another] = type.matchAll(/\|\s*for(?:\s*[:=]|\s)([^|]*)/gi);
  const names = match && !another ? splitNames(match[1]!) : [];
  return match && names.length > 0
    ? { start: match.index, end: match.index + match[0].length, names }
    : undefined;
}

/** Whether any player may ever get a secret. */
export function isReleasable(terms: Terms): boolean {
  return terms.until !== undefined || terms.for !== undefined;
}

/** The tag that starts a secret with these terms. */
export function secretTag({ until, for: names = [] }: Terms): string {
  return `<Secret${names.length > 0 ? ` for="${names.join(', ')}"` : ''}${until ? ` until="${until}"` : ''}>`;
}
