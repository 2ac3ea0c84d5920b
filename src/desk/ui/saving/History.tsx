import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Version } from '../../../authoring/history.ts';
import { diffRuns } from '../../../edition/views/difference/align.ts';
import { compareWords } from '../../../edition/views/difference/words.ts';
import { api, json } from '../api.ts';
import type { Editor } from '../editor/handle.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import type { PageDocument } from './document.ts';
import './saving.css';

const sources: Record<Version['source'], string> = {
  typed: 'Typed here',
  found: 'As found in the file',
  merged: 'Merged with a change made elsewhere',
  unsaved: 'Typed here, but not saved',
};

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** How many unchanged lines are shown on each side of a change. */
const context = 3;

function Changes({ from, to }: { from: string; to: string }): JSX.Element {
  const runs = diffRuns(from.split(/(?<=\n)/), to.split(/(?<=\n)/), String);
  const shown = runs.map(({ same, before, after }) => {
    if (same)
      return (
        after.length > 4 * context ? after.toSpliced(context, after.length - 2 * context, '⋯\n') : after
      ).join('');
    return compareWords(before.join(''), after.join('')).map(({ fate, text }) =>
      fate === 'kept' ? text : fate === 'added' ? <ins>{text}</ins> : <del>{text}</del>,
    );
  });
  return (
    <div class="changes" tabIndex={0} role="group" aria-label="Changes">
      {shown}
    </div>
  );
}

/** A page's earlier versions, each compared with the text as it is. Restoring one is an edit like any other. */
function History({ document, onClose }: { document: PageDocument; onClose(): void }): JSX.Element {
  const { file } = document;
  const [chosen, choose] = useState<string>();
  const list = useLoad(async () => {
    await document.flush().catch(() => {});
    const { versions } = await json(api.history.$get({ query: { file } }));
    // The newest is usually the page as it stands.
    const newest =
      versions[0] && (await json(api.history.text.$get({ query: { file, id: versions[0].id } })));
    return newest?.text === document.text ? versions.slice(1) : versions;
  }, [file]);
  const id = chosen ?? list.value?.[0]?.id;
  const old = useLoad(
    async () => id && { id, ...(await json(api.history.text.$get({ query: { file, id } }))) },
    [id],
  );
  const text = old.value && old.value.id === id ? old.value.text : undefined;

  function restore(): void {
    document.edit(text!);
    onClose();
  }
  return (
    <Dialog title="History" wide onClose={onClose}>
      <Failure error={list.error ?? old.error} />
      {list.value?.length === 0 && <p>This page has no earlier versions yet. They are kept as you write.</p>}
      {id && (
        <div class="history">
          <fieldset>
            <legend class="sr-only">Versions</legend>
            {list.value?.map((version) => (
              <label class="choice" key={version.id}>
                <input
                  type="radio"
                  name="version"
                  checked={version.id === id}
                  onChange={() => choose(version.id)}
                />
                <span>
                  {when.format(version.time)}
                  <span class="meta">{sources[version.source]}</span>
                </span>
              </label>
            ))}
          </fieldset>
          <div>
            <p class="meta">
              {text === document.text ? (
                'This is the same as the page is now.'
              ) : (
                <>
                  Restoring this <ins>brings back</ins> and <del>takes out</del> what is marked.
                </>
              )}
            </p>
            <Changes from={document.text} to={text ?? document.text} />
            <div class="actions">
              <button class="primary" disabled={text === undefined || document.isReadOnly} onClick={restore}>
                Restore this version
              </button>
            </div>
          </div>
        </div>
      )}
    </Dialog>
  );
}

export function HistoryButton({ editor }: { editor: Editor }): JSX.Element {
  const show = (): void =>
    editor.showDialog((close) => <History document={editor.document} onClose={close} />);
  return (
    <button class="quiet" onClick={show}>
      History
    </button>
  );
}
