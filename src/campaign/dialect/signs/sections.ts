import { judgeHeading, judgeLabel, judgeMarkName } from '../../../language/privacy/index.ts';
import type { Terms } from '../secret-terms.ts';
import { endOfItem, endOfSection, nextAfter } from './extents.ts';
import { HIDDEN, withoutFiller } from './lines.ts';
import type { Scan } from './scan.ts';

/** Hides a heading that says it is for the GM, with its section, and returns the last line of that. */
export function hideSection(scan: Scan, index: number): number | undefined {
  const { kind, content, at, end } = scan.lines[index]!;
  if (kind !== 'heading') return undefined;
  const words = withoutFiller(content)
    .replace(/\]\([^()]*\)|<(?!br>)\/?\w+>|:\w+:(?=\s)/gi, '')
    .replace(/\[\[|\]\]|&nbsp;/g, ' ');
  const verdict = judgeHeading(words);
  if (verdict === 'doubtful' && !givesCredit(scan, index, words)) {
    const hide = 'put <Secret> … </Secret> around the words of the heading, which hides its section too';
    scan.doubt({ start: at + content.search(/[^#\s]/), end }, undefined, hide);
  }
  if (verdict !== 'plain') return undefined;
  const last = endOfSection(scan.lines, index);
  scan.hide(at, scan.lines[last]!.end, { isBlock: true });
  return last;
}

/** "GM" over someone's name says who runs the game. */
function givesCredit({ lines }: Scan, index: number, words: string): boolean {
  const name = /^[*_]*(?:["“]?\p{Lu}[\p{L}.”"-]*(?:\s|[*_]*$)){1,4}(?:\(|$)/u;
  return (
    judgeLabel(words) === 'innocent' &&
    judgeMarkName(words) === 'plain' &&
    name.test(lines[nextAfter(lines, index)]?.content ?? '')
  );
}

/**
 * Hides the section of a heading, or the children of a list item, whose own words are all hidden already. Returns the
 * last line of those. A player gets them only by meeting all of `terms`.
 */
export function hideWhatFollows(scan: Scan, index: number, terms: Terms[] = [{}]): number | undefined {
  const { lines } = scan;
  const { kind, isItem, content, start, at } = lines[index]!;
  if (!content.includes(HIDDEN) || (kind !== 'heading' && !isItem)) return undefined;
  // A heading's number says nothing.
  if (/[\p{L}\p{N}]/u.test(kind === 'heading' ? content.replace(/^[#\s]*\d[\d.]*/, '') : content))
    return undefined;
  const last = kind === 'heading' ? endOfSection(lines, index) : endOfItem(lines, index);
  // A line that goes on with the item's own paragraph means that the item isn't wholly secret.
  if (
    kind !== 'heading' &&
    (last === index ||
      (lines[index + 1]!.kind === 'text' &&
        !lines[index + 1]!.isItem &&
        lines[index + 1]!.quotes <= lines[index]!.quotes))
  )
    return undefined;
  // An item's own mark stays, so that a numbered list starts as it did, unless that is within the secret too.
  const margin = scan.text.slice(start, at);
  const isMarkHidden = margin !== scan.source.slice(start, at);
  const from = isMarkHidden ? start + margin.search(/[^\s>]/) : at;
  for (const each of terms) scan.hide(from, lines[last]!.end, { isBlock: true, ...each });
  return last;
}
