/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../language/browser.ts';
import { editFigure } from '../figures.ts';
import type { Fight } from './fight.ts';
import { bonusesOf } from './initiative.ts';
import { actingNow, listsOf, type Place } from './order.ts';
import { freeAttack } from './prompt.ts';
import { engage, type TakeStep } from './steps.ts';

interface Props {
  fight: Fight;
  takeStep: TakeStep;
  onEdit(id: string): void;
}

/** The figures in the order that they act. */
export function Order({ fight, takeStep, onEdit }: Props): JSX.Element {
  const now = new Set(actingNow(fight).map(keyOf));
  const isRolled = bonusesOf(fight) !== undefined;
  const lastPressed = useRef('');

  // A figure that changes phase gets a new row, and the focus goes with it.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) {
      document.getElementById(lastPressed.current)?.focus({ preventScroll: true });
    }
    lastPressed.current = '';
  });

  return (
    <div onClickCapture={({ target }) => (lastPressed.current = (target as Element).id)}>
      {listsOf(fight).map(({ heading, places }) => (
        <section hidden={places.length === 0}>
          <h3 class="kicker">{heading}</h3>
          <ol aria-label={heading}>
            {places.map((place) => (
              <Row
                key={place.figure.id}
                place={place}
                isNow={now.has(keyOf(place))}
                isRolled={isRolled}
                takeStep={takeStep}
                onEdit={onEdit}
              />
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

function keyOf({ figure, phase }: Place): string {
  return `${phase} ${figure.id}`;
}

function Row({
  place,
  isNow,
  isRolled,
  takeStep,
  onEdit,
}: Omit<Props, 'fight'> & { place: Place; isNow: boolean; isRolled: boolean }): JSX.Element {
  const { figure, phase, initiative, simultaneous, done } = place;
  const { id, name, side, engaged, withdrawing } = figure;
  const leaving = phase === 'others' && withdrawing;
  const notes = [
    side === 'ours' ? t('Ours') : t('Theirs'),
    leaving && freeAttack(leaving),
    simultaneous && t('simultaneous'),
    engaged !== (figure.phase === 'engaged') && (engaged ? t('engaged next turn') : t('free next turn')),
  ];
  const toggle = (label: string, isOn: boolean, onClick: () => void): JSX.Element => (
    <button
      key={label}
      type="button"
      id={`${label}-${id}`}
      aria-label={`${label}: ${name}`}
      aria-pressed={isOn}
      onClick={onClick}
    >
      {label}
    </button>
  );
  return (
    <li
      class={done ? `${side} done` : side}
      style={`--letters:${name.length}`}
      aria-current={isNow ? 'step' : undefined}
    >
      <b>{initiative}</b>
      <button type="button" class="who" aria-haspopup="dialog" onClick={() => onEdit(id)}>
        <span>{name}</span> <small>{notes.filter(Boolean).join(' · ')}</small>
        {done && <span class="sr-only">, {t('has acted')}</span>}
      </button>
      <div class={isRolled && phase === 'others' ? 'marks' : 'marks may-withdraw'}>
        {phase === 'engaged' &&
          (engaged || withdrawing) &&
          toggle(t('Withdraw'), Boolean(withdrawing), () =>
            takeStep(editFigure(id, { withdrawing: withdrawing ? undefined : 'facing' })),
          )}
        {leaving
          ? toggle(t('Flees'), leaving === 'fleeing', () =>
              takeStep(editFigure(id, { withdrawing: leaving === 'fleeing' ? 'facing' : 'fleeing' })),
            )
          : toggle(t('Engaged'), engaged, () => takeStep(engage(id, !engaged)))}
      </div>
    </li>
  );
}
