import type { Root } from 'mdast';
import type { Issue } from '../../edition/index.ts';
import { alphabetically } from '../../edition/pages/order.ts';
import { footnotesOf } from '../../edition/reprint.ts';
import { type ContentsEntry, contentsOf } from '../../edition/views/contents.ts';
import { t, withWords } from '../../language/browser.ts';
import { isAddress, webLink } from '../addresses.ts';
import { byline, dateline, type Config } from '../issue.ts';
import { banner, lines } from './blocks.ts';
import { oneLine } from './inline.ts';
import { References } from './references.ts';
import { columns, cut, hang, pad, spaced, wrap } from './wrap.ts';

const width = 72;

function masthead(issue: Issue, config: Config): string[] {
  const room = width - 8;
  const { title, series, label } = issue;
  const parts = [
    [config.title.toUpperCase(), series.title !== config.title && series.title],
    [title !== label && title, dateline(issue, ' / ')],
  ].map((texts) => texts.flatMap((text) => (text ? wrap(oneLine(text), room) : [])));
  const framed = ['', ...spaced(parts), ''].map((line) => `||  ${pad(line, room, 'center')}  ||`);
  return ['='.repeat(width), ...framed, '='.repeat(width)];
}

function contents(entries: ContentsEntry[], indent = '  '): string[] {
  return entries.flatMap(({ title, author, parts }) => {
    const entry = oneLine(author ? `${title} -- ${author}` : title);
    const deeper = `${indent}  `;
    return [...hang(indent, width - 2, (room) => wrap(entry, room), deeper), ...contents(parts, deeper)];
  });
}

function notes(tree: Root, references: References): string[] {
  const definitions = footnotesOf(tree);
  const blocks: string[][] = [];
  // A footnote may refer to another, which is then added to this map during the loop.
  for (const [identifier, number] of references.notes) {
    const children = definitions.get(identifier)?.children ?? [];
    blocks.push(hang(`[*${number}] `, width, (room) => lines(children, room, references)));
  }
  return spaced(blocks);
}

function abbreviations({ terms, config }: References): string[] {
  return [...terms.keys()].sort(alphabetically(config)).flatMap((term) => {
    const meaning = oneLine(`${term}: ${terms.get(term)}`);
    return hang('', width - 2, (room) => wrap(meaning, room), '  ');
  });
}

/** Angle brackets tell a reader, and most mail programs, that an address goes on in the next line. */
function urlLines(url: string, room: number): string[] {
  const text = oneLine(url).replaceAll(' ', '%20');
  return columns(text) <= room ? [text] : cut(`<${text}>`, room);
}

function links({ links }: References): string[] {
  const digits = String(links.size).length;
  const entries = [...links].flatMap(([url, number]) => {
    const marker = `[${number}]`.padEnd(digits + 3);
    const [first = '', ...rest] = urlLines(url, width);
    const fits = rest.length === 0 && marker.length + columns(first) <= width;
    return fits ? marker + first : [marker.trim(), first, ...rest];
  });
  const hint = [...links.keys()].some(isAddress)
    ? wrap(t('Those that begin with / are on the newsletter’s site.'), width)
    : [];
  return spaced([hint, entries]);
}

function titled(title: string, body: string[]): string[] {
  return body.length > 0 ? ['', ...banner(title, width), '', ...body] : [];
}

function paragraph(text?: string | false): string[] {
  return text ? wrap(oneLine(text), width) : [];
}

/** An issue as plain text, at most 72 columns wide. */
export function issueText(issue: Issue, config: Config): string {
  return withWords(issue.t, () => wholeText(issue, config));
}

function wholeText(issue: Issue, config: Config): string {
  const references = new References(issue, config);
  const { children } = issue.body.tree;
  const url = webLink(issue.address, config);
  const listed = contents(contentsOf(issue.body.tree));
  const ending = oneLine(`${t('End of {title}', { title: config.title })} -- ${issue.label}`);
  const blocks = [
    masthead(issue, config),
    paragraph(issue.summary ?? config.description),
    paragraph(byline(issue)),
    url ? [t('On the web:'), ...urlLines(url, width)] : [],
    titled([...t('Contents')].join(' '), listed),
    listed.length > 0 && children[0]?.type !== 'heading' ? ['-'.repeat(width)] : [],
    lines(children, width, references),
    titled(t('Notes'), notes(issue.body.tree, references)),
    titled(t('Abbreviations'), abbreviations(references)),
    titled(t('Links'), links(references)),
    paragraph(config.notice),
    ['#'.repeat(width), ...hang('### ', width, (room) => wrap(ending, room), '### '), '#'.repeat(width)],
  ];
  return `${spaced(blocks).join('\n')}\n`;
}
