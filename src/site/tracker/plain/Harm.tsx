/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../language/browser.ts';
import { announce } from '../../client/announce.ts';
import { Dialog } from '../../components/Dialog.tsx';
import { TextField } from '../../components/TextField.tsx';
import { numberIn } from '../numbers.ts';
import { amountIn, amountProblem, numberProblem, pointsRange, roundsRange } from './amounts.ts';
import type { Fight, Figure } from './fight.ts';
import { damageOf } from './health.ts';
import { conditionLabel, healthOf } from './labels.ts';
import { afflict, cure, hurt, type Step, type TakeStep } from './steps.ts';

interface Props {
  fight: Fight;
  figure: Figure;
  takeStep: TakeStep;
  onClose(): void;
}

/** The dialog for a figure's wounds and conditions. Each button saves all that has been typed, as one step. */
export function Harm({ fight, figure, takeStep, onClose }: Props): JSX.Element {
  const { id, name, conditions } = figure;
  const [amount, setAmount] = useState('');
  const [condition, setCondition] = useState('');
  const [rounds, setRounds] = useState('');
  const problems = { amount: amountProblem(amount, pointsRange), rounds: numberProblem(rounds, roundsRange) };
  const inUse = new Set(fight.figures.flatMap((each) => each.conditions.map((given) => given.name)));

  function save(event: Event, sign: 1 | -1, more: Step = (same) => same): void {
    event.preventDefault();
    const fault =
      (problems.amount && 'amount') ||
      (problems.rounds && 'rounds') ||
      (rounds.trim() && !condition.trim() && 'condition');
    if (fault) return document.getElementById(`harm-${fault}`)?.focus();
    const points = sign * (amountIn(amount, pointsRange) ?? 0);
    const given = { name: condition.trim(), rounds: numberIn(rounds, roundsRange) };
    takeStep((before) => {
      const after = hurt(id, points)(more(before));
      return given.name ? afflict(id, given)(after) : after;
    });
    if (points)
      announce(`${name}: ${healthOf({ ...figure, damage: damageOf(figure, fight, points) }, fight)}`);
    onClose();
  }

  return (
    <Dialog label={name} onDismiss={onClose}>
      <form onSubmit={(event) => save(event, 1)}>
        <h2>
          {name} <span class="meta">{healthOf(figure, fight)}</span>
        </h2>
        <div class="pair">
          {conditions.map((each) => (
            <button key={each.name} type="button" onClick={(event) => save(event, 1, cure(id, each.name))}>
              {t('End {condition}', { condition: conditionLabel(each) })}
            </button>
          ))}
        </div>
        <div class="inputs pair">
          <TextField
            id="harm-condition"
            label={t('New condition')}
            list="harm-conditions"
            value={condition}
            onText={setCondition}
          />
          <TextField
            id="harm-rounds"
            label={t('Rounds it lasts')}
            inputMode="numeric"
            placeholder="∞"
            value={rounds}
            problem={problems.rounds}
            onText={setRounds}
          />
          <TextField
            id="harm-amount"
            class="broad"
            label={t('Points of damage or healing')}
            inputMode="numeric"
            autofocus
            value={amount}
            problem={problems.amount}
            onText={setAmount}
          />
        </div>
        <datalist id="harm-conditions">
          {Array.from(inUse, (each) => (
            <option value={each} />
          ))}
        </datalist>
        <div class="pair three">
          <button type="button" onClick={onClose}>
            {t('Cancel')}
          </button>
          <button type="button" disabled={!amount.trim()} onClick={(event) => save(event, -1)}>
            {t('Heal')}
          </button>
          <button class="primary">
            {amount.trim() || !condition.trim() ? t('Damage [a button]') : t('Save')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
