import { judgeHeading, judgeMarkName, saysSecret } from '../../../language/privacy/index.ts';
import { calloutHead } from '../callouts.ts';
import { readCalloutFor } from '../secret-terms.ts';
import { labelOn } from './label.ts';
import { endOfQuote, nextAfter } from './extents.ts';
import { withoutFiller, type Line } from './lines.ts';
import { hideOrPublish, unprinted, type Scan } from './scan.ts';

export function startsQuote(lines: Line[], index: number): boolean {
  const { quotes, isItem } = lines[index]!;
  return quotes > 0 && (quotes > (lines[index - 1]?.quotes ?? 0) || isItem);
}

/** Hides the quote that starts on a line, and returns its last line. Text that seems to have fallen out is a doubt. */
export function hideQuote(scan: Scan, index: number, isEmpty: boolean, readers?: string[]): number {
  const { lines, text } = scan;
  const [first, last] = [lines[index]!, endOfQuote(lines, index)];
  scan.hide(text.lastIndexOf('>', first.at - 1), lines[last]!.end, { isBlock: true, for: readers });

  const nextIndex = nextAfter(lines, last);
  const next = lines[nextIndex];
  if (!next || next.kind === 'heading' || next.content.startsWith('</')) return last;
  const isAdjacent =
    nextIndex === last + 1 && !(next.isItem && first.indent + Number(first.isItem) > next.indent);
  const goesOn = next.quotes >= first.quotes && !calloutHead.test(next.content);
  const at = next.at + next.content.search(/[^\uFDD3\s]|$/);
  if ((isAdjacent || goesOn || (isEmpty && last === index)) && !scan.isPublic(at)) {
    scan.doubts.push({
      at,
      message: 'This text is outside the secret callout before it, and would be published.',
      fix: hideOrPublish('it', 'start each of its lines with ">", and any empty line before it too'),
    });
  }
  return last;
}

/** Keeps a callout such as `[!secret|for Anna]` for its readers, less their names. Returns whether it is one. */
function hideForReaders(scan: Scan, index: number, isEmpty: boolean): boolean {
  const { at, content } = scan.lines[index]!;
  const found = readCalloutFor(content.slice(0, content.indexOf(']')));
  if (!found) return false;
  hideQuote(scan, index, isEmpty, found.names);
  scan.found.push(unprinted({ start: at + found.start, end: at + found.end }));
  return true;
}

/** Hides a callout whose type or title is for the GM, and returns its last line. */
export function hideCallout(scan: Scan, index: number): number | undefined {
  const line = scan.lines[index]!;
  const content = withoutFiller(line.content).trim();
  const [head, type = ''] = (startsQuote(scan.lines, index) && calloutHead.exec(content)) || [];
  if (!head) return undefined;
  const title = content.slice(head.length);
  const isEmpty = line.content.length === head.length;
  const isForReaders = hideForReaders(scan, index, isEmpty);
  const [kind = '', ...styling] = type.split('|');
  const names = [
    ...(isForReaders && saysSecret(kind) ? [] : [kind]),
    ...styling.flatMap((each) =>
      isForReaders && readCalloutFor(`|${each}`) ? [] : [each, ...each.split(' ')],
    ),
  ];
  if (names.some((name) => judgeMarkName(name) === 'plain')) return hideQuote(scan, index, isEmpty);

  // GitHub's alerts and Notion's asides have no title, so a label opens their text instead.
  const next = nextAfter(scan.lines, index);
  const first = scan.lines[next];
  const isUntitled = !/[\p{L}\p{N}]/u.test(title) && first?.quotes === line.quotes && !first.isItem;
  const label = isUntitled && first.kind === 'text' ? labelOn(scan, next) : undefined;
  if (label?.isFirst && label.verdict === 'plain') return hideQuote(scan, index, false);

  const verdict = judgeHeading(title);
  if (verdict === 'plain') return hideQuote(scan, index, !/[:—–]\s*\S/.test(title));
  if (verdict === 'doubtful')
    scan.doubt(
      { start: line.at + line.content.indexOf(head) + head.length, end: line.end },
      undefined,
      `write [!secret] in place of [!${type}]`,
    );
  return index;
}
