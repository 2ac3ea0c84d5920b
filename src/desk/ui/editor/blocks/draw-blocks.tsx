import type { EditorState, Extension } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { render } from 'preact';
import { editCalculator } from '../../calculator/open.tsx';
import type { Editor } from '../handle.ts';
import { problemMarks } from '../problems/marks.tsx';
import { editTable } from '../table/edit-table.tsx';
import { hiddenMarks } from '../text/hidden-text.ts';
import { blockKeys } from './block-keys.ts';
import { blocks, drawnBlocks, type Block } from './blocks.ts';
import './blocks.css';
import { DrawnTable } from './DrawnTable.tsx';

class BlockWidget extends WidgetType {
  readonly editor: Editor;
  readonly state: EditorState;
  readonly block: Block;
  readonly text: string;
  readonly classes = ['md-block'];
  /** Where anything in it is hidden or wrong, which text outside it may decide. */
  readonly marked: number[] = [];

  constructor(editor: Editor, state: EditorState, block: Block) {
    super();
    [this.editor, this.state, this.block] = [editor, state, block];
    const { from, to } = block;
    this.text = state.sliceDoc(from, to);
    state.field(hiddenMarks).between(from, to, (start, end, { spec }) => {
      if (start <= from && to <= end) this.classes.push(`${spec.class}-line`);
      else this.marked.push(start - from, end - from);
    });
    state.field(problemMarks).between(from, to, (start) => void this.marked.push(start - from));
    const { main } = state.selection;
    if (main.from <= from && to <= main.to) this.classes.push('is-selected');
  }

  override eq({ text, classes, marked }: BlockWidget): boolean {
    return text === this.text && `${classes} ${marked}` === `${this.classes} ${this.marked}`;
  }

  toDOM(view: EditorView): HTMLElement {
    const { editor, state, block, text } = this;
    const holder = Object.assign(document.createElement('div'), { className: this.classes.join(' ') });
    function putCursor(offset: number): void {
      view.dispatch({
        selection: { anchor: Math.min(view.posAtDOM(holder) + offset, view.state.doc.length) },
      });
      view.focus();
    }
    function edit(row = 0, column = 0): void {
      putCursor(text.length + 1);
      if (block.kind === 'table') editTable(editor, [row, column]);
      else editCalculator(editor);
    }
    const labels = Array.from(text.matchAll(/\blabel: *["']?([^,}"\n]+)/g), ([, label]) => label!.trim());
    render(
      <>
        <div class="md-block-body">
          {block.kind === 'table' ? (
            <DrawnTable state={state} block={block} onCell={edit} />
          ) : (
            <p onClick={() => edit()}>
              <span class="md-kind">Calculator</span> {labels.join(' · ')}
            </p>
          )}
        </div>
        <button class="quiet" onClick={() => edit()}>
          Edit {block.kind}
        </button>
        <button class="quiet" onClick={() => putCursor(text.indexOf('\n'))}>
          Show as text
        </button>
      </>,
      holder,
    );
    return holder;
  }
}

/** Draws each table as a grid and each calculator as a card, which open their forms. */
export function drawBlocks(editor: Editor): Extension {
  const widgets = (state: EditorState): DecorationSet =>
    Decoration.set(
      drawnBlocks(state).map((block) =>
        Decoration.replace({ widget: new BlockWidget(editor, state, block), block: true }).range(
          block.from,
          block.to,
        ),
      ),
    );
  return [
    blocks,
    blockKeys,
    EditorView.decorations.compute([blocks, hiddenMarks, problemMarks, 'selection'], widgets),
    EditorView.atomicRanges.of(({ state }) => widgets(state)),
  ];
}
