/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../language/browser.ts';
import { announce } from '../client/announce.ts';
import { ignoreSecondTap, useSecondTapGuard } from '../components/second-tap.ts';
import { StorageNotice } from '../storage/StorageNotice.tsx';
import { useStorageAtRisk } from '../storage/use-storage-at-risk.ts';
import { editFigure, type AnyFight, type Prompt, type Step } from './figures.ts';
import { undo } from './log.ts';
import type { OpenFight } from './use-fight.ts';

interface Props<Fight> extends OpenFight<Fight> {
  prompt: Prompt<Fight>;
  head: ComponentChildren;
  list: ComponentChildren;
  /** Any value that changes when the list's rows move. */
  rows: unknown;
  form: ComponentChildren;
  newFight: Step<Fight>;
  /** Any open dialog. */
  children: ComponentChildren;
}

const bringBack: object = { out: undefined };

/** What every tracker has around its list: Undo and the one big button, the way back for those who are out, and New fight. */
export function Frame<Fight extends AnyFight>(props: Props<Fight>): JSX.Element {
  const { storage, fight, takeStep, prompt } = props;
  const { past } = storage.data;
  const root = useRef<HTMLDivElement>(null);
  const moved = useRef(false);
  const hasFigures = fight.figures.length > 0;
  const fallen = fight.figures.filter(({ out }) => out);
  useStorageAtRisk(hasFigures);

  const rowsGuarded = useSecondTapGuard(JSON.stringify([props.rows, fight.figures.length]));
  const buttonGuarded = useSecondTapGuard(prompt.job ?? prompt.button);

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
    takeStep(props.newFight);
  }

  return (
    <div class="tracker" ref={root}>
      <StorageNotice storage={storage} fileName="fight-unopened.json" />
      {props.head}
      <div class={rowsGuarded ? 'no-taps' : ''}>
        {props.list}
        {fallen.length > 0 && (
          <p class="actions">
            {fallen.map(({ id, name }) => (
              <button key={id} type="button" onClick={() => takeStep(editFigure(id, bringBack))}>
                {t('Bring back {name}', { name })}
              </button>
            ))}
          </p>
        )}
      </div>
      {props.form}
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
      {props.children}
    </div>
  );
}
