import type { Extension, StateCommand } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  keymap,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';

const tag = /<\/?Secret(?: (?:for|until)="[^"]+"){0,2}>/g;
const emptySecret = /<Secret(?: (?:for|until)="[^"]+"){0,2}>\n{0,2}<\/Secret>/g;

/** For Backspace or Delete. Beside a secret's tag it steps over that, and removes a secret only once it is empty. */
export function stepOverTag(direction: 'back' | 'forward'): StateCommand {
  return ({ state, dispatch }) => {
    const { empty, head } = state.selection.main;
    if (!empty || state.readOnly) return false;
    const start = Math.max(0, head - 300);
    const key = direction === 'back' ? head - 1 : head;
    const struck = (pattern: RegExp): { from: number; to: number } | undefined =>
      [...state.sliceDoc(start, head + 300).matchAll(pattern)]
        .map(({ 0: text, index }) => ({ from: start + index, to: start + index + text.length }))
        .find(({ from, to }) => from <= key && key < to);
    const [whole, one] = [struck(emptySecret), struck(tag)];
    if (whole) dispatch(state.update({ changes: whole, userEvent: 'delete' }));
    else if (one) dispatch(state.update({ selection: { anchor: direction === 'back' ? one.from : one.to } }));
    return !!(whole ?? one);
  };
}

const matcher = new MatchDecorator({ regexp: tag, decoration: Decoration.mark({}) });

const tags = ViewPlugin.define((view) => ({
  ranges: matcher.createDeco(view),
  update(update: ViewUpdate) {
    this.ranges = matcher.updateDeco(update, this.ranges);
  },
}));

/** A secret's tags are shown as labels, so each is one thing to the cursor, and no stray key breaks it. */
export const secretTags: Extension = [
  tags,
  EditorView.atomicRanges.of((view) => view.plugin(tags)?.ranges ?? Decoration.none),
  keymap.of([
    { key: 'Backspace', run: stepOverTag('back') },
    { key: 'Delete', run: stepOverTag('forward') },
  ]),
];
