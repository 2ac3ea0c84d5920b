/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { t } from '../../../language/browser.ts';
import { newId } from '../../storage/new-id.ts';
import { AddForm, nameOrUsual, useDraft } from '../AddForm.tsx';
import { figureFor, type Side } from '../figures.ts';
import { amountIn, pointsRange } from './amounts.ts';
import type { Fight, Figure, SheetEntry } from './fight.ts';
import { FigureFields, faultIn, type Typed } from './FigureFields.tsx';
import { addFigure, initiativeIn, withUsualDice, type TakeStep } from './steps.ts';

interface Props {
  fight: Fight;
  characters: SheetEntry[];
  dice?: string;
  takeStep: TakeStep;
}

export function AddFigure({ fight, characters, dice, takeStep }: Props): JSX.Element {
  const blank = { name: '', initiative: '', hitPoints: '', side: 'ours' as Side };
  const [draft, edit] = useDraft<Typed & { side: Side }>('new-plain-figure', blank);

  function add(figure: Pick<Figure, 'name' | 'side' | 'hitPoints' | 'sheet'>, initiative = ''): void {
    takeStep(addFigure({ ...figure, id: newId(), ...initiativeIn(fight, initiative || dice || '') }));
  }

  function addTyped(side: Side): void {
    edit({ side });
    const fault = faultIn(draft);
    if (fault) return document.getElementById(`new-${fault}`)?.focus();
    const hitPoints =
      amountIn(draft.hitPoints, { ...pointsRange, min: 1 }) ?? amountIn(draft.hitPoints, pointsRange);
    add({ name: nameOrUsual(draft.name, side), side, hitPoints }, withUsualDice(draft.initiative, dice));
  }

  const offers = characters
    .filter((sheet) => !figureFor(sheet, fight, characters))
    .map((sheet) => {
      const { id, name, initiative, hitPoints } = sheet;
      const label = t('Add {name}', { name }) + (initiative ? ` (${initiative})` : '');
      return { id, label, accept: () => add({ name, side: 'ours', hitPoints, sheet }, initiative) };
    });

  return (
    <AddForm fight={fight} side={draft.side} onAdd={addTyped} offers={offers}>
      <FigureFields id="new" typed={draft} dice={dice} onEdit={edit} />
    </AddForm>
  );
}
