/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { announce } from '../client/announce.ts';
import { TroubleNotice } from '../storage/TroubleNotice.tsx';
import { useStore } from '../storage/use-store.ts';
import { AddFigure } from './AddFigure.tsx';
import { EditFigure } from './EditFigure.tsx';
import { Leaders } from './Leaders.tsx';
import { logFormat, take, undo } from './log.ts';
import { Order } from './Order.tsx';
import { promptOf } from './prompt.ts';
import { newFight, type Step } from './steps.ts';

export type Act = (step: Step, typing?: string) => void;

export function Tracker(): JSX.Element {
  const kept = useStore(logFormat);
  const { fight, past } = kept.data;
  const [editing, setEditing] = useState<string>();
  const edited = fight.figures.find(({ id }) => id === editing);
  const act: Act = (step, typing) => kept.change(take(step, typing));
  const prompt = promptOf(fight);
  const root = useRef<HTMLDivElement>(null);
  const moved = useRef(false);

  useEffect(() => {
    if (past.length > 0) announce(prompt.words);
  }, [prompt.words]);

  // The thumb stays on one button, so the list comes to it.
  useEffect(() => {
    if (moved.current) root.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
    moved.current = false;
  }, [fight]);

  function goOn(): void {
    moved.current = true;
    if (prompt.step) act(prompt.step());
  }

  if (!kept.ready) return <div class="tracker" />;
  return (
    <div class="tracker" ref={root}>
      <TroubleNotice kept={kept} fileName="fight-unopened.json" />
      {fight.figures.length > 0 && (
        <>
          <Leaders fight={fight} act={act} />
          <Order fight={fight} act={act} onEdit={setEditing} />
        </>
      )}
      {fight.figures.length === 0 && (
        <p class="meta">
          Add everyone in the fight and mark who is engaged. One button then says who acts next.
        </p>
      )}
      <AddFigure fight={fight} act={act} />
      {fight.figures.length > 0 && (
        <p class="actions meta">
          <button type="button" onClick={() => act(newFight)}>
            New fight
          </button>
          Our side stays.
        </p>
      )}
      <div class="controls no-print">
        <p>{prompt.words}</p>
        <button type="button" disabled={past.length === 0} onClick={() => kept.change(undo)}>
          Undo
        </button>
        <button type="button" class="primary" disabled={!prompt.step} onClick={goOn}>
          {prompt.button}
        </button>
      </div>
      {edited && <EditFigure figure={edited} act={act} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
