import type { Root, Table } from 'mdast';
import type { TableData } from '../calculator/index.ts';
import type { SourcePage } from '../page.ts';
import { problem, type Place, type Problem } from '../../base/problems.ts';
import { memoize, obtain } from '../../base/lazy.ts';
import { findBlockNames } from './block-names.ts';
import { convertBlocks } from './convert.ts';
import { cutHidden, type Fate } from './cut.ts';
import { decideFates, type Viewpoint } from './fates.ts';
import { attachFootnotes, footnotesDefinedIn, gatherDefinitions } from './footnotes.ts';
import type { Hidden, Report } from './hidden.ts';
import { withMarkdownTables } from './html/table-markdown.ts';
import { liftHeadings, markFinder } from './marks.ts';
import { mask, type Masked } from './mask.ts';
import { outline, type Outline } from './outline.ts';
import { parse } from './parse.ts';
import { positionsIn } from './positions.ts';
import type { Reader } from './reader.ts';
import { lastAtOrBefore } from './rewrite.ts';
import { findSigns, type Signs } from './signs/index.ts';
import { flatten } from './signs/nest.ts';
import { within } from './signs/scan.ts';
import { Tokens } from './tokens.ts';

/** A page's text from one viewpoint. It is shared between editions, so nothing may change it. */
export interface Reading extends Omit<Outline, 'namedTables'> {
  tree: Root;
  tables: { table: Table; data: TableData }[];
  /** How many were left out. */
  secrets: number;
  comments: number;
  /** Whether any secret is kept, with a mark. */
  hasMarks: boolean;
  /** The secrets that wait for an issue. */
  waiting: Hidden[];
  /** The secrets that name readers, whoever gets them, and the near misses of that in the text that is kept. */
  forReaders: Hidden[];
  addressings: Signs['addressings'];
  problems: Problem[];
  placeAt(offset: number | undefined): Place;
}

/** What every reading of a page starts from. */
interface Scanned extends Signs {
  /** Nested ones too. */
  secrets: Hidden[];
  problems: Problem[];
  placeAt(offset: number | undefined): Place;
  lineStarts(): number[];
  readings: Map<string, Reading>;
}

const scan = memoize(({ kind, text, file, bodyStart }: SourcePage): Scanned => {
  let starts: number[] | undefined;
  const lineStarts = (): number[] =>
    (starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]);
  const placeAt = (offset = bodyStart): Place => {
    const line = lastAtOrBefore(lineStarts(), offset);
    return { file, line: line + 1, column: offset - lineStarts()[line]! + 1 };
  };
  const problems: Problem[] = [];
  const signs = findSigns(text, bodyStart, (at, message, fix) =>
    problems.push(problem(placeAt(at), message, fix)),
  );
  const secrets = flatten(signs.hidden).filter(({ kind }) => kind === 'secret');
  const doubts = [...signs.doubts, ...signs.tableFaults].filter(
    ({ mayBeRule }) => !(mayBeRule && kind === 'rule'),
  );
  return { ...signs, doubts, secrets, problems, placeAt, lineStarts, readings: new Map() };
});

/** Reads a page's text in the dialect. For players, the tree holds nothing of its secrets and comments. */
export function readText(page: SourcePage, viewpoint: Viewpoint): Reading {
  const scanned = scan(page);
  const forGm = viewpoint.forGm && scanned.secrets.length > 0;
  const fates = decideFates(scanned.hidden, viewpoint);
  const key = JSON.stringify([forGm, ...fates.values()]);
  return obtain(scanned.readings, key, () => read(page, scanned, forGm, fates));
}

