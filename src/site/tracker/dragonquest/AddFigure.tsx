/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { t } from '../../../language/browser.ts';
import { newId } from '../../storage/new-id.ts';
import { AddForm, nameOrUsual, useDraft } from '../AddForm.tsx';
import { editFigure, figureFor, type Side } from '../figures.ts';
import { numberIn } from '../numbers.ts';
import type { Fight, SheetEntry } from './fight.ts';
import { FigureFields } from './FigureFields.tsx';
import { baseRange } from './initiative.ts';
import { addFigure, type TakeStep } from './steps.ts';

interface Props {
  fight: Fight;
  characters: SheetEntry[];
  takeStep: TakeStep;
}

interface Draft {
  name: string;
  base?: string;
  side: Side;
}

/** The form that adds a figure, and a button for each saved character who is missing or out of date. */
export function AddFigure({ fight, characters, takeStep }: Props): JSX.Element {
  const [draft, edit] = useDraft<Draft>('new-figure', { name: '', side: 'ours' });

  function add(name: string, base: number, side: Side, sheet?: SheetEntry): void {
    takeStep(addFigure({ id: newId(), name, side, base, sheet }));
  }

  function askForBase(edits: Partial<Draft>): void {
    edit(edits);
    document.getElementById('new-base')?.focus();
  }

  function addTyped(side: Side): void {
    const { name, base = '' } = draft;
    const number = numberIn(base, baseRange);
    if (number === undefined) return askForBase({ base, side });
    edit({ side });
    add(nameOrUsual(name, side), number, side);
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

  return (
    <AddForm fight={fight} side={draft.side} onAdd={addTyped} offers={offers}>
      <FigureFields
        id="new"
        name={draft.name}
        base={draft.base}
        onName={(name) => edit({ name })}
        onBase={(base) => edit({ base })}
      />
    </AddForm>
  );
}
