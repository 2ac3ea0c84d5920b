import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api, json } from '../api.ts';
import { useEvents } from '../events.ts';
import { Failure } from '../controls/Failure.tsx';
import { useLoad } from '../controls/use-load.ts';
import type { Editor } from './handle.ts';

const views = { gm: 'Your view', players: 'Players’ view' };

/** The lines at and above the cursor, nearest first, as the words that the page would print. */
function linesAtCursor({ view: { state } }: Editor): string[] {
  const { to } = state.doc.lineAt(state.selection.main.head);
  return state
    .sliceDoc(Math.max(0, to - 5000), to)
    .split('\n')
    .map((line) => line.replace(/<[^<>]*>|\]\([^()]*\)|\[\[[^[\]|]*\||\[![^[\]]*\]|^\s*\d+[.)] /g, ''))
    .filter((line) => line.trim())
    .slice(-12)
    .reverse();
}

/** The real page. It reloads itself after each save, and is then told where the cursor is. */
export function Preview({ editor, cursorLine }: { editor: Editor; cursorLine: number }): JSX.Element {
  const [view, setView] = useState<keyof typeof views>('gm');
  const { value: origins, error, reload } = useLoad(() => json(api.campaign.preview.$get()), []);
  useEvents(({ type }) => type === 'connected' && reload());
  const frame = useRef<HTMLIFrameElement>(null);
  const isKeptBack = view === 'players' && editor.page.withheld === 'secret';
  const origin = isKeptBack ? undefined : origins?.[view].replace('127.0.0.1', location.hostname);
  const follow = (): void =>
    frame.current?.contentWindow?.postMessage({ showLines: linesAtCursor(editor) }, origin!);
  const [loaded, setLoaded] = useState<string>();
  const isLoaded = !!origin && loaded === origin;
  useEffect(() => void (isLoaded && follow()), [cursorLine]);

  return (
    <>
      <div class="view-switch" role="group" aria-label="Whose view">
        {Object.entries(views).map(([name, words]) => (
          <button aria-pressed={view === name} onClick={() => setView(name as typeof view)}>
            {words}
          </button>
        ))}
      </div>
      <Failure error={error} />
      {!isLoaded && !error && (
        <p class="meta">
          {isKeptBack ? 'This page is secret, so players don’t get it.' : 'The preview is on its way…'}
        </p>
      )}
      {origin && (
        <iframe
          key={origin}
          ref={frame}
          title={`Preview: ${views[view]}`}
          src={origin + editor.page.address}
          sandbox="allow-scripts allow-same-origin allow-forms allow-popups allow-downloads allow-modals"
          onLoad={() => (setLoaded(origin), follow())}
        />
      )}
    </>
  );
}
