import type { Paragraph, RootContent } from 'mdast';
import type { Config } from '../../campaign/config.ts';
import { readDate } from '../../campaign/date.ts';
import { readGameDate } from '../../campaign/game-date.ts';
import type { Manuscript } from '../manuscript.ts';
import { nameInSource } from '../names.ts';
import { ourComment, paragraph } from '../nodes.ts';
import { endsSentence, isPrintable } from '../patterns.ts';
import { sliceWords, isOnlyWords, lineOf, linesIn, shownText } from '../tree.ts';
import { readDateline, type Dateline } from './dateline.ts';
import { nightsIn } from './logs.ts';

const gameDateLine =
  /^\s*(?:(?:in[- ])?(?:game|world)|campaign) date\s*[:–-]\s*(.{1,60}?)(?:\.(?:\s+|$)|\s*$)/i;

interface MastheadLine extends Dateline {
  block?: RootContent;
}

/** A date such as 03/04/2023, whose first two figures may be in either order. */
export const numericDate = /(?<![\d./-])([0-3]?\d)[./-]([0-3]?\d)[./-]((?:19|20)\d\d)(?!\d)/g;

export function withDayOrder(typed: string, dayFirst: boolean | undefined): string {
  return dayFirst === undefined ? typed : typed.replace(numericDate, dayFirst ? '$3-$2-$1' : '$3-$1-$2');
}

/** The title, the short lines under it, and last the file's name. */
export function mastheadOf(manuscript: Manuscript): MastheadLine[] {
  const { fields, tree, label, source } = manuscript;
  const isPlainLine = (block: RootContent): boolean => {
    const line = lineOf(block);
    return (
      /^(?:paragraph|heading)$/.test(block.type) &&
      line.length < 90 &&
      !endsSentence(line) &&
      !gameDateLine.test(line)
    );
  };
  const isLog = nightsIn(manuscript)[0]?.marked === 'by name';
  const top = isLog ? [] : tree.children.filter((block) => lineOf(block)).slice(0, 10);
  const end = top.findIndex((block) => lineOf(block).length > 200);
  const lines = top
    .slice(0, end < 0 ? undefined : end)
    .filter(isPlainLine)
    .map((block) => ({ ...readDateline(lineOf(block)), block }))
    // "Back in session 3" or "See issue 5" is about another issue.
    .filter(
      ({ isBare, volume, isNamed, date, lead }, at) =>
        isBare ||
        (volume && isNamed) ||
        (at < 3 &&
          date &&
          /^(?:(?:played|session|date|on|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\W*)*$/i.test(lead)),
    );
  const names = [label ?? '', nameInSource(manuscript)].map(readDateline);
  const title = readDateline(fields.title ?? '');
  return source.format === 'markdown' ? [...names, title, ...lines] : [title, ...lines, ...names];
}

/** The number and the date, as typed, that a file gives itself as an issue. */
export function identityOf(manuscript: Manuscript): { number?: string; date?: string; isNamed: boolean } {
  const { fields } = manuscript;
  const lines = mastheadOf(manuscript);
  const named = lines.find(({ isNamed }) => isNamed);
  const name = nameInSource(manuscript);
  const [figure, more] = name.replace(readDateline(name).date ?? '', '').match(/\d+(?:\.\d+)?/g) ?? [];
  const inName = more || manuscript.section ? undefined : figure?.replace(/^0+(?=\d)/, '');
  return {
    number: fields.number ?? (named ?? lines.find(({ number }) => number))?.number ?? inName,
    date: fields.date ?? lines.find(({ date }) => date)?.date,
    isNamed: !!named || !!fields.number,
  };
}

/** Fills in an issue's series, volume, number and dates. A line that says no more than those is taken out. */
export function findMasthead(manuscript: Manuscript, config: Config): void {
  const { fields, tree, source, moved, doubts, dayFirst } = manuscript;
  const lines = mastheadOf(manuscript);
  const numbered = lines.find(({ isNamed }) => isNamed) ?? lines.find(({ number }) => number);
  const { number: ownNumber, date: dated } = identityOf(manuscript);
  fields.number = ownNumber;
  fields.volume ??= lines.find(({ volume }) => volume)?.volume;

  const date = dated ? readDate(withDayOrder(dated, dayFirst)) : undefined;
  if (date && 'message' in date) {
    doubts.push({ message: `The date "${dated}" ${date.message}, so it was not set.`, near: dated });
    if (fields.date) tree.children.unshift(ourComment(`date: ${dated}`));
  }
  fields.date = date ? ('iso' in date ? date.iso : undefined) : manuscript.sent;

  const { lead, number, volume, date: titleDate } = readDateline(fields.title ?? '');
  const isPeriodical =
    !/session|episode/i.test(fields.title ?? '') && (number ?? volume ?? titleDate ?? numbered?.block);
  if (source.format !== 'markdown' && !manuscript.section && isPeriodical && /\p{L}{3}/u.test(lead))
    fields.series ??= lead;

  const isUsedUp = (line: MastheadLine): boolean =>
    line.isBare &&
    (line.number ?? fields.number) === fields.number &&
    (line.volume ?? fields.volume) === fields.volume &&
    (!line.date || (line.date === dated && !!date && 'iso' in date));
  const usedUp = lines.filter(isUsedUp).flatMap(({ block }) => (block && isOnlyWords(block) ? block : []));
  moved.push(...usedUp.map(lineOf));
  tree.children = tree.children.filter((block) => !usedUp.includes(block));
  findGameDate(manuscript, config);
}

function findGameDate({ tree, fields, moved, doubts }: Manuscript, { calendar }: Config): void {
  const lines = tree.children.filter((block) => block.type === 'paragraph');
  const firstLine = (block: Paragraph): string => shownText(paragraph(linesIn(block)[0] ?? []));
  const dated = fields.gameDate ? [] : lines.filter((block) => gameDateLine.test(firstLine(block)));
  const [block] = dated;
  const [whole = '', typed = fields.gameDate] = (block && gameDateLine.exec(firstLine(block))) || [];
  if (!typed || !isPrintable(typed)) return;
  const reading = readGameDate(typed, calendar);
  if ('message' in reading) {
    doubts.push({ message: `The game date "${typed}" ${reading.message}, so it was not set.`, near: typed });
    if (fields.gameDate) tree.children.unshift(ourComment(`gameDate: ${typed}`));
    delete fields.gameDate;
    return;
  }
  fields.gameDate = typed;
  // With several, each dates a part of the story, so the first is needed where it stands too.
  if (!block || dated.length > 1) return;
  block.children = sliceWords(block.children, whole.length);
  moved.push(whole);
}

export function hasGameDate({ tree, fields }: Manuscript): boolean {
  return !!fields.gameDate || tree.children.slice(0, 10).some((block) => gameDateLine.test(lineOf(block)));
}
