import { EditorState } from '@codemirror/state';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { TextProblem } from '../../../../authoring/check-text.ts';
import { tally } from '../../../../base/tally.ts';
import { api, json } from '../../api.ts';
import { adviceOn, withTitles } from '../../controls/advice.ts';
import { check, type Checked } from '../../requests.ts';
import { apply } from '../commands/apply.ts';
import { describePictures, undescribed } from '../commands/describe-pictures.tsx';
import { withField } from '../fields.ts';
import type { Editor } from '../handle.ts';
import { fixesFor, type Fix } from './fixes.ts';
import { setMarks } from './marks.tsx';
import './problems.css';
import { useProblems } from './use-problems.ts';

const mostShown = 100;

/** How much of the file is above what CodeMirror holds. */
const headLength = ({ document, view }: Editor): number => document.text.length - view.state.doc.length;

async function makeFix(editor: Editor, fix: Fix): Promise<void> {
  if ('newPage' in fix) {
    await json(api.actions.new.$post({ json: { kind: 'lore', title: fix.newPage } }));
    return editor.notify(`“${fix.newPage}” is now in Pages, as a draft for you to write.`);
  }
  if ('field' in fix) return editor.document.edit(withField(editor.document, editor.page, ...fix.field));
  const { state, changes } = EditorState.create({ doc: editor.document.text }).update(fix);
  const head = headLength(editor);
  if (head > 0 && changes.touchesRange(0, head - 1)) return editor.document.edit(state.doc.toString());
  const inBody: { from: number; to: number; insert: string }[] = [];
  changes.iterChanges((from, to, _a, _b, text) =>
    inBody.push({ from: from - head, to: to - head, insert: `${text}` }),
  );
  apply(editor, () => ({ changes: inBody }));
}

/** Puts a problem right. If the text has changed since it was found, it is looked for again first. */
async function putRight(editor: Editor, last: Checked, problem: TextProblem, title: string): Promise<void> {
  const { document } = editor;
  const { text, problems } = last.text === document.text ? last : await check(document.file, document.text);
  const [same] = problems
    .filter(({ message }) => message === problem.message)
    .sort((a, b) => Math.abs(a.at - problem.at) - Math.abs(b.at - problem.at));
  const fix = same && fixesFor(EditorState.create({ doc: text }), same).find((each) => each.title === title);
  if (fix && text === document.text) await makeFix(editor, fix);
}

/** Marks the page's problems in its text, and lists them below it. F8 leads to the list. */
export function Problems({ editor }: { editor: Editor }): JSX.Element {
  const checked = useProblems(editor);
  const latest = useRef(checked);
  latest.current = checked;
  const [isOpen, setOpen] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const problems = useMemo(() => {
    const state = EditorState.create({ doc: checked?.text });
    return (checked?.problems ?? [])
      .slice(0, mostShown)
      .map((each) => ({ ...each, fixes: fixesFor(state, each) }));
  }, [checked]);

  function note(problem: (typeof problems)[number], isListed: boolean): JSX.Element {
    const { message, fixes, at } = problem;
    function onFix(title: string): void {
      editor.view.focus();
      putRight(editor, latest.current!, problem, title).catch((error: Error) => editor.notify(error.message));
    }
    function show(): void {
      const anchor = Math.min(at - headLength(editor), editor.view.state.doc.length);
      if (anchor < 0) return editor.showPanel('Details');
      editor.view.dispatch({ selection: { anchor }, scrollIntoView: true });
      editor.view.focus();
    }
    return (
      <div class="problem">
        <p>
          <strong>{withTitles(message, editor.pages)}</strong>{' '}
          {(fixes.length === 0 || message.endsWith('never closed.')) && adviceOn(problem)}
        </p>
        {fixes.map(({ title }) => (
          <button tabIndex={isListed ? 0 : -1} onClick={() => onFix(title)}>
            {title}
          </button>
        ))}
        {isListed && (
          <button class="quiet" onClick={show}>
            Show me
          </button>
        )}
      </div>
    );
  }

  useEffect(() => {
    if (checked?.text !== editor.document.text) return;
    const head = headLength(editor);
    const marks = problems
      .filter(({ at }) => at >= head)
      .map((each) => ({
        at: each.at - head,
        words: `${each.at} ${each.message} ${each.fix}`,
        note: note(each, false),
      }));
    editor.view.dispatch({ effects: setMarks.of(marks) });
    // One in the fields has no line to be seen at.
    if (marks.length < problems.length) setOpen(true);
  }, [problems]);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'F8') return;
      setOpen(true);
      requestAnimationFrame(() => list.current?.querySelector('button')?.focus());
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const pictures = useMemo(() => undescribed(editor.view.state).size, [checked]);
  const count = checked?.problems.length ?? 0;
  const summary = `${count || 'No'} problem${count === 1 ? '' : 's'}`;
  return (
    <section
      class="problems"
      aria-label="Problems"
      onKeyDown={({ key }) => key === 'Escape' && editor.view.focus()}
    >
      <div role="status">
        {count > 0 ? (
          <button
            class="quiet"
            aria-expanded={isOpen}
            aria-keyshortcuts="F8"
            onClick={() => setOpen(!isOpen)}
          >
            {summary} <span aria-hidden="true">{isOpen ? '▾' : '▴'}</span>
          </button>
        ) : (
          <span class="meta">{checked ? summary : 'Checking…'}</span>
        )}
        {pictures > 0 && (
          <button class="quiet" onClick={() => describePictures(editor)}>
            Describe {tally({ picture: pictures })}
          </button>
        )}
      </div>
      {isOpen && count > 0 && (
        <ul ref={list}>
          {problems.map((problem) => (
            <li>{note(problem, true)}</li>
          ))}
        </ul>
      )}
    </section>
  );
}
