import { once } from '../../../base/lazy.ts';
import {
  isEverydayLabel,
  mayBeGmsNote,
  namesCondition,
  namesTheGm,
  saysHidden,
  soundsLikeRule,
  startsWithArticle,
} from '../../../language/privacy/index.ts';
import { nextAfter } from './extents.ts';
import { TAG, isInStatblock, type Line } from './lines.ts';
import type { Scan } from './scan.ts';
import { cellsOf } from './tables.ts';
import { speechesIn, type Labelled } from './transcripts.ts';
import { unwrapped } from './wrapping.ts';

/** A speaker may be `[[Kira]]` or "Anna (Kira)". */
const name = /[\p{L}\d'’ _()\]-]{1,40}?/u.source;
const lineStart = /^(?:\[![^\]]{1,40}\])?[^\p{L}\d([{]{0,12}(?:\[\[|<b>|<strong>|<i>|<em>)?/u.source;
const clauseStart = /[.!?|;,] [*_]{0,3}|\s[-–—] [*_]{0,3}|\s[*_]{2,3}|<br ?\/?> ?[*_]{0,3}/.source;
const emphasisEnd = /(?:[*_]{1,3}|<\/\w+>)?/.source;
/** A dash, an arrow or the like. The hyphen of "GM-approved" and the minus of "DM –2" are none. */
const dash = /(?:\s{0,3}(?:[-=]{0,2}>|--+|[—→⇒]|[–−](?!\d)|[-=~](?=[*_]{0,3}(?:\s|$)))|\s-(?=\p{L}))/u.source;

/** A few words and a colon or dash, at the start of a line, clause or cell. */
const labels = new RegExp(
  `(?=\\p{L})(?<=${lineStart}|${clauseStart})${name}(?=${emphasisEnd}(?:(?<colon>\\s?[:：](?!//))|${dash}))`,
  'gu',
);
/** Most lines have none, and this is far quicker to look for. */
const labelEnd = new RegExp(`[:：]|${dash}`, 'u');
/** Bold or brackets may be all that sets one off. */
const setOff = /(?<=^[*_]{2,3}|^\()\p{L}[\p{L}'’ -]{0,30}(?=\.?[*_]{2,3}(?:$| )|\) )/gu;
const separator = new RegExp(`^(?:[\\s*_:：|)]|\\.(?=[*_])|${dash}|</?(?:br|b|strong|i|em)>)+`, 'u');

function textAfter(content: string, from: number): string {
  return content.slice(from, from + 300).replace(separator, '');
}

function labelsOn(scan: Scan, line: Line, index: number): Labelled[] {
  const { kind, at } = line;
  if (!/^(?:text|row|heading)$/.test(kind) && !(kind === 'code' && isInStatblock(line))) return [];
  const content = unwrapped(scan.lines, index);
  const marked = labelEnd.test(content)
    ? [...content.matchAll(labels)].filter((match) => match.index < line.content.length)
    : [];
  const matches = (marked[0]?.index ?? Infinity) <= 3 ? marked : [...content.matchAll(setOff), ...marked];
  const ranges = matches.flatMap(({ index, 0: { length }, groups }) => {
    const [start, end] = [at + index, at + index + length];
    const hasColon = Boolean(groups?.['colon']);
    // "The GM – who had been quiet – laughed" and "**Hidden** doors need a roll" are sentences.
    const after = content.slice(index + length, index + length + 40);
    const isInSentence =
      !hasColon &&
      (startsWithArticle(content.slice(index)) ||
        (!groups &&
          /^[*_]+ \p{Ll}/u.test(after) &&
          !startsWithArticle(after) &&
          /\p{Ll}/u.test(content[index + 1]!)));
    return isInSentence ? [] : { start, end, hasColon };
  });
  // In a table of two columns, the first may name facts.
  const cells = kind === 'row' && ranges.length === 0 && content.split('|').length <= 4 ? cellsOf(line) : [];
  if (
    cells.length === 2 &&
    cells[0]!.end - cells[0]!.start < 40 &&
    scan.text.slice(cells[1]!.start, cells[1]!.end).includes(' ') &&
    scan.lines[index + 1]?.kind !== 'divider'
  )
    ranges.push({ ...cells[0]!, hasColon: false });
  return ranges.map((range) => {
    const label = content.slice(range.start - at, range.end - at);
    // Only the GM's words are read to their end. More of anyone else's would only excuse more.
    const isWhole = content !== line.content && (range.end > line.end || namesTheGm(label));
    const own = textAfter(isWhole ? content : line.content, range.end - at);
    const isCut = scan.source.slice(range.end, range.end + 20) !== scan.text.slice(range.end, range.end + 20);
    const next = nextAfter(scan.lines, index);
    if (own || isCut || kind === 'heading' || scan.lines[next]?.kind !== 'text')
      return { ...range, label, text: own, index };
    const below = namesTheGm(label) ? unwrapped(scan.lines, next) : scan.lines[next].content;
    return { ...range, label, text: textAfter(below, 0), index };
  });
}

/** Asks about "GM:", "GM –", "Hidden:" and "Secret identity:", except in a transcript, a credit, a rule or a handout. */
export function doubtEverydayLabels(scan: Scan, isSkipped: (offset: number) => boolean): void {
  const sections: { titles: string[]; labelled: Labelled[] }[] = [{ titles: [], labelled: [] }];
  for (const [index, line] of scan.lines.entries()) {
    if (line.kind === 'heading') sections.push({ titles: [line.content], labelled: [] });
    if (line.kind === 'divider')
      sections.at(-1)!.titles.push(scan.lines[index - 1]!.content.split(/(?<!^)\|/)[0]!);
    for (const each of labelsOn(scan, line, index)) sections.at(-1)!.labelled.push(each);
  }
  for (const { titles, labelled } of sections) {
    const speeches = once(() => speechesIn(labelled, scan.lines));
    const listsConditions = once(() =>
      [...titles, ...labelled.map(({ label }) => label)].some(namesCondition),
    );
    for (const each of labelled) {
      const { label, text, start } = each;
      if (!isEverydayLabel(label) || !/[\p{L}\d]/u.test(text) || text.startsWith(TAG)) continue;
      const isInnocent = saysHidden(label)
        ? soundsLikeRule(text) || listsConditions()
        : namesTheGm(label) && (!mayBeGmsNote(label, text) || speeches().has(each));
      if (isInnocent || isSkipped(start) || scan.isCode(start) || scan.isInHandout(start)) continue;
      scan.doubt(each);
      scan.doubts.at(-1)!.mayBeRule = saysHidden(label);
    }
  }
}
