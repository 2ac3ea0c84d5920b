import type { Hidden } from '../../campaign/dialect/hidden.ts';
import { lastAtOrBefore } from '../../campaign/dialect/rewrite.ts';
import { findSigns } from '../../campaign/dialect/signs/index.ts';
import {
  endOfBlock,
  endOfItem,
  endOfSection,
  lastOf,
  nextAfter,
} from '../../campaign/dialect/signs/extents.ts';
import { readLines, type Line } from '../../campaign/dialect/signs/lines.ts';
import { rangeOf, within, type Doubt, type Range } from '../../campaign/dialect/signs/scan.ts';
import { judgeHeading, judgeMarkName, rangeMarkOf } from '../../language/privacy/index.ts';
import type { Manuscript } from '../manuscript.ts';
import { firstWordsOf } from '../patterns.ts';

/** Something that `check` would stop at, since it may be meant to hide text. */
export interface Sign extends Omit<Doubt, 'fix'> {
  /** Whether it is about a comment that may have ended too soon. */
  isInComment?: boolean;
}

const openingMark = /^(?:[[<‹＜〈{«]+[%<]?\s*\p{L}|:::|\/\*|<!--|%%|\{::)/u;
const closingMark =
  /(?:[[<‹＜{(«]+[%<]?\s{0,3}\/|\{%-? ?end)\s{0,3}(\p{L}[\p{L} _-]{0,20})[%>]?[\]>›＞})»]{1,2}|(?:<!--|%%)(.{1,80}?)(?:-->|%%)/gu;
/** Up to a stray `-->`, or else to the end of the paragraph. */
const restOfComment = /^(?:<!--[^]*?)?-->(?:(?!<!--)[^])*?-->|^[^]*?(?=\n\s*\n|$)/;

/** What a page would hide of some Markdown, and the signs outside its secrets that `check` would stop at. */
export function readSigns(text: string, more: Sign[] = []): { hidden: Hidden[]; signs: Sign[] } {
  const faults: Sign[] = [];
  const { hidden, doubts } = findSigns(text, 0, (at, message) => {
    const mark = text.slice(at, at + 10);
    if (/^(?:%%|--|<!|<\s*\/\s*s)/i.test(mark))
      faults.push({ at, message, isInComment: /^(?:%%|--|<!)/.test(mark) });
  });
  const isHidden = within(hidden);
  const isSecret = within(hidden.filter(({ kind }) => kind === 'secret'));
  const signs = [...doubts, ...faults, ...more.filter(({ at }) => !isHidden(at))].filter(
    ({ at, commentEnd }) => !isSecret(commentEnd ?? at),
  );
  return { hidden, signs: signs.sort((a, b) => a.at - b.at) };
}

/** All that each doubtful sign may be about, which is to be kept back. Each is noted for the report. */
export function spansInDoubt(
  text: string,
  hidden: Hidden[],
  signs: Sign[],
  { doubts }: Manuscript,
): Hidden[] {
  if (signs.length === 0) return [];
  const lines = readLines(text, 0);
  const lineStarts = lines.map(({ start }) => start);
  const secretEnds = new Set(hidden.filter(({ kind }) => kind === 'secret').map(({ end }) => end));
  const closings = closingMarksIn(text).filter(({ end }) => !secretEnds.has(end));
  const closingStarts = [-1, ...closings.map(({ start }) => start)];

  const spans: Hidden[] = [];
  let taken = 0;
  for (const sign of signs) {
    const { at, message, isInComment, startsRange } = sign;
    const [index, passed] = [lastAtOrBefore(lineStarts, at), lastAtOrBefore(closingStarts, at)];
    const typed = text.slice(at, at + 100);
    const isLabel = /^[[{][^%{:]/.test(typed) && judgeHeading(/^.[^\]}:\n]*/.exec(typed)![0]) === 'plain';
    let [start, end] = [at, closings[passed]?.end ?? text.length];
    if (sign.end) end = sign.end;
    else if (isInComment) end = at + restOfComment.exec(text.slice(at, at + 5000))![0].length;
    else if (closingStarts[passed] === at)
      [start, end] = [startOfSection(lines, index, taken), closings[passed - 1]!.end];
    else if (sign.endsRange && sign.commentEnd)
      [start, end] = [startOfSection(lines, index, taken), sign.commentEnd];
    else if (
      lines[index] &&
      !startsRange &&
      (!openingMark.test(typed) || isLabel || lines[index].kind === 'heading')
    ) {
      if (at < taken) continue;
      ({ start, end } = blockAround(lines, index, sign));
    }
    if (end <= taken) continue;
    taken = end;
    spans.push({ kind: 'secret', start, innerStart: start, innerEnd: end, end, children: [] });
    const doubt = message.replace(/,? (?:and|but) would be published/, '');
    doubts.push({ message: `${doubt} The text is kept from players.`, near: firstWordsOf(typed) });
  }
  return spans;
}

/** Marks such as `[/secret]`, and comments that end a private range. */
function closingMarksIn(text: string): Range[] {
  return [...text.matchAll(closingMark)]
    .filter(([, name, words = '']) => {
      const mark = name ? undefined : rangeMarkOf(words);
      return name ? judgeMarkName(name) !== 'innocent' : mark?.edge === 'end' && mark.verdict !== 'innocent';
    })
    .map((match) => rangeOf(match));
}

/** An end with no start may close anything since the last heading, or since the offset `limit`. */
function startOfSection(lines: Line[], index: number, limit: number): number {
  let first = index;
  while (first > 0 && lines[first - 1]!.kind !== 'heading' && lines[first]!.start > limit) first--;
  return lines[first]?.start ?? 0;
}

/** The paragraph, item, table or section that a sign stands in, with whatever that may head. */
function blockAround(lines: Line[], index: number, { at, endIsUnclear }: Sign): Range {
  const startsBlock = ({ isItem, kind, info }: Line): boolean => isItem || kind === 'heading' || !!info;
  let first = index;
  while (first > 0 && !startsBlock(lines[first]!) && lines[first - 1]!.kind !== 'blank') first--;
  const line = lines[first]!;
  const endOf = line.kind === 'heading' ? endOfSection : line.isItem ? endOfItem : endOfBlock;
  let last = Math.max(index, endOf(lines, first, 0));

  const isShortLine = line.kind === 'text' && !line.isItem && !line.quotes && line.content.length < 30;
  const standsAlone =
    isShortLine && at - line.at < 5 && !/\p{L}\W*(?:[:–—>=]|- | -)\W*\p{L}/u.test(line.content);
  const next = nextAfter(lines, last);
  if (endIsUnclear || standsAlone) {
    const headsSection = last === index && lines[next]?.kind === 'heading';
    last = headsSection ? endOfSection(lines, next) : lastOf(lines, last, ({ kind }) => kind !== 'heading');
  } else if (line.quotes) {
    // A quotation may go on after an empty line.
    last = lastOf(
      lines,
      last,
      ({ kind, quotes, content }) => kind === 'blank' || (quotes > 0 && !content.startsWith('[!')),
    );
  }
  return { start: line.start, end: lines[last]!.end };
}
