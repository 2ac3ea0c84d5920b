import { findHidden, type Hidden, type Report } from '../hidden.ts';
import { Rewrite } from '../rewrite.ts';
import { hideAsides } from './asides.ts';
import { hideBracketed } from './brackets.ts';
import { hideForeignComments, markerLines } from './comments.ts';
import { hideLabelled } from './labelled.ts';
import { HIDDEN, TAG } from './lines.ts';
import { flatten, nest } from './nest.ts';
import { hideCallout } from './quotes.ts';
import { hideRanges } from './ranges.ts';
import { Scan, rangeOf, within, type Doubt, type Range } from './scan.ts';
import { hideSection, hideWhatFollows } from './sections.ts';
import { hideSpoilers } from './spoilers.ts';
import { hideInTable } from './tables.ts';
import { hideTagged } from './tags.ts';

export interface Signs {
  /** Secrets and comments as the manual has them, and whatever else is plainly for the GM. */
  hidden: Hidden[];
  /** In order. Some may stand in text that is hidden. */
  doubts: Doubt[];
  isPublic(offset: number): boolean;
}

/**
 * Finds all that is hidden in some Markdown, and all that may be meant to be. Our own marks are found first, then other
 * programs' marks in what is left, and then headings and labels in what is left of that.
 */
export function findSigns(text: string, from: number, report: Report): Signs {
  const marked = findHidden(text, from, report);
  const ours = flatten(marked);
  const { tags, ranges } = findPublic(fill(text, marked, isReleasable), from, report);
  const isPublic = within(ranges);
  const scanWithout = (hidden: Hidden[], keeps = isReleasable): Scan =>
    new Scan(text, disguise(fill(text, nest([...hidden, ...tags]), keeps), ranges), from, isPublic);

  const marks = scanWithout(ours);
  const comments = ours
    .filter(({ kind }) => kind === 'comment')
    .map(({ start, end, innerStart, innerEnd }) => ({ start, end, words: text.slice(innerStart, innerEnd) }));
  hideRanges(marks, [...comments, ...hideForeignComments(marks)], markerLines(marks));
  hideTagged(marks);
  hideSpoilers(marks);
  hideAsides(marks);
  findConflicts(marks);

  const blocks = marks.found.length > 0 ? scanWithout([...ours, ...marks.found]) : marks;
  // A mark whose end is in doubt may read as a label too, which would hide too little.
  const inDoubt = new Set(marks.doubts.map(({ at }) => blocks.indexAt(at)));
  hideBracketed(blocks);
  for (let index = 0; index < blocks.lines.length; index++) {
    if (blocks.lines[index]!.kind === 'blank') continue;
    index =
      hideWhatFollows(blocks, index) ??
      hideSection(blocks, index) ??
      hideCallout(blocks, index) ??
      hideInTable(blocks, index) ??
      (inDoubt.has(index) ? index : hideLabelled(blocks, index)) ??
      index;
  }

  const scans = new Set([marks, blocks]);
  const waiting = ours.filter(isReleasable);
  if (waiting.length > 0)
    scans.add(
      hideUntil(
        scanWithout(ours, () => false),
        waiting,
      ),
    );
  return {
    hidden: nest([...ours, ...tags, ...[...scans].flatMap(({ found }) => found)]),
    doubts: [...scans].flatMap(({ doubts }) => doubts).sort((a, b) => a.at - b.at),
    isPublic,
  };
}

function isReleasable({ until }: Hidden): boolean {
  return until !== undefined;
}

/** What follows a heading or item that waits for an issue waits with it. */
function hideUntil(scan: Scan, waiting: Hidden[]): Scan {
  const untilAt = new Map<number, Set<string | undefined>>();
  for (const { start, until } of waiting) {
    const index = scan.indexAt(start);
    const line = scan.lines[index];
    if (line && line.start <= start && start < line.end)
      untilAt.set(index, (untilAt.get(index) ?? new Set()).add(until));
  }
  for (const [index, issues] of untilAt)
    hideWhatFollows(scan, index, issues.size === 1 ? [...issues][0] : undefined);
  return scan;
}

