import { readCalloutFor } from '../secret-terms.ts';
import { withoutFiller } from './lines.ts';
import { rangeOf, type Scan } from './scan.ts';

/** Words that hide nothing, but that were surely meant to if `names` has a reader's among them. */
export interface Addressing {
  at: number;
  /** As a message quotes them. */
  words: string;
  names: string;
  /** Whether it is a callout's type, which has a slip in it even if it does hide. */
  isCallout: boolean;
}

const lineStart = String.raw`(?<=^[ \t>#*_=[(+\uFDD3-]{0,120}|\][+-]? |[.!?] [*_]{0,2}|[[(])`;
const names = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N} ,&'’-]{0,80}?`;
const labelEnd = String.raw`(?=[*_=]{0,3}(?:[:\])]|\.?[*_=]{0,3}[ \t]*$| [-–—] ))`;

/** Each comes with words that a text must have, since most have none. */
const forms: [hint: RegExp, form: RegExp][] = [
  [/\[ ?!/, /\[ ?![^\]|\n]{1,40}(?<names>\|[^\]\n]{1,200})\]/gu],
  [/\sfor ?=/i, /(?<=<\p{L}[^<>]{0,200}\s)for ?= ?(?<names>"[^"<>]{1,200}"|[^<>]{1,200})/giu],
  [/for::? /i, /(?<=^|[[(])for::? (?<names>[^\n\])]{1,200})(?=$|[\])])/gmu],
  [/only for /i, new RegExp(`${lineStart}only for (?<names>${names})${labelEnd}`, 'gimu')],
  [
    / only\b(?! \p{L})/iu,
    new RegExp(`${lineStart}(?:for )?(?<names>${names})(?:['’]s? eyes)? only${labelEnd}`, 'gimu'),
  ],
];

/** Near misses of `for`, such as `[!note|Anna]`, `for:: Anna` or "Anna only:". */
export function findAddressings(scan: Scan): Addressing[] {
  return forms
    .flatMap(([hint, form]) => (hint.test(scan.text) ? scan.marks(form) : []))
    .map((match) => ({
      at: match.index,
      words: scan.quote(rangeOf(match)),
      names: namesIn(withoutFiller(match.groups!['names']!)),
      isCallout: match[0].startsWith('['),
    }));
}

/** A callout's styling may have a name anywhere but in its `for`. */
function namesIn(typed: string): string {
  if (!typed.startsWith('|')) return typed;
  const { start = 0, end = 0 } = readCalloutFor(typed) ?? {};
  const styling = typed.slice(0, start) + typed.slice(end);
  return [
    styling.replaceAll('|', ','),
    styling.replace(/[|\s:=]+/g, ','),
    styling.replace(/\|\s*\S+\s/g, ','),
  ].join();
}
