/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EditDialog } from '../EditDialog.tsx';
import { editFigure } from '../figures.ts';
import { numberIn } from '../numbers.ts';
import type { Figure } from './fight.ts';
import { FigureFields } from './FigureFields.tsx';
import { baseRange } from './initiative.ts';
import type { TakeStep } from './steps.ts';

interface Props {
  figure: Figure;
  takeStep: TakeStep;
  onClose(): void;
}

export function EditFigure({ figure, takeStep, onClose }: Props): JSX.Element {
  // Unset until typed in, so that saving doesn't undo a change made in another tab.
  const [name, setName] = useState<string>();
  const [base, setBase] = useState<string>();

  function save(edits?: Partial<Figure>): void {
    const number = numberIn(base ?? '', baseRange);
    if (base !== undefined && number === undefined) return document.getElementById('edit-base')?.focus();
    takeStep(
      editFigure(figure.id, {
        ...(name?.trim() && { name: name.trim() }),
        ...(number !== undefined && { base: number }),
        ...edits,
      }),
    );
    onClose();
  }

  return (
    <EditDialog figure={figure} takeStep={takeStep} onSave={save} onClose={onClose}>
      <FigureFields
        id="edit"
        name={name ?? figure.name}
        base={base ?? String(figure.base)}
        onName={setName}
        onBase={setBase}
      />
    </EditDialog>
  );
}
