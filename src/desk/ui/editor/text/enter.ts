import { insertNewlineContinueMarkup } from '@codemirror/lang-markdown';
import {
  Annotation,
  StateField,
  type EditorState,
  type Extension,
  type StateCommand,
} from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { isInCode, lineMarks, nodeAt } from './syntax.ts';

const newParagraph = Annotation.define<true>();

/** Whether Enter has just left an empty line. Whoever knows Markdown will press it again, and wants no more. */
const isFresh = StateField.define<boolean>({
  create: () => false,
  update: (value, change) =>
    change.annotation(newParagraph) ?? (value && !change.docChanged && !change.selection),
});

function isInProse(state: EditorState): boolean {
  const { head } = state.selection.main;
  const isRow = /^\s*\|| \| /.test(state.doc.lineAt(head).text);
  return !isRow && nodeAt(state, head, /^(Paragraph|ATXHeading\d)$/)?.parent?.name === 'Document';
}

function isInQuotedProse(state: EditorState): boolean {
  const { from } = state.selection.main;
  const line = state.doc.lineAt(from);
  const quote = nodeAt(state, from, /^Paragraph$/)?.parent;
  const isWords = /^> (?!\[!|\|)/.test(line.text) && from > line.from + 2;
  return isWords && quote?.name === 'Blockquote' && quote.parent?.name === 'Document';
}

/** Enter starts a paragraph, as in a word processor. In an empty item or quoted line it ends the list or quote. */
export const enter: StateCommand = ({ state, dispatch }) => {
  const { main } = state.selection;
  const line = state.doc.lineAt(main.head);
  const put = (from: number, to: number, insert: string): true => {
    const selection = { anchor: from + insert.length };
    const annotations = insert.endsWith('\n') ? newParagraph.of(true) : [];
    dispatch(
      state.update({
        changes: { from, to, insert },
        selection,
        annotations,
        scrollIntoView: true,
        userEvent: 'input.type',
      }),
    );
    return true;
  };
  if (state.readOnly || isInCode(state)) return false;
  if (state.field(isFresh)) return put(main.head, main.head, '');
  const isMidQuote = /^> ?$/.test(line.text) && state.sliceDoc(line.to, line.to + 2) === '\n>';
  // Ending a callout here would leave the rest of it outside, which in a secret one means published.
  if (main.empty && isMidQuote) return put(main.head, main.head, '');
  if (main.empty && main.head === line.to && /^(?:[-*+] |\d+[.)] |> )$/.test(line.text)) {
    const gap = state.sliceDoc(Math.max(0, line.from - 3), line.from) === '\n>\n' ? 2 : 0;
    return put(line.from - gap, line.to, '\n');
  }
  if (isInQuotedProse(state)) return put(main.from, main.to, '\n>\n> ');
  if (isInProse(state) && main.from > line.from) return put(main.from, main.to, '\n\n');
  return insertNewlineContinueMarkup({ state, dispatch });
};

/** Shift and Enter break a line within a paragraph, as for verse. */
const breakLine: StateCommand = ({ state, dispatch }) => {
  const { head } = state.selection.main;
  if (state.readOnly || !nodeAt(state, head, /^Paragraph$/)) return false;
  const [, quotes = '', own = ''] = lineMarks.exec(state.doc.lineAt(head).text)!;
  dispatch(
    state.update(state.replaceSelection(`  \n${quotes}${' '.repeat(own.length)}`), { scrollIntoView: true }),
  );
  return true;
};

export const paragraphs: Extension = [isFresh, keymap.of([{ key: 'Enter', run: enter, shift: breakLine }])];
