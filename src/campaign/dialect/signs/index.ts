import { findHidden, type Hidden, type Report } from '../hidden.ts';
import { isReleasable } from '../secret-terms.ts';
import { tableAsMarkdown } from '../html/table-markdown.ts';
import { findTables } from '../html/tables.ts';
import { addressingsIn, type Addressing } from './addressings.ts';
import { hideAsides } from './asides.ts';
import { findBehindHtml, pastTags, type ConvertedTable } from './behind-html.ts';
import { hideBracketed } from './brackets.ts';
import { doubtSlashComments, hideForeignComments, markerLines } from './comments.ts';
import { earlyEnd } from './early-end.ts';
import { doubtEverydayLabels } from './everyday-labels.ts';
import { disguise, fill } from './fill.ts';
import { doubtCaptions, faultsInTables } from './html-tables.ts';
import { hideLabelled } from './labelled.ts';
import { flatten, nest } from './nest.ts';
import { hideCallout } from './quotes.ts';
import { doubtAnnouncements, hideRanges } from './ranges.ts';
import { Scan, rangeOf, unprinted, within, type Doubt, type Range } from './scan.ts';
import { hideSection, hideWhatFollows } from './sections.ts';
import { hideSpoilers } from './spoilers.ts';
import { hideInStatblocks } from './statblocks.ts';
import { hideInTable } from './tables.ts';
import { hideTagged } from './tags.ts';
import { doubtCamouflage, hideFallbacks } from './unseen.ts';

const publicTag = /<(?<!\\<)(\/?)public>/gi;

export interface Signs {
  /** Secrets and comments as the manual has them, and whatever else is plainly for the GM. */
  hidden: Hidden[];
  /** In order. Some may stand in text that is hidden. */
  doubts: Doubt[];
  /** What would stop HTML tables from becoming a page's tables. */
  tableFaults: Doubt[];
  isPublic(offset: number): boolean;
  /** The secrets with marks of their own that start in a fenced block, by where they start. */
  fenced: Set<number>;
  /** What would be meant for some readers alone, if it has their names. */
  addressings(): Addressing[];
}

/** Finds all that is hidden in some Markdown, and all that may be meant to be, whatever HTML dresses it. */
export function findSigns(text: string, from: number, report: Report): Signs {
  const { tables, ...signs } = findAsTyped(text, from, report, true);
  const more = findBehindHtml(text, from, tables, (plain) =>
    findAsTyped(plain, from, () => undefined, false),
  );
  if (more.hidden.length + more.doubts.length === 0) return signs;

  const known = flatten(signs.hidden);
  const ends = new Map(known.toReversed().map(({ start, end }) => [start, end]));
  const hidden = nest([...known, ...more.hidden.filter(({ start, end }) => end > (ends.get(start) ?? 0))]);
  // A comment is hidden too, but a doubt about one is about the text beside it.
  const isHidden = within(hidden.filter((span) => span.kind === 'secret' && !isReleasable(span)));
  const doubts = new Map([...more.doubts, ...signs.doubts].map((doubt) => [pastTags(text, doubt.at), doubt]));
  return {
    ...signs,
    hidden,
    doubts: [...doubts]
      .flatMap(([at, doubt]) => (isHidden(doubt.commentEnd ?? at) ? [] : doubt))
      .sort((a, b) => a.at - b.at),
  };
}

