/** @jsxImportSource preact */
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../language/browser.ts';
import { Dialog } from '../components/Dialog.tsx';
import { removeFigure, type AnyFight, type AnyFigure, type TakeStep } from './figures.ts';

interface Props<Fight> {
  figure: AnyFigure;
  takeStep: TakeStep<Fight>;
  /** Saves what has been typed, with these edits, and closes the dialog unless that can't be read. */
  onSave(edits?: Partial<Pick<AnyFigure, 'side' | 'out'>>): void;
  onClose(): void;
  children: ComponentChildren;
}

/** The dialog for one figure. Every button that changes the figure also saves what has been typed. */
export function EditDialog<Fight extends AnyFight>({
  figure,
  takeStep,
  onSave,
  onClose,
  children,
}: Props<Fight>): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSave();
  }

  function remove(): void {
    takeStep(removeFigure(figure.id));
    onClose();
  }

  // The focus starts on a button, since a text box would raise a phone's keyboard over the rest.
  return (
    <Dialog label={figure.name} onDismiss={onClose}>
      <form onSubmit={submit}>
        {children}
        <div class="pair">
          <button type="button" onClick={remove}>
            {t('Remove')}
          </button>
          <button type="button" onClick={() => onSave({ side: figure.side === 'ours' ? 'theirs' : 'ours' })}>
            {t('Change sides')}
          </button>
          <button type="button" class="broad" onClick={() => onSave({ out: true })}>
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
