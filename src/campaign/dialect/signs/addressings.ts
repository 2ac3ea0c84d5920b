import { once } from '../../../base/lazy.ts';
import { isAddressingWord } from '../../../language/privacy/index.ts';
import { readCalloutFor } from '../secret-terms.ts';
import type { Comment } from './comments.ts';
import { withoutFiller } from './lines.ts';
import { Scan } from './scan.ts';

/** Words that hide nothing, but that were surely meant to if they say "only for" and a reader's name. */
export interface Addressing {
  at: number;
  phrase: string;
  /**
   * A callout's `styling` has no call to name a reader at all. A `label` heads something, so "for Anna" is enough.
   * In `prose`, that may be a gift.
   */
  place: 'styling' | 'label' | 'prose';
}

const styling = /\[ ?![^\]|\n]{1,40}(\|[^\]\n]{1,200})\]/gu;
// Looking back for the tag is slow, so it comes last of the tests.
const attribute =
  /(?<=\s)(?=\p{L}{1,8} ?=)(?<=<\p{L}[^<>]{0,200}\s)\p{L}{1,8} ?= ?(?:"[^"<>]{1,200}"|[^<>]{1,200})/gu;
const field = /(?<=^|[[(])\p{L}[\p{L} ]{1,20}::? [^\n\])]{1,200}(?=$|[\])])/gmu;
/** What stands between two marks of punctuation, and the second of them. */
const clause = /((?:[^\n:;|()[\]{}<>.!?#–—\uFDD2-]|(?<! )-|-(?! ))+)([^]?)/gu;

function inStyling(scan: Scan): Addressing[] {
  return scan.marks(styling).flatMap(({ index: at, 1: typed = '' }) => {
    const { start = 0, end = 0 } = readCalloutFor(typed) ?? {};
    const parts = (typed.slice(0, start) + typed.slice(end)).split('|');
    const phrases = parts.flatMap((part) => [part, ...part.split(/[\s:=]+/)]);
    return phrases.map((phrase) => ({ at, phrase, place: 'styling' }));
  });
}

function inClauses(scan: Scan): Addressing[] {
  return [...scan.text.matchAll(clause)].flatMap(({ index, 0: whole, 1: phrase = '', 2: end = '' }) => {
    const at = index + phrase.search(/[\p{L}\p{N}]/u);
    const isSpoken = /^[\s*_]*["'“„«»‘]/.test(phrase) || /[!?]/.test(end);
    if (at < Math.max(index, scan.from) || isSpoken || scan.isCode(at) || scan.isPublic(at)) return [];
    const line = scan.lines[scan.indexAt(at)]!;
    // A sentence that starts within one line may go on in the next.
    const edges = scan.text.charAt(index - 1) + end + scan.text.charAt(index + whole.length);
    if (/^[.!?;]\n\p{Ll}/u.test(edges)) return [];
    const isProse = line.isItem || line.kind === 'row' || /[.;()[]/.test(end);
    return { at, phrase, place: isProse ? 'prose' : 'label' };
  });
}

/** A comment is hidden itself, so one on a line of its own is laid at the text that it heads. */
function inComment(scan: Scan, { start, end, words }: Comment): Addressing[] {
  if (scan.isPublic(start)) return [];
  const gap = scan.source[start - 1] === '\n' ? /^\s*/.exec(scan.source.slice(end, end + 20))![0].length : 0;
  return [{ at: end + gap, phrase: words, place: 'label' }];
}

/**
 * Gives a way to list the possible near misses of `for`, such as `[!note|Anna]`, `for:: Anna` or "Nur für Anna:". Only a
 * campaign with readers asks.
 */
export function addressingsIn(
  { source, text, from, isPublic }: Scan,
  comments: Comment[],
): () => Addressing[] {
  return once(() => {
    const scan = new Scan(source, text, from, isPublic);
    const named = [...scan.marks(attribute), ...scan.marks(field)].filter(([typed]) =>
      isAddressingWord(typed),
    );
    return [
      ...inStyling(scan),
      ...named.map((match): Addressing => ({ at: match.index, phrase: match[0], place: 'label' })),
      ...inClauses(scan),
      ...comments.flatMap((comment) => inComment(scan, comment)),
    ].map((each) => ({ ...each, phrase: withoutFiller(each.phrase) }));
  });
}
