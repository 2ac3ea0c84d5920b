import { t } from '../../../language/browser.ts';
import { sides, type Prompt } from '../figures.ts';
import type { Fight, Withdrawal } from './fight.ts';
import { bonusesOf, readRoll } from './initiative.ts';
import { actingNow, type Place } from './order.ts';
import { next, nextTurn, rollLeaders } from './steps.ts';

export function freeAttack(withdrawal: Withdrawal): string {
  return withdrawal === 'facing' ? t('free attack at −20%') : t('free attack, no penalty');
}

export function promptOf(fight: Fight): Prompt<Fight> {
  const roll = t('Roll initiative');
  if (fight.figures.length === 0) return { words: t('Add the figures of both sides.'), button: roll };
  if (sides.some((side) => readRoll(fight.leaders[side]).problem)) {
    return { words: t('Check the leaders’ rolls.'), button: roll };
  }
  if (!bonusesOf(fight)) {
    return {
      words: t('Turn {turn}: roll, or type the leaders’ dice.', { turn: fight.turn }),
      button: roll,
      step: () => rollLeaders({ ours: Math.random(), theirs: Math.random() }),
    };
  }
  const now = actingNow(fight);
  if (now.length === 0)
    return {
      words: t('Turn {turn} is over.', { turn: fight.turn }),
      button: t('Next turn'),
      step: () => nextTurn,
    };
  const names = now.map(describe).join(` ${t('and')} `);
  const words = now.length > 1 ? t('Now: {names}, simultaneously', { names }) : t('Now: {names}', { names });
  return { words, button: t('Next [in a fight]'), step: () => next };
}

function describe({ figure: { name, withdrawing }, phase }: Place): string {
  return withdrawing && phase === 'others'
    ? t('{name} (open to a {attack})', { name, attack: freeAttack(withdrawing) })
    : name;
}
