import {
  Annotation,
  Compartment,
  EditorState,
  Transaction,
  type ChangeSpec,
  type Extension,
} from '@codemirror/state';
import { EditorView, ViewPlugin } from '@codemirror/view';
import { diffLines } from 'diff';
import { spliceBetween } from '../../../../base/splice.ts';
import { frontMatter } from '../../../../campaign/typed-yaml.ts';
import type { PageDocument } from '../../saving/document.ts';

/** A file's front matter, with the empty line after it. */
export function headOf(text: string): string {
  const [head = ''] = frontMatter.exec(text) ?? [];
  return head && text[head.length] === '\n' ? `${head}\n` : head;
}

/** The small changes that turn one text into another, so that the cursor and Undo keep their places. */
export function changesBetween(before: string, after: string): ChangeSpec[] {
  const whole = [
    { removed: true, added: false, value: before },
    { removed: false, added: true, value: after },
  ];
  const hunks: { from: number; old: string; insert: string }[] = [];
  let at = 0;
  for (const { added, removed, value } of diffLines(before, after, { maxEditLength: 500 }) ?? whole) {
    const last = hunks.at(-1);
    if (removed) hunks.push({ from: at, old: value, insert: '' });
    else if (added && last && last.from + last.old.length === at) last.insert += value;
    else if (added) hunks.push({ from: at, old: '', insert: value });
    if (!added) at += value.length;
  }
  return hunks.map(({ from, old, insert }) => {
    const splice = spliceBetween(old, insert);
    return { ...splice, from: from + splice.from, to: from + splice.to };
  });
}

const fromDocument = Annotation.define<true>();

/**
 * Keeps CodeMirror and a document the same. CodeMirror gets only what is below the front matter, so that no key or
 * selection can damage that.
 */
export function linkToDocument(document: PageDocument): { doc: string; extension: Extension } {
  let head = headOf(document.text);
  let known = document.text;
  const readOnly = new Compartment();

  function follow(view: EditorView): void {
    if (view.state.readOnly !== document.isReadOnly)
      view.dispatch({ effects: readOnly.reconfigure(EditorState.readOnly.of(document.isReadOnly)) });
    if (document.text === known) return;
    known = document.text;
    const body = view.state.doc.toString();
    head = headOf(known);
    // The empty line stays in the editor if it was typed there.
    if (head.endsWith('\n\n') && known.slice(head.length - 1) === body) head = head.slice(0, -1);
    view.dispatch({
      changes: changesBetween(body, known.slice(head.length)),
      annotations: [fromDocument.of(true), Transaction.addToHistory.of(false)],
    });
  }

  const extension = [
    readOnly.of(EditorState.readOnly.of(document.isReadOnly)),
    EditorState.changeFilter.of((change) => !document.isReadOnly || !!change.annotation(fromDocument)),
    ViewPlugin.define((view) => ({ destroy: document.subscribe(() => follow(view)) })),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.every((each) => each.annotation(fromDocument))) return;
      if (head && !head.endsWith('\n')) head += '\n';
      document.edit((known = head + state.doc.toString()));
    }),
  ];
  return { doc: known.slice(head.length), extension };
}
