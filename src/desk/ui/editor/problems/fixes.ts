import type { EditorState, Line, TransactionSpec } from '@codemirror/state';
import type { TextProblem } from '../../../../authoring/check-text.ts';
import { hide } from '../commands/hiding.ts';
import { cellsOf, findTable } from '../table/table-text.ts';
import { lineMarks } from '../text/syntax.ts';

/** A change to the whole file, a field to set, or the title of a lore page to start. */
export type Fix = { title: string } & (
  { changes: TransactionSpec['changes'] } | { field: [name: string, value: string] } | { newPage: string }
);

const depthOf = ({ text }: Line): number => /^#{1,6}(?= )/.exec(text)?.[0].length ?? Infinity;

/** The last line with words before the first that `ends` the run. */
function lastLine({ doc }: EditorState, first: Line, ends: (line: Line) => boolean): Line {
  let last = first;
  for (let number = first.number + 1; number <= doc.lines && !ends(doc.line(number)); number++)
    if (doc.line(number).text.trim()) last = doc.line(number);
  return last;
}

/** Hides all that a doubtful label could head. Too much is safer than too little, and the GM sees it marked. */
function hiding(state: EditorState, { at, message, fix }: TextProblem): Fix {
  const line = state.doc.lineAt(at);
  const table = findTable(state.doc, at);
  const through = (title: string, last: Line): Fix => ({
    title,
    changes: [
      { from: line.from, insert: '<Secret>\n' },
      { from: last.to, insert: '\n</Secret>' },
    ],
  });
  if (table) {
    const column = cellsOf(line.text).findIndex(({ to }) => line.from + to > at);
    const isColumn = fix.includes('column');
    const last = isColumn ? state.doc.lineAt(table.to).number : line.number;
    const changes = Array.from({ length: last - line.number + 1 }, (_, down) =>
      state.doc.line(line.number + down),
    )
      .filter(({ text }) => text.includes('|') && /[^\s|:-]/.test(text))
      .flatMap(({ from, text }) => {
        const cell = cellsOf(text)[column];
        return cell ? [hide(state, { from: from + cell.from, to: from + cell.to }).changes!] : [];
      });
    return { title: isColumn ? 'Hide this column' : 'Hide this cell', changes };
  }
  if (depthOf(line) < Infinity)
    return through(
      'Hide this section',
      lastLine(state, line, (next) => depthOf(next) <= depthOf(line)),
    );
  const [marks, indent = '', own] = lineMarks.exec(line.text)!;
  const standsAlone = /^\W*[\p{L}'’ ]{1,40}\W*$/u.test(line.text) || line.text.trimEnd().endsWith(':');
  if (own) {
    const last = lastLine(state, line, ({ text }) => !!text.trim() && text.search(/[^\s>]/) <= indent.length);
    if (last === line)
      return {
        title: 'Hide this',
        changes: hide(state, { from: line.from + marks.length, to: line.to }).changes,
      };
    return { title: 'Hide this', changes: hide(state, { from: line.from, to: last.to }).changes };
  }
  if (standsAlone || /unclear|nothing ends it|starts a passage|may start a secret/.test(message))
    return through(
      'Hide up to the next heading',
      lastLine(state, line, (next) => depthOf(next) < Infinity),
    );
  let first = line;
  const isApart = (other: Line): boolean =>
    !other.text.trim() || depthOf(other) < Infinity || /^(---|<\/?\w[^>]*>)$/.test(other.text);
  while (first.number > 1 && !isApart(state.doc.line(first.number - 1)))
    first = state.doc.line(first.number - 1);
  const last = lastLine(state, line, isApart);
  return {
    title: 'Hide this',
    changes: [
      { from: first.from, insert: '<Secret>\n' },
      { from: last.to, insert: '\n</Secret>' },
    ],
  };
}

/** Vouches for the words that a problem quotes. A long quotation is cut short, so that goes to the line's end. */
function publishing(state: EditorState, at: number, quoted: string): Fix {
  const isQuoted = state.sliceDoc(at, at + quoted.length) === quoted;
  const changes = [
    { from: at, insert: '<Public>' },
    { from: isQuoted ? at + quoted.length : state.doc.lineAt(at).to, insert: '</Public>' },
  ];
  return { title: 'Publish this', changes };
}

/** What one click can do about a problem. `state` holds the whole file, as it was checked. */
export function fixesFor(state: EditorState, problem: TextProblem): Fix[] {
  const { at, message, fix, suggestion } = problem;
  if (suggestion) return [{ title: `Change to “${suggestion.word}”`, changes: suggestion.changes }];
  if (fix.includes('add "secret: yes"'))
    return [
      { title: 'Hide this page', field: ['secret', 'yes'] },
      { title: 'Publish this page', field: ['public', 'yes'] },
    ];

  const [, quoted] = /^To hide it, .*<\/Public> around "(.*)"\.$/.exec(fix) ?? [];
  if (quoted) {
    // Where a secret's end is missing, hiding what follows would leave it published.
    const hides = message.includes('nothing starts') ? [] : [hiding(state, problem)];
    return [...hides, publishing(state, at, quoted)];
  }

  const line = state.doc.lineAt(at);
  const replacing = (old: string | undefined, title: string, insert: string): Fix[] => {
    const index = old ? line.text.toLowerCase().indexOf(old.toLowerCase(), at - line.from) : -1;
    return index < 0
      ? []
      : [{ title, changes: { from: line.from + index, to: line.from + index + old!.length, insert } }];
  };
  const named = /"(.+?)"/.exec(message)?.[1];
  if (named && message.startsWith('There is no page called')) {
    const [link, words] = /^!?\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/.exec(line.text.slice(at - line.from)) ?? [];
    return [{ title: 'Start this page', newPage: named }, ...replacing(link, 'Take out the link', words!)];
  }
  // Ending it any sooner could publish what was meant to be in it.
  if (message === 'This <Secret> is never closed.')
    return [
      { title: 'Hide up to the page’s end', changes: { from: state.doc.length, insert: '\n</Secret>\n' } },
    ];
  if (fix.startsWith('Name it in full'))
    return [...fix.matchAll(/"(.+?)"/g)].flatMap(([, name]) =>
      replacing(named, `Change to “${name}”`, name!),
    );
  if (fix.includes('[!secret] to hide it'))
    return [...replacing(named, 'Hide this', 'secret'), ...replacing(named, 'Publish this', 'note')];
  return [];
}
