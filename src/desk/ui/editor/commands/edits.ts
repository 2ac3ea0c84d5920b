import { EditorSelection, type EditorState, type Line, type TransactionSpec } from '@codemirror/state';
import { findHidden, type Hidden } from '../../../../campaign/dialect/hidden.ts';
import { secretTag, type Terms } from '../../../../campaign/dialect/secret-terms.ts';
import { flatten } from '../../../../campaign/dialect/signs/nest.ts';
import { cellsOf, findTable } from '../table/table-text.ts';
import { hiddenIn } from '../text/hidden-text.ts';
import { lineMarks, nodeAt } from '../text/syntax.ts';

interface Span {
  from: number;
  to: number;
}

function linesOf({ doc }: EditorState, { from, to }: Span): Line[] {
  const [first, last] = [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
  return Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
}

/** The words of a span, by line and by table cell, without the spaces and marks around them. */
function runsOf(state: EditorState, span: Span): Span[] {
  const lines = linesOf(state, span);
  const isTable = (line: Line): boolean => !!nodeAt(state, line.to, /^Table$/);
  return lines
    .filter(({ text }) => /[^\s|:-]/.test(text))
    .flatMap((line) =>
      (isTable(line) ? cellsOf(line.text) : [{ from: lineMarks.exec(line.text)![0].length, to: line.length }])
        .map(({ from, to }) => ({
          from: Math.max(span.from, line.from + from),
          to: Math.min(span.to, line.from + to),
        }))
        .filter(({ from, to }) => from < to),
    )
    .map(({ from, to }) => {
      const text = state.sliceDoc(from, to);
      return { from: to - text.trimStart().length, to: from + text.trimEnd().length };
    })
    .filter(({ from, to }) => from < to);
}

function wrap(state: EditorState, runs: Span[], open: string, close: string): TransactionSpec {
  const changes = runs.flatMap(({ from, to }) => [
    { from, insert: open },
    { from: to, insert: close },
  ]);
  const [first, last] = [runs[0]!, runs.at(-1)!];
  const added = runs.length * (open.length + close.length);
  return {
    changes,
    selection: EditorSelection.range(first.from + open.length, last.to + added - close.length),
  };
}

/** Makes the selection, or the word at the cursor, bold or the like, or plain again if it already is. */
export function toggleEmphasis(state: EditorState, mark: string, nodeName: RegExp): TransactionSpec {
  const { main } = state.selection;
  const inside = nodeAt(state, main.from, nodeName);
  if (inside && main.to <= inside.to) {
    // At the end of what was just typed, the same key goes on in plain type.
    if (main.empty && main.to === inside.lastChild!.from) return { selection: { anchor: inside.to } };
    return { changes: [inside.firstChild!, inside.lastChild!].map(({ from, to }) => ({ from, to })) };
  }
  const [before, after] = [main.from - mark.length, main.to + mark.length];
  if (main.empty && state.sliceDoc(Math.max(0, before), after) === mark + mark)
    return { changes: { from: before, to: after } };
  const word = main.empty ? state.wordAt(main.head) : null;
  const runs = runsOf(state, word && word.to > main.head ? word : main);
  return wrap(state, runs.length > 0 ? runs : [{ from: main.to, to: main.to }], mark, mark);
}

/** Makes the selected lines headings or list items, or plain again if they already are. */
export function toggleLines(state: EditorState, mark: '## ' | '### ' | '- ' | '1. '): TransactionSpec {
  const all = linesOf(state, state.selection.main);
  const lines = all.filter(({ text }) => all.length === 1 || text.trim());
  const parts = lines.map(({ from, text }) => {
    const [whole, before = '', own = ''] = lineMarks.exec(text)!;
    return { from: from + before.length, to: from + whole.length, own };
  });
  const isSet = parts.every(({ own }) => own.replace(/^\d+[.)]/, '1.').replace(/^[*+]/, '-') === mark);
  const changes = state.changes(
    parts.map(({ from, to }, index) => ({
      from,
      to,
      insert: isSet ? '' : mark.replace('1', `${index + 1}`),
    })),
  );
  return { changes, selection: state.selection.map(changes, 1) };
}