/** Our own marks are found first, then other programs' marks in what is left, and then headings and labels. */
function findAsTyped(
  text: string,
  from: number,
  report: Report,
  hasHtml: boolean,
): Signs & { tables: ConvertedTable[] } {
  const marked = findHidden(text, from, report);
  const ours = flatten(marked);
  const isComment = within(ours.filter(({ kind }) => kind === 'comment'));
  const tags = Array.from(text.slice(from).matchAll(publicTag), (match) =>
    unprinted(rangeOf(match, from)),
  ).filter(({ start }) => !isComment(start));
  const ranges = tags.length > 0 ? findPublic(fill(text, marked, isReleasable), from, report) : [];
  const isPublic = within(ranges);
  const scanWithout = (hidden: Hidden[], keeps: (span: Hidden) => boolean = isReleasable): Scan =>
    new Scan(text, disguise(fill(text, nest([...hidden, ...tags]), keeps), ranges), from, isPublic);

  const marks = scanWithout(ours);
  const comments = ours
    .filter(({ kind }) => kind === 'comment')
    .map(({ start, end, innerStart, innerEnd }) => ({ start, end, words: text.slice(innerStart, innerEnd) }));
  const markers = markerLines(marks);
  hideRanges(marks, [...comments, ...hideForeignComments(marks)], markers);
  doubtAnnouncements(marks, markers);
  hideTagged(marks);
  hideFallbacks(marks);
  hideSpoilers(marks);
  hideAsides(marks);
  findConflicts(marks);
  hideInStatblocks(marks, () => nest([...ours, ...tags, ...marks.found]), report);

  const blocks = marks.found.length > 0 ? scanWithout([...ours, ...marks.found]) : marks;
  const tables = hasHtml ? findTables(blocks) : [];
  const sound = tables.filter(({ flaw }) => !flaw);
  hideByLabels(blocks, marks.doubts, marked, sound);
  doubtCaptions(sound, blocks);
  if (hasHtml) doubtCamouflage(blocks);

  const scans = new Set([marks, blocks]);
  // A secret that is a whole heading or item may stand within others that are published first.
  const around = new Set<number>();
  for (let level = marked.filter(isReleasable); level.length > 0;) {
    const isAround = (span: Hidden): boolean => isReleasable(span) && around.has(span.start);
    scans.add(hideWithItsHead(scanWithout(ours, isAround), level));
    for (const { start } of level) around.add(start);
    level = level.flatMap(({ children }) => children).filter(isReleasable);
  }
  return {
    hidden: nest([...ours, ...tags, ...[...scans].flatMap(({ found }) => found)]),
    doubts: [...scans].flatMap(({ doubts }) => doubts).sort((a, b) => a.at - b.at),
    tables: sound.map((table) => ({
      ...table,
      changes: tableAsMarkdown(table, blocks, { keepsLines: true }),
    })),
    tableFaults: faultsInTables(tables, blocks),
    isPublic,
    fenced: new Set(ours.flatMap(({ start }) => (marks.isFenced(start) ? start : []))),
    addressings: addressingsIn(blocks, comments),
  };
}

/**
 * Hides what headings and labels speak of. `doubts` are those about marks, and `marked` is the tree of our own. The
 * lines of HTML `tables` are left until those are Markdown.
 */
function hideByLabels(scan: Scan, doubts: Doubt[], marked: Hidden[], tables: Range[]): void {
  const isInTable = within(tables);
  // A mark whose end is in doubt may read as a label too, which would hide too little.
  const inDoubt = new Set(doubts.map(({ at }) => scan.indexAt(at)));
  const inRange = new Set(doubts.flatMap(({ at, startsRange }) => (startsRange ? scan.indexAt(at) : [])));
  hideBracketed(scan);
  for (let index = 0; index < scan.lines.length; index++) {
    const { kind, at } = scan.lines[index]!;
    if (kind === 'blank' || isInTable(at)) continue;
    const known = scan.found.length;
    const last =
      hideWhatFollows(scan, index) ??
      (inRange.has(index) ? undefined : hideSection(scan, index)) ??
      hideCallout(scan, index) ??
      hideInTable(scan, index) ??
      (inDoubt.has(index) ? index : hideLabelled(scan, index)) ??
      index;
    const early = scan.found.slice(known).flatMap((passage) => earlyEnd(scan, marked, passage) ?? []);
    index = Math.max(
      index,
      early.reduce((one, other) => Math.min(one, other), last),
    );
  }

  doubtEverydayLabels(scan, isInTable);
  doubtSlashComments(scan);
}

/** What follows a heading or item that waits for an issue, or is for some readers, goes with it. */
function hideWithItsHead(scan: Scan, secrets: Hidden[]): Scan {
  for (const [index, heads] of Map.groupBy(secrets, ({ start }) => scan.indexAt(start))) {
    const onLine = heads.filter(({ start }) => start < (scan.lines[index]?.end ?? 0));
    const terms = new Map(
      onLine.map((head) => [`${head.until} ${head.for}`, { until: head.until, for: head.for }]),
    );
    const issues = new Set(onLine.flatMap(({ until }) => until ?? []));
    if (terms.size > 0) hideWhatFollows(scan, index, issues.size > 1 ? undefined : [...terms.values()]);
  }
  return scan;
}

/** `<Public>` says that the words within it are no sign of privacy. */
function findPublic(text: string, from: number, report: Report): Range[] {
  const ranges: Range[] = [];
  let open: Range | undefined;
  const reportOpen = (): void =>
    open && report(open.start, 'This <Public> is never closed.', 'Put </Public> after the words to publish.');
  for (const match of text.slice(from).matchAll(publicTag)) {
    const tag = rangeOf(match, from);
    if (!match[1]) reportOpen();
    else if (open) ranges.push({ start: open.end, end: tag.start });
    else report(tag.start, 'This </Public> closes nothing.', 'Put <Public> before the words to publish.');
    open = match[1] ? undefined : tag;
  }
  reportOpen();
  return ranges;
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