/** Puts filler in place of what is hidden. */
function fill(text: string, spans: Hidden[], keeps: (span: Hidden) => boolean): string {
  const filled = new Rewrite(text);
  const put = (start: number, end: number, filler: string, mark = ''): void =>
    filled.replace(start, end, mark.padEnd(end - start, filler));
  const visit = (span: Hidden): void => {
    if (span.kind === 'tag') return put(span.start, span.end, TAG);
    if (!keeps(span)) {
      return put(span.start, span.end, HIDDEN, markToKeep(text, span));
    }
    put(span.start, span.innerStart, TAG);
    span.children.forEach(visit);
    put(span.innerEnd, span.end, TAG);
  };
  spans.forEach(visit);
  return filled.toString();
}

/** The `##` or `-` of a secret that is one heading or item, so that what belongs under it can be found. */
function markToKeep(text: string, { kind, start, end, innerStart, innerEnd }: Hidden): string {
  const startsLine = /(?:^|\n)[ \t>]*$/.test(text.slice(Math.max(0, start - 40), start));
  if (kind !== 'secret' || !startsLine) return '';
  const inner = text.slice(innerStart, innerEnd);
  // Any mark will keep the line of a heading that is underlined.
  if (!inner.includes('\n') && /^[^\S\n]*\n(?:=+|-{2,})[^\S\n]*(?:\n|$)/.test(text.slice(end, end + 200)))
    return '.';
  return /^(?:#{1,6}|[-*+]|\d{1,9}[.)]) (?=.*$)/.exec(inner.trim())?.[0] ?? '';
}

/** Replaces the letters within `<Public>`, so that no word there is a sign. A secret callout stays one. */
function disguise(text: string, ranges: Range[]): string {
  const disguised = new Rewrite(text);
  for (const { start, end } of ranges) {
    const inner = text
      .slice(start, end)
      .replace(/\[![^\]\n]{0,80}\]|(\p{L}+)/gu, (typed, word) => (word ? 'x'.repeat(typed.length) : typed));
    disguised.replace(start, end, inner);
  }
  return disguised.toString();
}

/** `<Public>` says that the words within it are no sign of privacy. Its tags aren't printed. */
function findPublic(text: string, from: number, report: Report): { tags: Hidden[]; ranges: Range[] } {
  const [tags, ranges]: [Hidden[], Range[]] = [[], []];
  let open: Range | undefined;
  for (const match of text.slice(from).matchAll(/(?<!\\)<(\/?)public>/gi)) {
    const tag = rangeOf(match, from);
    tags.push({ kind: 'tag', ...tag, innerStart: tag.end, innerEnd: tag.end, children: [] });
    if (match[1] && open) ranges.push({ start: open.end, end: tag.start });
    else if (match[1])
      report(tag.start, 'This </Public> closes nothing.', 'Put <Public> before the words to publish.');
    else if (open)
      report(open.start, 'This <Public> is never closed.', 'Put </Public> after the words to publish.');
    open = match[1] ? undefined : tag;
  }
  if (open) report(open.start, 'This <Public> is never closed.', 'Put </Public> after the words to publish.');
  return { tags, ranges };
}

/** Git leaves both versions of a passage that two people changed, and only one may have its `<Secret>`. */
function findConflicts(scan: Scan): void {
  const marks = [...scan.text.matchAll(/^(?:<{7}(?: [^>\n]*)?|>{7} [^<\n]+)$/gm)];
  const first = marks.find(({ index }) => index >= scan.from && !scan.isPublic(index));
  if (!first) return;
  scan.doubts.push({
    at: first.index,
    message: 'Git left two versions of the text here, and one may hold what the other hides.',
    fix: 'Keep one version, and delete the lines of <<<<<<<, ======= and >>>>>>>. To print such a line, put <Public> … </Public> around it.',
  });
}
