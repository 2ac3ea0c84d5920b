import { once } from '../../../base/lazy.ts';
import {
  isEverydayLabel,
  mayBeGmsNote,
  namesCondition,
  namesSaying,
  namesTheGm,
  saysHidden,
  soundsLikeRule,
  soundsSpoken,
} from '../../../language/privacy/index.ts';
import { nextAfter } from './extents.ts';
import { TAG, isInStatblock, type Line } from './lines.ts';
import type { Range, Scan } from './scan.ts';
import { cellsOf } from './tables.ts';

/** A few words and a colon, at the start of a line, sentence or cell. A speaker may be `[[Kira]]` or "Anna (Kira)". */
const labels =
  /(?=\p{L})(?<=^[^\p{L}\d([{]{0,12}(?:\[\[|<b>|<strong>)?|[.!?|] [*_]{0,3}|\s[*_]{2,3})[\p{L}\d'’ _()\]-]{1,40}?(?=(?:[*_]{1,3}|<\/\w+>)? ?[:：](?!\/\/))/gu;
const boldAlone = /(?<=^[*_]{2,3})\p{L}[\p{L}'’ -]{0,30}(?=[*_]{2,3}(?:$| [-–—] ))/gu;

interface Labelled extends Range {
  label: string;
  /** The start of what it heads. */
  text: string;
  index: number;
}

function textAfter({ text }: Scan, from: number, to: number): string {
  return text
    .slice(from, Math.min(to, from + 300))
    .replace(/^(?:[\s*_:：|]|[-–—] |<\/?(?:br|b|strong)>)+/, '');
}

function labelsOn(scan: Scan, line: Line, index: number): Labelled[] {
  const { kind, content, at, end } = line;
  if (kind !== 'text' && kind !== 'row' && !(kind === 'code' && isInStatblock(line))) return [];
  const pattern = /[:：]/.test(content) ? labels : content.startsWith('**') ? boldAlone : undefined;
  const ranges = Array.from(pattern ? content.matchAll(pattern) : [], ({ index, 0: { length } }) => ({
    start: at + index,
    end: at + index + length,
  }));
  // In a table of two columns, the first may name facts.
  const cells = kind === 'row' && ranges.length === 0 && content.split('|').length <= 4 ? cellsOf(line) : [];
  if (
    cells.length === 2 &&
    cells[0]!.end - cells[0]!.start < 40 &&
    scan.text.slice(cells[1]!.start, cells[1]!.end).includes(' ') &&
    scan.lines[index + 1]?.kind !== 'divider'
  )
    ranges.push(cells[0]!);
  return ranges.map((range) => {
    const own = textAfter(scan, range.end, end);
    const isCut = scan.source.slice(range.end, range.end + 20) !== scan.text.slice(range.end, range.end + 20);
    const next = own || isCut ? undefined : scan.lines[nextAfter(scan.lines, index)];
    const text = next?.kind === 'text' ? textAfter(scan, next.at, next.end) : own;
    return { ...range, label: scan.text.slice(range.start, range.end), text, index };
  });
}

/** Whether the GM takes turns with someone else: a name comes round again with a sentence, or a line sounds spoken. */
function isTranscript(section: Labelled[]): boolean {
  const turns = section.filter(({ text }) => /[.!?…"”»“][*_]*$/.test(text) || soundsSpoken(text));
  return turns.some(({ label, index }, at) => {
    const others = [turns[at - 1], turns[at + 1]].filter(
      (other) =>
        other && Math.abs(other.index - index) <= 8 && !namesTheGm(other.label) && !namesSaying(other.label),
    );
    return (
      namesTheGm(label) &&
      others.some(
        (other) => soundsSpoken(other!.text) || comesAgain(other!.label, at) || comesAgain(label, at),
      )
    );
  });

  function comesAgain(name: string, at: number): boolean {
    return turns.slice(Math.max(at - 3, 0), at + 4).filter(({ label }) => label === name).length > 1;
  }
}

/** Asks about "GM:", "Hidden:" and "Secret identity:", except in a transcript, a credit, a rule or a handout. */
export function doubtEverydayLabels(scan: Scan): void {
  const sections: { titles: string[]; labelled: Labelled[] }[] = [{ titles: [], labelled: [] }];
  for (const [index, line] of scan.lines.entries()) {
    if (line.kind === 'heading') sections.push({ titles: [line.content], labelled: [] });
    if (line.kind === 'divider')
      sections.at(-1)!.titles.push(scan.lines[index - 1]!.content.split(/(?<!^)\|/)[0]!);
    for (const each of labelsOn(scan, line, index)) sections.at(-1)!.labelled.push(each);
  }
  for (const { titles, labelled } of sections) {
    const isSpeech = once(() => isTranscript(labelled));
    const listsConditions = once(() =>
      [...titles, ...labelled.map(({ label }) => label)].some(namesCondition),
    );
    for (const each of labelled) {
      const { label, text, start } = each;
      if (!isEverydayLabel(label) || !/[\p{L}\d]/u.test(text) || text.startsWith(TAG)) continue;
      const isInnocent = saysHidden(label)
        ? soundsLikeRule(text) || listsConditions()
        : namesTheGm(label) && (!mayBeGmsNote(label, text) || isSpeech());
      if (isInnocent || scan.isCode(start) || scan.isInHandout(start)) continue;
      scan.doubt(each);
      scan.doubts.at(-1)!.mayBeRule = saysHidden(label);
    }
  }
}
