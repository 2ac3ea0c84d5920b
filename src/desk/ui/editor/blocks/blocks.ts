import { syntaxTree } from '@codemirror/language';
import { StateField, type EditorState } from '@codemirror/state';
import { findTable } from '../table/table-text.ts';

/** The whole lines of a table or a calculator, which the editor draws in place of their text. */
export interface Block {
  kind: 'table' | 'calculator';
  from: number;
  to: number;
}

function findBlocks(state: EditorState): Block[] {
  const { doc } = state;
  const found: Block[] = [];
  syntaxTree(state).iterate({
    enter({ name, from, to, node }) {
      const last = found.at(-1)?.to ?? -1;
      if (name === 'Table' && from > last) {
        const table = findTable(doc, from);
        // A line with no bar may still be a row, and a grid would leave it out.
        if (table && table.from > last && table.to >= to) found.push({ kind: 'table', ...table });
      } else if (name === 'FencedCode' && node.getChildren('CodeMark').length === 2) {
        const line = doc.lineAt(from);
        if (line.from > last && /^[\s>]*[`~]+\s*calculator\b/i.test(line.text))
          found.push({ kind: 'calculator', from: line.from, to: doc.lineAt(to).to });
      }
      return /^(Document|Blockquote|\w+List|ListItem)$/.test(name);
    },
  });
  return found;
}

export const blocks = StateField.define<Block[]>({
  create: findBlocks,
  update: (value, { docChanged, startState, state }) =>
    docChanged || syntaxTree(startState) !== syntaxTree(state) ? findBlocks(state) : value,
});

/** The blocks that are drawn now. One shows its text instead while it has the cursor in it. */
export function drawnBlocks(state: EditorState): Block[] {
  const { empty, anchor, head } = state.selection.main;
  return state
    .field(blocks)
    .filter(({ from, to }) =>
      empty ? head < from || to < head : [anchor, head].every((at) => at <= from || to <= at),
    );
}
