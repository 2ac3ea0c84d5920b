/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EditDialog } from '../EditDialog.tsx';
import { editFigure } from '../figures.ts';
import { amountIn, pointsRange } from './amounts.ts';
import type { Fight, Figure } from './fight.ts';
import { FigureFields, faultIn, type Typed } from './FigureFields.tsx';
import { initiativeIn, type TakeStep } from './steps.ts';

interface Props {
  fight: Fight;
  figure: Figure;
  takeStep: TakeStep;
  onClose(): void;
}

export function EditFigure({ fight, figure, takeStep, onClose }: Props): JSX.Element {
  // Only what is typed in is saved, so that saving doesn't undo a change made in another tab.
  const [edits, setEdits] = useState<Partial<Typed>>({});
  const typed = {
    name: figure.name,
    initiative: figure.initiative,
    hitPoints: String(figure.hitPoints ?? ''),
    ...edits,
  };

  function save(more?: Partial<Figure>): void {
    const fault = faultIn(typed);
    if (fault) return document.getElementById(`edit-${fault}`)?.focus();
    const { dice = figure.dice, initiative } = initiativeIn(fight, typed.initiative);
    takeStep(
      editFigure(figure.id, {
        ...(edits.name?.trim() && { name: edits.name.trim() }),
        ...(edits.initiative !== undefined && { dice, initiative }),
        ...(edits.hitPoints !== undefined && { hitPoints: amountIn(edits.hitPoints, pointsRange) }),
        ...more,
      }),
    );
    onClose();
  }

  return (
    <EditDialog figure={figure} takeStep={takeStep} onSave={save} onClose={onClose}>
      <FigureFields
        id="edit"
        typed={typed}
        dice={figure.dice}
        onEdit={(more) => setEdits({ ...edits, ...more })}
      />
    </EditDialog>
  );
}
