import type { EditorState, TransactionSpec } from '@codemirror/state';
import { findHidden, type Hidden } from '../../../../campaign/dialect/hidden.ts';
import { secretTag, type Terms } from '../../../../campaign/dialect/secret-terms.ts';
import { flatten } from '../../../../campaign/dialect/signs/nest.ts';
import { findTable } from '../table/table-text.ts';
import { lineMarks } from '../text/syntax.ts';
import { placeBlock } from './placing.ts';
import { linesOf, runsOf, wrap, type Span } from './spans.ts';

/** Hides a span. In a table it hides each cell, since no secret may cross from one to the next. */
export function hide(state: EditorState, span: Span, terms: Terms = {}): TransactionSpec {
  const [open, close] = [secretTag(terms), '</Secret>'];
  const runs = runsOf(state, span);
  const lines = linesOf(state, span);
  const [first, last] = [lines[0]!, lines.at(-1)!];
  if (runs.length === 0) {
    if (!first.text.trim()) return placeBlock(state, first, `${open}\n\n${close}`, open.length + 1);
    return wrap([{ from: span.to, to: span.to }], open, close);
  }
  const [start, end] = [first, last].map(({ from }) => findTable(state.doc, from));
  const cutsTable = (start && start.from < first.from) || (end && end.to > last.to);
  const isWhole = span.from <= first.from + lineMarks.exec(first.text)![0].length && span.to >= last.to;
  const isInBlock = [first.number - 1, last.number + 1].some(
    (number) => number >= 1 && number <= state.doc.lines && state.doc.line(number).text.trim(),
  );
  const holdsCode = lines.some(({ text }) => /^\s*(```|~~~)/.test(text));
  if (lines.length === 1 || cutsTable || (!holdsCode && (!isWhole || isInBlock)))
    return wrap(runs, open, close);
  return wrap([{ from: first.from, to: last.to }], `${open}\n`, `\n${close}`);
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
  return wrap(runs.length > 0 ? runs : [state.selection.main], '%% ', ' %%');
}
