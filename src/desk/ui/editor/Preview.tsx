import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { markOf } from '../../../edition/withheld.ts';
import { Failure } from '../controls/Failure.tsx';
import { usePreview, type View } from '../use-preview.ts';
import type { Editor } from './handle.ts';

/** Why a view has no such page, if it hasn't. */
function whyMissing({ page: { withheld } }: Editor, view: View): string | undefined {
  if (view === 'gm') return undefined;
  if (withheld === 'secret') return 'This page is secret, so players don’t get it.';
  const readers = markOf(withheld)?.for;
  return readers && !readers.includes(view.slice(1)) ? `This page is only ${withheld}.` : undefined;
}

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
  const views = new Map<View, string>([
    ['gm', 'Your view'],
    ['players', editor.readers.length > 0 ? 'Everyone’s view' : 'Players’ view'],
    ...editor.readers.map((name) => [`@${name}`, name] as const),
  ]);
  const [chosen, setView] = useState<View>('gm');
  const view = views.has(chosen) ? chosen : 'gm';
  const { origin: served, error } = usePreview(view);
  const frame = useRef<HTMLIFrameElement>(null);
  const missing = whyMissing(editor, view);
  const origin = missing ? undefined : served;
  const follow = (): void =>
    frame.current?.contentWindow?.postMessage({ showLines: linesAtCursor(editor) }, origin!);
  const [loaded, setLoaded] = useState<string>();
  const isLoaded = !!origin && loaded === origin;
  useEffect(() => void (isLoaded && follow()), [cursorLine]);

  return (
    <>
      <div class="view-switch" role="group" aria-label="Whose view">
        {[...views].map(([name, words]) => (
          <button aria-pressed={view === name} onClick={() => setView(name)}>
            {words}
          </button>
        ))}
      </div>
      <Failure error={error} />
      {!isLoaded && !error && <p class="meta">{missing ?? 'The preview is on its way…'}</p>}
      {origin && (
        <iframe
          key={origin}
          ref={frame}
          title={`Preview: ${views.get(view)}`}
          src={origin + editor.page.address}
          sandbox="allow-scripts allow-same-origin allow-forms allow-popups allow-downloads allow-modals"
          onLoad={() => (setLoaded(origin), follow())}
        />
      )}
    </>
  );
}
