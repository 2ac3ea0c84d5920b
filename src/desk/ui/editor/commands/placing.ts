import type { EditorState, TransactionSpec } from '@codemirror/state';
import { findTable } from '../table/table-text.ts';
import { hiddenIn } from '../text/hidden-text.ts';
import { nodeAt } from '../text/syntax.ts';
import type { Span } from './spans.ts';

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

/** Adds a document's text. If it has headings, they take the place of a new issue's empty departments. */
export function insertDocument(state: EditorState, text: string, departments: string[]): TransactionSpec {
  const isBlank = state.doc
    .toString()
    .split('\n')
    .every((line) => !line.trim() || departments.includes(line.replace('## ', '')));
  return isBlank && /^## /m.test(text)
    ? placeBlock(state, { from: 0, to: state.doc.length }, text)
    : insertBlock(state, text);
}

/** Puts words in place of a span, or in a paragraph of their own if they would undo the marks that start its line. */
export function placeWords(state: EditorState, { from, to }: Span, words: string): TransactionSpec {
  const line = state.doc.lineAt(to);
  return line.from === to && /^(?:```|[>|]|#+ |[-*] )/.test(line.text)
    ? placeBlock(state, { from, to }, words, words.length)
    : { changes: { from, to, insert: words }, selection: { anchor: from + words.length } };
}
