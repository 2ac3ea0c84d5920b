/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../language/browser.ts';
import { announce } from '../client/announce.ts';
import { useSecondTapGuard } from '../components/second-tap.ts';
import { readFromHistory, saveInHistory } from '../storage/history-state.ts';
import { sides, type AnyFight, type Side } from './figures.ts';

/** What the form holds, kept through a reload. It stays after adding, so that three taps make three orcs. */
export function useDraft<Draft>(key: string, blank: Draft): [Draft, (edits: Partial<Draft>) => void] {
  const [draft, setDraft] = useState<Draft>(() => readFromHistory(key) ?? blank);
  useLayoutEffect(() => saveInHistory(key, draft), [draft]);
  return [draft, (edits) => setDraft((before) => ({ ...before, ...edits }))];
}

export function nameOrUsual(name: string, side: Side): string {
  return name.trim() || (side === 'ours' ? t('Ally') : t('Foe'));
}

interface Props {
  fight: AnyFight;
  /** The side that Enter adds to: the one last added to. */
  side: Side;
  onAdd(side: Side): void;
  /** A button for each saved character who is missing or out of date. */
  offers: { id: string; label: string; accept(): void }[];
  children: ComponentChildren;
}

export function AddForm({ fight, side: usual, onAdd, offers, children }: Props): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const before = useRef<{ top: number; count: number }>();
  const top = (): number => form.current?.getBoundingClientRect().top ?? 0;
  const guarded = useSecondTapGuard(offers.map(({ id }) => id).join());

  // The list grows above the form, whose buttons must stay under the thumb.
  useLayoutEffect(() => {
    if (before.current && before.current.count < fight.figures.length) {
      scrollBy({ top: top() - before.current.top, behavior: 'instant' });
      announce(t('Added {name}', { name: fight.figures.at(-1)!.name }));
    }
    before.current = undefined;
  }, [fight]);

  const adding = (add: () => void) => (event: Event) => {
    event.preventDefault();
    before.current = { top: top(), count: fight.figures.length };
    add();
  };

  return (
    <form class="no-print" ref={form}>
      <h2>{t('Add a figure')}</h2>
      {children}
      <div class="pair">
        {sides.map((side) => (
          <button type={side === usual ? 'submit' : 'button'} onClick={adding(() => onAdd(side))}>
            {side === 'ours' ? t('Add to our side') : t('Add to their side')}
          </button>
        ))}
      </div>
      <div class={guarded ? 'pair no-taps' : 'pair'}>
        {offers.map(({ id, label, accept }) => (
          <button key={id} type="button" onClick={adding(accept)}>
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}
