import {
  StateEffect,
  StateField,
  type EditorState,
  type SelectionRange,
  type TransactionSpec,
} from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { apply } from '../commands/apply.ts';
import type { Editor } from '../handle.ts';

const start = StateEffect.define<Promise<unknown>>();
const end = StateEffect.define<Promise<unknown>>();

/** Where each paste or picture that is still on its way will go. The GM may type on meanwhile. */
export const pending = StateField.define<[Promise<unknown>, SelectionRange][]>({
  create: () => [],
  update(before, { changes, effects, newSelection }) {
    let now = before.map(([work, range]): (typeof before)[0] => [work, range.map(changes, -1)]);
    for (const effect of effects) {
      if (effect.is(start)) now = [...now, [effect.value, newSelection.main]];
      else if (effect.is(end)) now = now.filter(([work]) => work !== effect.value);
    }
    return now;
  },
});

type Edit = (state: EditorState) => TransactionSpec;

/** Makes the edit that `prepare` gives, if any, as though the selection were still where it is now. */
export function editLater(editor: Editor, prepare: () => Promise<Edit | undefined>): Promise<void> {
  const { view } = editor;
  const askFirst = (event: Event): void => event.preventDefault();
  const work: Promise<void> = prepare()
    .then((edit) => {
      if (!edit) return;
      apply(editor, (state) => {
        const [, range] = state.field(pending).find(([each]) => each === work)!;
        if (state.selection.main.eq(range)) return edit(state);
        return { changes: edit(state.update({ selection: range }).state).changes };
      });
    })
    .finally(() => {
      view.dispatch({ effects: end.of(work) });
      removeEventListener('beforeunload', askFirst);
    });
  view.dispatch({ effects: start.of(work) });
  addEventListener('beforeunload', askFirst);
  return work;
}

/** Ends a view that has left the screen, once all that was on its way has reached the text. */
export async function closeWhenDone(view: EditorView): Promise<void> {
  await Promise.allSettled(view.state.field(pending).map(([work]) => work));
  view.destroy();
}
