import { shutsPlayersOut } from '../../../language/privacy/index.ts';
import { findLabel, labelOn, type Label } from './label.ts';
import { continues, endOfBlock, endOfItem, endOfParagraph, nextAfter } from './extents.ts';
import { isInStatblock, type Line } from './lines.ts';
import { hideQuote, startsQuote } from './quotes.ts';
import type { Scan } from './scan.ts';

const picture = /^(?:!\[|<img\s)/i;

/** Hides what a label such as "GM only:" heads, and returns the last line of that. */
export function hideLabelled(scan: Scan, index: number): number | undefined {
  const { lines } = scan;
  const [before, line] = [lines[index - 1], lines[index]!];
  if (isInStatblock(line)) return undefined;
  const label = labelOn(scan, index);
  if (!label) return undefined;
  if (line.kind !== 'text') {
    // In code, `secret:` is as likely the name of something, and a calculator's comments aren't printed.
    const isUnprinted =
      /^calculator/i.test(line.info ?? '') && /(?:^|\s)#/.test(scan.text.slice(line.at, label.end));
    if (!isUnprinted && !label.isBare && label.verdict === 'plain') scan.doubtEnd(label);
    return undefined;
  }
  // With no colon, it may speak of the words or the picture before it.
  const mayPointBack =
    label.isLast &&
    (!label.isFirst ||
      (continues(before, line) && (picture.test(before!.content) || headsNothing(scan, label)))) &&
    !scan.text.slice(label.start, label.end).includes(':');
  if (label.verdict === 'doubtful' || mayPointBack) {
    scan.doubt(label);
    return undefined;
  }
  if (label.isFirst && !line.isItem && startsQuote(lines, index)) return hideQuote(scan, index, label.isLast);

  const last =
    label.isFirst && line.isItem ? endOfLabelledItem(scan, index, label) : endOfLabelled(scan, index, label);
  if (last === 'no label') return undefined;
  if (last === 'unclear') {
    scan.doubtEnd(label);
    return endOfParagraph(lines, index);
  }
  const isBlock = label.isFirst && !continues(before, line);
  const paragraphEnd = endOfParagraph(lines, index);
  if (isBlock || last === paragraphEnd) scan.hide(label.start, lines[last]!.end, { isBlock });
  else {
    scan.hide(label.start, lines[paragraphEnd]!.end);
    scan.hide(lines[nextAfter(lines, paragraphEnd)]!.start, lines[last]!.end, { isBlock: true });
  }
  return last;
}

/** Whether an empty line, a heading or the list's next item comes straight after a label. */
function headsNothing(scan: Scan, label: Label): boolean {
  const index = scan.indexAt(label.end);
  const [line, next] = [scan.lines[index]!, scan.lines[index + 1]];
  return !next || /^(?:blank|heading|rule)$/.test(next.kind) || (next.isItem && next.indent < line.indent);
}

type End = number | 'unclear' | 'no label';

/** An item that is only "DM notes", with nothing under it, is one of a list of things. */
function endOfLabelledItem(scan: Scan, index: number, label: Label): End {
  const last = endOfItem(scan.lines, index);
  if (last > scan.indexAt(label.end) || !label.isLast) return last;
  const words = scan.text.slice(label.start, label.end);
  return words.includes(':') || shutsPlayersOut(words) ? 'unclear' : 'no label';
}

/**
 * A label takes the rest of its paragraph, and a list or the like that the paragraph leads into. One that stands
 * alone may head any amount, so its end is clear only if a single block is left before the next heading.
 */
function endOfLabelled(scan: Scan, first: number, label: Label): End {
  const { lines, text } = scan;
  const [line, index] = [lines[first]!, scan.indexAt(label.end)];
  let last = endOfParagraph(lines, index);
  const isWithin = (next: Line | undefined): next is Line =>
    next !== undefined &&
    next.quotes >= line.quotes &&
    !/^(?:heading|rule)$/.test(next.kind) &&
    !next.isFootnote &&
    !next.content.startsWith('</') &&
    !(next.isItem && (line.isItem || line.indent > 0) && next.indent < line.indent + Number(line.isItem));

  const next = nextAfter(lines, last);
  const leadsIn =
    label.isLast && last === index ? true : next === last + 1 || /[:：][*_]*$/.test(lines[last]!.content);
  if (leadsIn && isWithin(lines[next])) last = endOfBlock(lines, next, line.quotes);
  if (label.isLast) {
    if (last === index && lines[next]?.kind === 'heading') return 'unclear';
    return isWithin(lines[nextAfter(lines, last)]) ? 'unclear' : last;
  }

  // Under "GM only: …", a line such as "Motive: …" may be more of the secret, or the next of the page's facts.
  const paragraph = lines.slice(index + 1, endOfParagraph(lines, index) + 1);
  const isFact = ({ content }: Line): boolean =>
    /^[*_]{1,3}\p{L}[^*_:]{0,40}(?::[*_]|[*_]+:)/u.test(content) &&
    findLabel(content, 0, true)?.verdict !== 'plain';
  const isAside =
    !label.isFirst &&
    /^([*_]+)[^*_]*$/.test(text.slice(label.start, label.end)) &&
    /[*_]\s+\p{L}/u.test(text.slice(label.end, lines[index]!.end));
  return paragraph.some(isFact) || isAside ? 'unclear' : last;
}