/** Puts whole paragraphs in place of a span, with an empty line on each side. The cursor goes `cursor` into them. */
export function placeBlock(
  state: EditorState,
  { from, to }: Span,
  text: string,
  cursor?: number,
): TransactionSpec {
  const before = state.sliceDoc(Math.max(0, from - 2), from);
  const after = state.sliceDoc(to, to + 2);
  const lead = /^\n*$/.test(before) ? '' : before.endsWith('\n') ? '\n' : '\n\n';
  const gap = after === '\n\n' ? '' : after.startsWith('\n') ? '\n' : '\n\n';
  // The cursor gets a paragraph of its own, where a word typed before the next one's marks would undo them.
  const isMarkNext = /^\n{0,2}(?:[#<>|`!]|[-*] )/.test(state.sliceDoc(to, to + 4));
  const trail = cursor === undefined && isMarkNext ? `${gap}\n\n` : gap;
  const past = Math.min(text.length + 2, text.length + trail.length + after.length);
  return {
    changes: { from, to, insert: lead + text + trail },
    selection: { anchor: from + lead.length + (cursor ?? past) },
  };
}

/** Where whole paragraphs can go: at the cursor if its line is empty, or else after its paragraph, quote or table. */
export function blockPlace(state: EditorState): Span {
  const { to } = state.selection.main;
  const line = state.doc.lineAt(to);
  const block = nodeAt(state, to, /^(Blockquote|FencedCode)$/) ?? findTable(state.doc, to);
  const at = line.text.trim() ? (block ?? nodeAt(state, to, /^Paragraph$/) ?? line).to : to;
  return { from: at, to: at };
}

export function isHiddenAt({ doc }: EditorState, at: number): boolean {
  // A secret with no closing mark goes on with whatever is typed at its end.
  const spaces = at - doc.lineAt(at).from - doc.sliceString(doc.lineAt(at).from, at).trimEnd().length;
  return hiddenIn(doc.toString()).some(({ start, innerEnd }) => start < at && at - spaces <= innerEnd);
}

/** The edit that `place` makes of some text. If that is put within a secret but would fall outside it, it is hidden too. */
export function keepHidden(
  state: EditorState,
  at: number,
  text: string,
  place: (text: string, lead: number) => TransactionSpec,
): TransactionSpec {
  const edit = place(text, 0);
  if (!isHiddenAt(state, at)) return edit;
  const changes = state.changes(edit.changes);
  const after = changes.apply(state.doc).toString();
  let from = 0;
  changes.iterChangedRanges((_from, _to, start) => (from = after.indexOf(text, start)));
  if (hiddenIn(after).some(({ start, end }) => start <= from && from + text.trimEnd().length <= end))
    return edit;
  const isLine = !text.includes('\n') || !/\n$/.test(after.slice(0, from) || '\n');
  return isLine ? place(`<Secret>${text}</Secret>`, 8) : place(`<Secret>\n${text}\n</Secret>`, 9);
}

/** Adds whole paragraphs, and replaces nothing. */
export function insertBlock(state: EditorState, text: string, cursor?: number): TransactionSpec {
  return keepHidden(state, state.selection.main.to, text, (kept, lead) =>
    placeBlock(state, blockPlace(state), kept, cursor && cursor + lead),
  );
}

/** Makes a quote of the selected lines. With a `kind`, it is a callout. */
export function quote(state: EditorState, kind?: string): TransactionSpec {
  const lines = linesOf(state, state.selection.main);
  const span = { from: lines[0]!.from, to: lines.at(-1)!.to };
  if (!kind && lines.every(({ text }) => text.startsWith('>')))
    return { changes: lines.map(({ from, text }) => ({ from, to: from + /^> ?/.exec(text)![0].length })) };
  const quoted = [...(kind ? [`[!${kind}]`] : []), ...lines.map(({ text }) => text)]
    .map((text) => `> ${text}`)
    .join('\n');
  return placeBlock(state, span, quoted, quoted.length);
}

/** Hides a span. In a table it hides each cell, since no secret may cross from one to the next. */
export function hide(state: EditorState, span: Span, terms: Terms = {}): TransactionSpec {
  const [open, close] = [secretTag(terms), '</Secret>'];
  const runs = runsOf(state, span);
  const lines = linesOf(state, span);
  const [first, last] = [lines[0]!, lines.at(-1)!];
  if (runs.length === 0) {
    if (!first.text.trim()) return placeBlock(state, first, `${open}\n\n${close}`, open.length + 1);
    return wrap(state, [{ from: span.to, to: span.to }], open, close);
  }
  const [start, end] = [first, last].map(({ from }) => findTable(state.doc, from));
  const cutsTable = (start && start.from < first.from) || (end && end.to > last.to);
  const isWhole = span.from <= first.from + lineMarks.exec(first.text)![0].length && span.to >= last.to;
  const isInBlock = [first.number - 1, last.number + 1].some(
    (number) => number >= 1 && number <= state.doc.lines && state.doc.line(number).text.trim(),
  );
  const holdsCode = lines.some(({ text }) => /^\s*(```|~~~)/.test(text));
  if (lines.length === 1 || cutsTable || (!holdsCode && (!isWhole || isInBlock)))
    return wrap(state, runs, open, close);
  return wrap(state, [{ from: first.from, to: last.to }], `${open}\n`, `\n${close}`);
}

/** The innermost `<Secret>` that the cursor is in. */
export function secretAt({ doc, selection: { main } }: EditorState): Hidden | undefined {
  return flatten(findHidden(doc.toString(), 0, () => {})).findLast(
    ({ kind, start, end, innerEnd }) =>
      kind === 'secret' && start < main.head && main.head < end && innerEnd < end,
  );
}

/** Hides the selection, or what is typed next. At the end of a secret, it moves out of that instead. */
export function startOrLeaveSecret(state: EditorState): TransactionSpec {
  const { main } = state.selection;
  const secret = main.empty ? secretAt(state) : undefined;
  if (!secret || state.sliceDoc(main.head, secret.innerEnd).trim()) return hide(state, main);
  const isBlock = state.doc.lineAt(secret.innerEnd).from === secret.innerEnd;
  return { selection: { anchor: Math.min(secret.end + (isBlock ? 2 : 0), state.doc.length) } };
}

export function reveal(state: EditorState, { start, innerStart, innerEnd, end }: Hidden): TransactionSpec {
  const isBlock = /^\n[^]*\n$/.test(state.sliceDoc(innerStart, innerEnd));
  return {
    changes: [
      { from: start, to: innerStart + Number(isBlock) },
      { from: innerEnd - Number(isBlock), to: end },
    ],
  };
}

export function comment(state: EditorState): TransactionSpec {
  const runs = runsOf(state, state.selection.main);
  return wrap(state, runs.length > 0 ? runs : [state.selection.main], '%% ', ' %%');
}

/** Words and an address as a link, or with `!` before it as a picture. */
export function linkText(words: string, address: string): string {
  const safe = address.replace(/[\s()<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return `[${words.replace(/\s+/g, ' ').replace(/[[\]\\]/g, '\\$&')}](${safe})`;
}
