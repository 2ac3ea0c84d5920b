/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { t } from '../../../language/browser.ts';
import { NumberBox } from '../../components/NumberBox.tsx';
import { editFigure } from '../figures.ts';
import { initiativeRange, numberProblem, printed } from './amounts.ts';
import type { Fight, Figure } from './fight.ts';
import { conditionLabel, healthOf } from './labels.ts';
import { actingNow, initiativeOf, orderOf } from './order.ts';
import type { TakeStep } from './steps.ts';

export interface Opened {
  id: string;
  dialog: 'edit' | 'harm';
}

interface Props {
  fight: Fight;
  takeStep: TakeStep;
  onOpen(opened: Opened): void;
}

/** The figures in the order that they act. Until that is settled, each has a box for its initiative. */
export function Order({ fight, takeStep, onOpen }: Props): JSX.Element {
  const [order, now] = [orderOf(fight), actingNow(fight)];

  function row(figure: Figure): JSX.Element {
    const { id, name, side, dice, hitPoints, damage, conditions, acted } = figure;
    const initiative = initiativeOf(figure);
    const problem = numberProblem(figure.initiative, initiativeRange);
    const isDown = hitPoints !== undefined && damage >= hitPoints;
    const notes = [side === 'ours' ? t('Ours') : t('Theirs'), isDown && t('down [at 0 hit points]')];
    return (
      <li key={id} class={acted ? `${side} done` : side} aria-current={figure === now ? 'step' : undefined}>
        {fight.isUnderWay ? (
          <b>{initiative === undefined ? '?' : printed(initiative)}</b>
        ) : (
          <NumberBox
            id={`initiative-${id}`}
            aria-label={`${t('Initiative')}: ${name}`}
            aria-invalid={problem ? true : undefined}
            aria-describedby={problem && `problem-${id}`}
            value={figure.initiative}
            placeholder={dice}
            range={{ ...initiativeRange, min: 0 }}
            onText={(typed) => takeStep(editFigure(id, { initiative: typed }), id)}
          />
        )}
        <button
          type="button"
          class="who"
          aria-haspopup="dialog"
          onClick={() => onOpen({ id, dialog: 'edit' })}
        >
          <span>{name}</span>{' '}
          <small>
            {notes.filter(Boolean).join(' · ')}
            {conditions.map((each) => [' · ', <strong>{conditionLabel(each)}</strong>])}
          </small>
          {acted && <span class="sr-only">, {t('has acted')}</span>}
        </button>
        <button
          type="button"
          class={isDown ? 'health down' : 'health'}
          aria-haspopup="dialog"
          onClick={() => onOpen({ id, dialog: 'harm' })}
        >
          <span class="sr-only">{t('Hit points and conditions of {name}', { name })}: </span>
          {healthOf(figure, fight)}
        </button>
        {problem && (
          <p class="error" id={`problem-${id}`}>
            {problem}
          </p>
        )}
      </li>
    );
  }

  return <ol hidden={order.length === 0}>{order.map(row)}</ol>;
}
