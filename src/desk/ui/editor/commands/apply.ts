import { isolateHistory } from '@codemirror/commands';
import type { EditorState, TransactionSpec } from '@codemirror/state';
import type { Editor } from '../handle.ts';

/** Makes a change that one Undo takes back. */
export function apply({ view }: Editor, edit: (state: EditorState) => TransactionSpec): void {
  view.dispatch(edit(view.state), { scrollIntoView: true, annotations: isolateHistory.of('full') });
}
