import { t } from '../../../language/browser.ts';
import type { Prompt } from '../figures.ts';
import { amountIn, initiativeRange } from './amounts.ts';
import type { Fight } from './fight.ts';
import { actingNow, initiativeOf, orderOf } from './order.ts';
import { next, startRound } from './steps.ts';

export function promptOf(fight: Fight, random?: () => number): Prompt<Fight> {
  const prompt = standing(fight, random);
  const ended = fight.ended.map(({ name, condition }) =>
    t('{name}: {condition} has ended.', { name, condition }),
  );
  return { ...prompt, words: [...ended, prompt.words].join(' ') };
}

function standing(fight: Fight, random?: () => number): Prompt<Fight> {
  const { round } = fight;
  const order = orderOf(fight);
  const roll = t('Roll initiative');
  if (order.length === 0) return { words: t('Add the figures of both sides.'), button: roll };

  // One that is brought back may have missed the roll.
  const waiting = order.filter((figure) => initiativeOf(figure) === undefined);
  const stuck = waiting.find(({ dice, initiative }) => !dice || initiative.trim());
  if (stuck) return { words: t('Give {name} a number for initiative.', { name: stuck.name }), button: roll };
  if (waiting.length > 0 || !fight.isUnderWay) {
    const rolls = (): [string, number][] =>
      waiting.map(({ id, dice = '' }) => [id, amountIn(dice, initiativeRange, random) ?? 0]);
    return {
      words:
        waiting.length > 0
          ? t('Round {round}: type what players rolled, and roll the rest.', { round })
          : t('Round {round} is ready.', { round }),
      button: waiting.length > 0 ? roll : t('Start the round'),
      step: () => startRound(Object.fromEntries(rolls())),
    };
  }

  const now = actingNow(fight);
  const isLast = order.every((figure) => figure.acted || figure === now);
  return {
    words: now ? t('Now: {names}', { names: now.name }) : t('Round {round} is over.', { round }),
    button: isLast ? t('Next round') : t('Next [in a fight]'),
    job: `${round} ${now?.id}`,
    step: () => next,
  };
}
