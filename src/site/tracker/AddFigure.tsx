/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../language/browser.ts';
import { announce } from '../client/announce.ts';
import { useSecondTapGuard } from '../components/second-tap.ts';
import { readFromHistory, saveInHistory } from '../storage/history-state.ts';
import { unusedName } from '../storage/names.ts';
import { newId } from '../storage/new-id.ts';
import { figureFor } from './characters.ts';
import { sides, type Fight, type SheetEntry, type Side } from './fight.ts';
import { FigureFields } from './FigureFields.tsx';
import { baseRange, readWhole } from './initiative.ts';
import { addFigure, editFigure, type TakeStep } from './steps.ts';

interface Props {
  fight: Fight;
  characters: SheetEntry[];
  takeStep: TakeStep;
}

/** What the form holds. It stays after adding, so that three taps make three orcs. */
interface Draft {
  name: string;
  base?: string;
  /** The side that Enter adds to: the one last added to. */
  side: Side;
}

/** The form that adds a figure, and a button for each saved character who is missing or out of date. */
export function AddFigure({ fight, characters, takeStep }: Props): JSX.Element {
  const [draft, setDraft] = useState<Draft>(
    () => readFromHistory('new-figure') ?? { name: '', side: 'ours' },
  );
  const edit = (edits: Partial<Draft>): void => setDraft((before) => ({ ...before, ...edits }));
  useLayoutEffect(() => saveInHistory('new-figure', draft), [draft]);

  const form = useRef<HTMLFormElement>(null);
  const topBefore = useRef<number>();
  const top = (): number => form.current?.getBoundingClientRect().top ?? 0;

  // The list grows above the form, whose buttons must stay under the thumb.
  useLayoutEffect(() => {
    if (topBefore.current !== undefined) scrollBy({ top: top() - topBefore.current, behavior: 'instant' });
    topBefore.current = undefined;
  }, [fight]);

  function add(name: string, base: number, side: Side, sheet?: SheetEntry): void {
    topBefore.current = top();
    takeStep(addFigure({ id: newId(), name, side, base, sheet }));
    announce(t('Added {name}', { name: unusedName(name, fight.figures) }));
  }

  function askForBase(edits: Partial<Draft>): void {
    edit(edits);
    document.getElementById('new-base')?.focus();
  }

  function addTyped(event: Event, side: Side): void {
    event.preventDefault();
    const { name, base = '' } = draft;
    const { number } = readWhole(base, baseRange);
    if (number === undefined) return askForBase({ base, side });
    edit({ side });
    add(name.trim() || (side === 'ours' ? t('Ally') : t('Foe')), number, side);
  }

  const offers = characters.flatMap((sheet) => {
    const { id, name, base } = sheet;
    const figure = figureFor(sheet, fight, characters);
    if (base === undefined) {
      return figure
        ? []
        : {
            id,
            label: `${t('Add {name}', { name })}…`,
            accept: () => askForBase({ name, base: '', side: 'ours' }),
          };
    }
    if (!figure)
      return {
        id,
        label: `${t('Add {name}', { name })} (${base})`,
        accept: () => add(name, base, 'ours', sheet),
      };
    if (figure.base === base || figure.sheet?.id === id) return [];
    return {
      id,
      label: t('Update {name} to {base}', { name, base }),
      accept: () => takeStep(editFigure(figure.id, { base, sheet })),
    };
  });
  const guarded = useSecondTapGuard(offers.map(({ id }) => id).join());

  return (
    <form class="no-print" ref={form}>
      <h2>{t('Add a figure')}</h2>
      <FigureFields
        id="new"
        name={draft.name}
        base={draft.base}
        onName={(name) => edit({ name })}
        onBase={(base) => edit({ base })}
      />
      <div class="pair">
        {sides.map((side) => (
          <button type={side === draft.side ? 'submit' : 'button'} onClick={(event) => addTyped(event, side)}>
            {side === 'ours' ? t('Add to our side') : t('Add to their side')}
          </button>
        ))}
      </div>
      <div class={guarded ? 'pair no-taps' : 'pair'}>
        {offers.map(({ id, label, accept }) => (
          <button key={id} type="button" onClick={accept}>
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}
