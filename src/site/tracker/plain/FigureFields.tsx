/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { t } from '../../../language/browser.ts';
import { TextField } from '../../components/TextField.tsx';
import { amountProblem, initiativeRange, pointsRange } from './amounts.ts';

/** Both numbers may be given as dice. */
export interface Typed {
  name: string;
  initiative: string;
  hitPoints: string;
}

/** The name of the first box that can't be read. */
export function faultIn({ initiative, hitPoints }: Typed): keyof Typed | undefined {
  if (amountProblem(initiative, initiativeRange)) return 'initiative';
  return amountProblem(hitPoints, pointsRange) ? 'hitPoints' : undefined;
}

interface Props {
  id: string;
  typed: Typed;
  /** What is rolled if no initiative is given. */
  dice?: string;
  onEdit(edits: Partial<Typed>): void;
}

export function FigureFields({ id, typed, dice, onEdit }: Props): JSX.Element {
  const box = (key: keyof Typed): { id: string; value: string; onText(text: string): void } => ({
    id: `${id}-${key}`,
    value: typed[key],
    onText: (text: string) => onEdit({ [key]: text }),
  });
  return (
    <div class="inputs pair">
      <TextField {...box('name')} label={t('Name')} class="broad" />
      <TextField
        {...box('initiative')}
        label={t('Initiative')}
        placeholder={dice}
        problem={amountProblem(typed.initiative, initiativeRange)}
      />
      <TextField
        {...box('hitPoints')}
        label={t('Hit points')}
        problem={amountProblem(typed.hitPoints, pointsRange)}
      />
    </div>
  );
}
