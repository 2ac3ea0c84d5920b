import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { kinds, pageKinds } from '../../../base/kinds.ts';
import { tally } from '../../../base/tally.ts';
import type { ImportSummary } from '../../import-dropped.ts';
import { importFileCount, importMegabytes } from '../../limits.ts';
import { Examples } from '../actions/Examples.tsx';
import { api, deskFetch } from '../api.ts';
import { Select } from '../forms/Select.tsx';
import { linkTo } from '../route.ts';
import { Failure } from '../controls/Failure.tsx';
import { useAction } from '../controls/use-action.ts';
import { takeDropped } from './drops.ts';
import { Findings, countsOf } from './Findings.tsx';
import { gatherChosen, gatherDropped, type Gathered } from './gather.ts';
import './import.css';

interface Found {
  files: Gathered;
  as: string;
  summary: ImportSummary;
  isWritten: boolean;
}

/** The files' bytes are held, so that what is written is what was shown even if they change on disk. */
async function held(files: Gathered): Promise<Gathered> {
  const copies: Gathered = [];
  for (const [path, file] of files) copies.push([path, new File([await file.arrayBuffer()], 'file')]);
  return copies;
}

export function Import(): JSX.Element {
  const [found, setFound] = useState<Found>();
  const [isOver, setOver] = useState(false);
  const { isBusy, error, run } = useAction();
  const outcome = useRef<HTMLHeadingElement>(null);
  useEffect(() => outcome.current?.focus(), [found?.files, found?.isWritten]);

  async function send(files: Gathered, as: string, isWritten = false): Promise<void> {
    const body = new FormData();
    for (const [path, file] of files) {
      body.append('paths[]', path);
      body.append('files[]', file);
    }
    if (as) body.set('as', as);
    body.set('write', String(isWritten));
    setFound({
      files,
      as,
      isWritten,
      summary: await (await deskFetch(api.import.$url(), { method: 'POST', body })).json(),
    });
  }
  const look = (gather: () => Gathered | Promise<Gathered>): void =>
    run(async () => {
      setFound(undefined);
      await send(await held(await gather()), '');
    });

  useEffect(() => {
    const dropped = takeDropped();
    if (dropped) look(() => dropped);
  }, []);

  // The whole window takes a drop, not just the box.
  useEffect(() => {
    const stop = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop'): void =>
      window.addEventListener(
        type,
        (event: DragEvent) => {
          event.preventDefault();
          setOver(type === 'dragover');
          if (type === 'drop' && event.dataTransfer) look(() => gatherDropped(event.dataTransfer!));
        },
        { signal: stop.signal, capture: true },
      );
    (['dragover', 'dragleave', 'drop'] as const).forEach(on);
    return () => stop.abort();
  });

  const chooser = (label: string, more: object): JSX.Element => (
    <label class="button">
      {label}
      <input
        type="file"
        class="sr-only"
        {...more}
        onChange={({ currentTarget: input }) => {
          const files = [...input.files!];
          input.value = '';
          if (files.length > 0) look(() => gatherChosen(files));
        }}
      />
    </label>
  );
  const counts = found && countsOf(found.summary);
  return (
    <>
      <h1>Import</h1>
      <Examples warning="Remove them first if your own issues start at number 1." />
      <div class={isOver ? 'drop-zone is-over' : 'drop-zone'}>
        <p>
          <strong>Drop back issues and notes here</strong>, as files or a whole folder.
        </p>
        <div class="actions">
          {chooser('Choose files', { multiple: true })}
          {chooser('Choose a folder', { webkitdirectory: true })}
        </div>
        <p class="meta">
          Word (.docx), web pages, plain text, Markdown and Obsidian vaults, with their pictures. At most{' '}
          {importMegabytes} MB and {importFileCount.toLocaleString('en')} files at a time. Your own files stay
          as they are.
        </p>
      </div>
      <p role="status">{isBusy && 'Reading the files…'}</p>
      <Failure error={error} />
      {found && (
        <>
          <h2 ref={outcome} tabIndex={-1}>
            {counts ? `${found.isWritten ? 'Imported' : 'Found'} ${counts}` : 'Nothing new to import'}
          </h2>
          {counts && found.isWritten && (
            <p>
              Players get none of it until you publish it. <a href={linkTo('pages')}>See all pages</a>
            </p>
          )}
          {counts && !found.isWritten && (
            <>
              <p>
                Nothing is written yet. The pages will be drafts, which players don’t get until you publish
                them.
              </p>
              <div class="import-choice">
                <Select
                  label="Make the files"
                  value={found.as}
                  choices={[
                    ['', 'Whatever each looks like'],
                    ...pageKinds.map((kind): [string, string] => [
                      kind,
                      `All ${kinds[kind].title.toLowerCase()}`,
                    ]),
                  ]}
                  onChange={(as) => run(() => send(found.files, as))}
                />
                <button
                  class="primary"
                  aria-busy={isBusy}
                  onClick={() => run(() => send(found.files, found.as, true))}
                >
                  Import {tally({ page: found.summary.pages.length })}
                </button>
              </div>
            </>
          )}
          <Findings summary={found.summary} isWritten={found.isWritten} />
        </>
      )}
    </>
  );
}