function read(page: SourcePage, scanned: Scanned, forGm: boolean, fates: Map<Hidden, Fate>): Reading {
  const { placeAt, lineStarts } = scanned;
  const problems = [...scanned.problems];
  // A line that is in doubt gets one message, though its marks may be wrong in other ways too.
  const linesInDoubt = new Set<number>();
  const report: Report = (at, message, fix) => {
    if (!linesInDoubt.has(placeAt(at).line)) problems.push(problem(placeAt(at), message, fix));
  };
  const tokens = new Tokens();

  const cut = cutHidden(page.text, page.bodyStart, scanned.hidden, {
    fates,
    fenced: scanned.fenced,
    tokens,
    report,
    lineStarts,
  });
  const isWithheld = within(forGm ? cut.marked.filter(({ around }) => !around) : cut.removed);
  for (const { at, message, fix } of scanned.doubts.filter(
    ({ at, commentEnd }) => !isWithheld(commentEnd ?? at),
  )) {
    report(at, message, fix);
    linesInDoubt.add(placeAt(at).line);
  }
  const maskText = (text: string, placeOf: (offset: number) => number): Masked =>
    mask(text, tokens, placeOf, page.components);
  const cutStarts = cut.removed.map(({ start }) => start);
  const cutWithin: Reader['cutWithin'] = (start, end) =>
    (cutStarts[lastAtOrBefore(cutStarts, end)] ?? -1) >= start;
  const beforeCut = (offset: number): number => cut.rewrite.sourceOffset(offset);
  const tabled = withMarkdownTables(
    cut.rewrite.toString(),
    ({ start, end }) =>
      cutWithin(beforeCut(start - 1), beforeCut(end) - 1) ? tokens.inline({ kind: 'gap', raw: '' }) : '',
    (at, message, fix) => report(beforeCut(at), message, fix),
  );
  const beforeMask = (offset: number): number => beforeCut(tabled.sourceOffset(offset));
  const masked = maskText(tabled.toString(), beforeMask);
  const inFile = (offset: number): number => beforeMask(masked.sourceOffset(offset));
  const maskedText = masked.toString();
  const parsed = parse(maskedText);

  const calloutsFor = new Set(
    scanned.secrets.flatMap((each) => (each.for && each.isBlock ? each.start : [])),
  );
  const reader: Reader = {
    text: page.text,
    isFacts: page.isFacts ?? false,
    tokens,
    report,
    placeAt,
    ...positionsIn(maskedText, inFile),
    warn: (at, message, fix) => problems.push({ ...problem(placeAt(at), message, fix), warning: true }),
    readMarkdown(text, placeOf, around) {
      const part = maskText(text, placeOf);
      const partInFile = (offset: number): number => placeOf(part.sourceOffset(offset));
      const parsed = parse(part.toString());
      if ('message' in parsed) report(partInFile(parsed.offset), parsed.message, parsed.fix);
      const positions = positionsIn(part.toString(), partInFile);
      return 'message' in parsed ? [] : convertBlocks(parsed.children, { ...around, ...positions });
    },
    isPublic: scanned.isPublic,
    forGm,
    hasMarks: cut.marked.length > 0,
    markedAt: markFinder(cut.marked),
    isCalloutFor: (offset) => calloutsFor.has(offset),
    isCut: within(cut.removed),
    cutWithin,
    secrets: new Map(),
    withinSecret: undefined,
    refusedTags: new Set(),
    blockNames: new Map(),
    definitions: new Map(),
    cutFootnotes: new Set(
      cut.removed.flatMap(({ start, end }) => footnotesDefinedIn(page.text.slice(start, end))),
    ),
    footnotes: new Map(),
    tableData: new Map(),
  };

  const tree: Root = { type: 'root', children: [] };
  if ('message' in parsed) report(inFile(parsed.offset), parsed.message, parsed.fix);
  else {
    if (maskedText.includes(']:')) gatherDefinitions(parsed, reader);
    if (page.text.includes('^')) findBlockNames(parsed, reader);
    tree.children = convertBlocks(parsed.children, reader);
    if (cut.marked.length > 0) liftHeadings(tree);
    const unused = reader.footnotes.size > 0 || page.text.includes('^[') ? attachFootnotes(tree, reader) : [];
    for (const note of forGm || scanned.secrets.length === 0 ? unused : []) {
      const message = `Nothing refers to the footnote [^${note.label}], so it is left out.`;
      const fix = `Put [^${note.label}] where it belongs, or remove it.`;
      reader.warn(reader.start(note), message, fix);
    }
  }

  const { namedTables, ...listed } = outline(tree, page.fields.title);
  return {
    tree,
    ...listed,
    tables: namedTables.map((table) => ({
      table,
      data: { ...reader.tableData.get(table)!(), name: table.name! },
    })),
    hasMarks: reader.hasMarks,
    secrets: cut.removed.length,
    comments: scanned.hidden.filter(({ kind }) => kind === 'comment').length,
    waiting: scanned.secrets.filter(
      (secret) => secret.until !== undefined && !secret.isBlock && fates.get(secret) !== 'show',
    ),
    forReaders: scanned.secrets.filter(
      (secret) => secret.for && (!secret.isBlock || page.text[secret.start] === '>'),
    ),
    addressings: () =>
      scanned.addressings().filter(({ at, place }) => place === 'styling' || !isWithheld(at)),
    problems,
    placeAt,
  };
}
