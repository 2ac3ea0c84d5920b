import type { EditorState, TransactionSpec } from '@codemirror/state';
import { lineMarks, nodeAt } from '../text/syntax.ts';
import { placeBlock } from './placing.ts';
import { linesOf, runsOf, wrap } from './spans.ts';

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
  return wrap(runs.length > 0 ? runs : [{ from: main.to, to: main.to }], mark, mark);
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

/** Words and an address as a link, or with `!` before it as a picture. */
export function linkText(words: string, address: string): string {
  const safe = address.replace(/[\s()<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return `[${linkWords(words)}](${safe})`;
}

/** Words that can stand between a link's brackets, in a table's cell too. */
export function linkWords(words: string): string {
  return words.replace(/\s+/g, ' ').replace(/[[\]\\|]/g, '\\$&');
}
