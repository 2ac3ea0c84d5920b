import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet } from '@codemirror/view';
import type { Hidden } from '../../../../campaign/dialect/hidden.ts';
import { findSigns } from '../../../../campaign/dialect/signs/index.ts';
import { Label } from './label.ts';

/** A scan reads the whole text, so it waits for a pause in the typing. */
const pauseMs = 400;

/** What players won't get, by the scanner that the build uses: labels and other programs' marks too. */
export function hiddenIn(text: string): Hidden[] {
  return findSigns(text, 0, () => {}).hidden.filter(({ kind }) => kind !== 'tag');
}

const noteLabel = Decoration.widget({ widget: new Label('Note to self', 'md-chip md-note'), side: -1 });

function scan({ doc }: EditorState): DecorationSet {
  return Decoration.set(
    hiddenIn(doc.toString()).flatMap(({ kind, start, innerStart, end }) => {
      if (start >= end) return [];
      const [first, last] = [doc.lineAt(start), doc.lineAt(end - 1)];
      const marks = [Decoration.mark({ class: `md-${kind}` }).range(start, end)];
      if (kind === 'comment' && start < innerStart) marks.push(noteLabel.range(start));
      for (let number = first.number; number <= last.number; number++) {
        const { from, to } = doc.line(number);
        if (from >= start && to <= end) marks.push(Decoration.line({ class: `md-${kind}-line` }).range(from));
      }
      return marks;
    }),
    true,
  );
}

const rescan = StateEffect.define<null>();

export const hiddenMarks = StateField.define<DecorationSet>({
  create: scan,
  update: (value, { effects, changes, state }) =>
    effects.some((effect) => effect.is(rescan)) ? scan(state) : value.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export const hiddenText: Extension = [
  hiddenMarks,
  ViewPlugin.define((view) => {
    let timer: number | undefined;
    return {
      update({ docChanged, transactions }) {
        if (!docChanged) return;
        const isTyped = transactions.some(
          (each) => each.isUserEvent('input.type') || each.isUserEvent('delete'),
        );
        clearTimeout(timer);
        timer = window.setTimeout(() => view.dispatch({ effects: rescan.of(null) }), isTyped ? pauseMs : 0);
      },
      destroy: () => clearTimeout(timer),
    };
  }),
];
