import { StateEffect, StateField, type EditorState } from '@codemirror/state';
import { Decoration, EditorView, WidgetType, type DecorationSet } from '@codemirror/view';
import { render, type JSX } from 'preact';
import { blocks } from '../blocks/blocks.ts';

export interface Mark {
  at: number;
  /** Marks with the same words are not drawn again. */
  words: string;
  note: JSX.Element;
}

class Note extends WidgetType {
  readonly mark: Mark;

  constructor(mark: Mark) {
    super();
    this.mark = mark;
  }

  override eq({ mark }: Note): boolean {
    return mark.words === this.mark.words;
  }

  toDOM(): HTMLElement {
    const holder = Object.assign(document.createElement('div'), {
      className: 'problem-at-line',
      spellcheck: false,
    });
    render(this.mark.note, holder);
    return holder;
  }
}

export const setMarks = StateEffect.define<Mark[]>();

function decorate(state: EditorState, marks: Mark[]): DecorationSet {
  const { doc } = state;
  return Decoration.set(
    marks.flatMap((mark) => {
      const { to } = doc.lineAt(mark.at);
      const [slip] = /^(?:!?\[\[.*?\]\]|<.*?>|\S*)/.exec(doc.sliceString(mark.at, to))!;
      const block = state.field(blocks).find(({ from, to }) => from <= mark.at && mark.at <= to);
      const note = Decoration.widget({ widget: new Note(mark), block: true, side: 1 }).range(block?.to ?? to);
      return slip
        ? [Decoration.mark({ class: 'md-slip' }).range(mark.at, mark.at + slip.length), note]
        : note;
    }),
    true,
  );
}

/** Underlines each problem's place, and shows its note below its line, table or calculator. */
export const problemMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(value, { effects, changes, state, newDoc }) {
    for (const effect of effects) if (effect.is(setMarks)) return decorate(state, effect.value);
    // A note that typing has moved off its line's end would split the line.
    return value.map(changes).update({ filter: (from, to) => from < to || newDoc.lineAt(from).to === from });
  },
  provide: (field) => EditorView.decorations.from(field),
});
