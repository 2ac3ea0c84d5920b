/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../language/browser.ts';
import { rosterFormat } from '../character/roster.ts';
import { announce } from '../client/announce.ts';
import { ignoreSecondTap, useSecondTapGuard } from '../components/second-tap.ts';
import { StorageNotice } from '../storage/StorageNotice.tsx';
import { useStorageAtRisk } from '../storage/use-storage-at-risk.ts';
import { useStore, type StoreState } from '../storage/use-store.ts';
import { AddFigure } from './AddFigure.tsx';
import { entryOf, followSheets } from './characters.ts';
import { EditFigure } from './EditFigure.tsx';
import type { SheetEntry } from './fight.ts';
import { Leaders } from './Leaders.tsx';
import { logFormat, recordStep, undo, type FightLog } from './log.ts';
import { listsOf } from './order.ts';
import { Order } from './Order.tsx';
import { promptOf } from './prompt.ts';
import { newFight, type TakeStep } from './steps.ts';

export function Tracker(): JSX.Element {
  const storage = useStore(logFormat);
  const { data: roster } = useStore(rosterFormat);
  const characters = useMemo(() => roster.characters.map(entryOf), [roster]);
  return storage.ready ? <OpenFight storage={storage} characters={characters} /> : <div class="tracker" />;
}

function OpenFight({
  storage,
  characters,
}: {
  storage: StoreState<FightLog>;
  characters: SheetEntry[];
}): JSX.Element {
  const { past } = storage.data;
  const fight = useMemo(() => followSheets(storage.data.fight, characters), [storage.data, characters]);
  const takeStep: TakeStep = (step, typing) =>
    storage.change(recordStep((saved) => step(followSheets(saved, characters)), typing));
  const [editing, setEditing] = useState<string>();
  const edited = fight.figures.find(({ id }) => id === editing);
  const prompt = promptOf(fight);
  const root = useRef<HTMLDivElement>(null);
  const moved = useRef(false);
  const hasFigures = fight.figures.length > 0;
  useStorageAtRisk(hasFigures);

  const rows = listsOf(fight).map(({ places }) => places.map(({ figure }) => figure.id));
  const rowsGuarded = useSecondTapGuard(JSON.stringify([rows, fight.figures.length]));
  const buttonGuarded = useSecondTapGuard(prompt.button);

  useEffect(() => {
    if (past.length > 0) announce(prompt.words);
  }, [prompt.words]);

  // The thumb stays on the big button, so the page scrolls to whoever acts, or else to the top of the list.
  useEffect(() => {
    const row = root.current?.querySelector('[aria-current]') ?? root.current?.querySelector('li:not(.done)');
    if (moved.current) row?.scrollIntoView({ block: 'nearest' });
    moved.current = false;
  }, [fight]);

  function goOn(): void {
    moved.current = true;
    if (prompt.step) takeStep(prompt.step());
  }

  function startAgain(): void {
    ignoreSecondTap();
    takeStep(newFight);
  }

  return (
    <div class="tracker" ref={root}>
      <StorageNotice storage={storage} fileName="fight-unopened.json" />
      {hasFigures ? (
        <Leaders fight={fight} takeStep={takeStep} />
      ) : (
        <p class="meta">
          {t('Add everyone in the fight and mark who is engaged. One button then says who acts next.')}
        </p>
      )}
      <div class={rowsGuarded ? 'no-taps' : ''}>
        <Order fight={fight} takeStep={takeStep} onEdit={setEditing} />
      </div>
      <AddFigure fight={fight} characters={characters} takeStep={takeStep} />
      {hasFigures && (
        <p class={rowsGuarded ? 'actions meta no-taps' : 'actions meta'}>
          <button type="button" onClick={startAgain}>
            {t('New fight')}
          </button>
          {t('Our side stays.')}
        </p>
      )}
      <div class="controls no-print">
        <p>{prompt.words}</p>
        <button type="button" disabled={past.length === 0} onClick={() => storage.change(undo)}>
          {t('Undo')}
        </button>
        <button
          type="button"
          class={buttonGuarded ? 'primary no-taps' : 'primary'}
          disabled={!prompt.step}
          onClick={goOn}
        >
          {prompt.button}
        </button>
      </div>
      {edited && <EditFigure figure={edited} takeStep={takeStep} onClose={() => setEditing(undefined)} />}
    </div>
  );
}
