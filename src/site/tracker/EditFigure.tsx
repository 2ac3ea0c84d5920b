/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../language/browser.ts';
import { Dialog } from '../components/Dialog.tsx';
import type { Figure } from './fight.ts';
import { FigureFields } from './FigureFields.tsx';
import { baseRange, readWhole } from './initiative.ts';
import { editFigure, removeFigure, type TakeStep } from './steps.ts';

interface Props {
  figure: Figure;
  takeStep: TakeStep;
  onClose(): void;
}

/** The dialog for one figure. Every button that changes the figure also saves what has been typed. */
export function EditFigure({ figure, takeStep, onClose }: Props): JSX.Element {
  const { id, side } = figure;
  // Unset until typed in, so that saving doesn't undo a change made in another tab.
  const [name, setName] = useState<string>();
  const [base, setBase] = useState<string>();

  function save(edits?: Partial<Figure>): void {
    const { number, problem } = base === undefined ? {} : readWhole(base, baseRange);
    if (problem) return document.getElementById('edit-base')?.focus();
    takeStep(
      editFigure(id, {
        ...(name?.trim() && { name: name.trim() }),
        ...(number !== undefined && { base: number }),
        ...edits,
      }),
    );
    onClose();
  }

  function submit(event: Event): void {
    event.preventDefault();
    save();
  }

  function remove(): void {
    takeStep(removeFigure(id));
    onClose();
  }

  // The focus starts on a button, since a text box would raise a phone's keyboard over the rest.
  return (
    <Dialog label={figure.name} onDismiss={onClose}>
      <form onSubmit={submit}>
        <FigureFields
          id="edit"
          name={name ?? figure.name}
          base={base ?? String(figure.base)}
          onName={setName}
          onBase={setBase}
        />
        <div class="pair">
          <button type="button" onClick={remove}>
            {t('Remove')}
          </button>
          <button type="button" onClick={() => save({ side: side === 'ours' ? 'theirs' : 'ours' })}>
            {t('Change sides')}
          </button>
          <button type="button" class="broad" onClick={() => save({ out: true })}>
            {t('Out of the fight')}
          </button>
          <button type="button" autofocus onClick={onClose}>
            {t('Cancel')}
          </button>
          <button class="primary">{t('Save')}</button>
        </div>
      </form>
    </Dialog>
  );
}
