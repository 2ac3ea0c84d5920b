import { readKnownDice } from '../../../formula/dice-notation.ts';
import { withValues } from '../../../formula/sheet-sum.ts';
import { nameKey } from '../../storage/names.ts';
import { eachFigure, withFigure, type Step as AnyStep, type TakeStep as AnyTakeStep } from '../figures.ts';
import { amountIn, initiativeRange } from './amounts.ts';
import type { Condition, Fight, Figure } from './fight.ts';
import { damageOf } from './health.ts';
import { actingNow, orderOf } from './order.ts';

export type Step = AnyStep<Fight>;
export type TakeStep = AnyTakeStep<Fight>;

/** What a figure has for dice or a number that was typed as its initiative. */
export function initiativeFrom(typed: string): Pick<Figure, 'dice' | 'initiative'> {
  const text = typed.trim();
  return readKnownDice(text) ? { dice: text, initiative: '' } : { dice: undefined, initiative: text };
}

/** A new figure's initiative: the usual dice if nothing was typed, and with a bonus such as `+2` added. */
export function withUsualDice(typed: string, dice = ''): string {
  const text = typed.trim();
  return dice && /^(?:[-+−] ?\d+)?$/.test(text) ? (withValues(dice + text, () => '') ?? text) : text;
}

/** As `initiativeFrom`, with dice thrown at once if the round is under way. */
export function initiativeIn({ isUnderWay }: Fight, typed: string): Pick<Figure, 'dice' | 'initiative'> {
  const { dice, initiative } = initiativeFrom(typed);
  return { dice, initiative: dice && isUnderWay ? String(amountIn(dice, initiativeRange)) : initiative };
}

/** One that joins a round after its place has gone by waits for the next. */
export function addFigure(figure: Omit<Figure, 'damage' | 'conditions' | 'acted'>): Step {
  return (fight) => {
    const joined = withFigure(fight, {
      ...figure,
      damage: figure.sheet?.damage ?? 0,
      conditions: [],
      acted: false,
    });
    const hasBegun = fight.figures.some(({ acted }) => acted);
    const isLate =
      hasBegun && actingNow(joined)?.id === figure.id && orderOf(joined).at(-1)?.id !== figure.id;
    return eachFigure(joined, ({ id }) => id === figure.id && { acted: isLate });
  };
}

/** Settles the round's order. `rolled` has a total for each figure whose initiative was not typed in. */
export function startRound(rolled: Record<string, number>): Step {
  return (fight) =>
    eachFigure({ ...fight, isUnderWay: true }, ({ id, initiative }) => ({
      initiative: initiative.trim() || String(rolled[id] ?? ''),
    }));
}

/** The figures' conditions lose a round, and those that have run out are noted. */
function countDown(fight: Fight, isOver: (figure: Figure) => boolean): Fight {
  const ended = [...fight.ended];
  const counted = eachFigure(fight, (figure) => {
    if (!isOver(figure)) return false;
    const conditions = figure.conditions.flatMap(({ name, rounds, isNew }): Condition[] => {
      if (rounds === undefined || isNew) return [{ name, rounds }];
      if (rounds > 1) return [{ name, rounds: rounds - 1 }];
      ended.push({ name: figure.name, condition: name });
      return [];
    });
    return { conditions, acted: true };
  });
  return { ...counted, ended };
}

const unrolled = ({ dice }: Figure): Partial<Figure> => (dice ? { initiative: '' } : {});

/** Ends the present turn, and the round if that was its last. */
export const next: Step = (fight) => {
  const now = actingNow(fight);
  const after = countDown({ ...fight, ended: [] }, (figure) => figure === now);
  if (actingNow(after)) return after;
  // Time passes for those who are out, too.
  const over = countDown(after, ({ acted }) => !acted);
  return eachFigure({ ...over, round: fight.round + 1, isUnderWay: !fight.rollsEachRound }, (figure) => ({
    acted: false,
    ...(fight.rollsEachRound && unrolled(figure)),
  }));
};

/** Healing is negative damage. */
export function hurt(id: string, points: number): Step {
  return (fight) =>
    eachFigure(fight, (figure) => figure.id === id && { damage: damageOf(figure, fight, points) });
}

/** A condition that the figure has already starts again. */
export function afflict(id: string, condition: Condition): Step {
  return (fight) => {
    const given = { ...condition, isNew: actingNow(fight)?.id === id || undefined };
    return eachFigure(
      cure(id, condition.name)(fight),
      (figure) => figure.id === id && { conditions: [...figure.conditions, given] },
    );
  };
}

export function cure(id: string, name: string): Step {
  const isOther = (condition: Condition): boolean => nameKey(condition.name) !== nameKey(name);
  return (fight) =>
    eachFigure(fight, (figure) => figure.id === id && { conditions: figure.conditions.filter(isOther) });
}

/** Our side stays, with its wounds and the conditions that don't run out. */
export const newFight: Step = (fight) => {
  const party = fight.figures.filter(({ side }) => side === 'ours');
  return eachFigure<Fight>(
    { ...fight, round: 1, isUnderWay: false, figures: party, ended: [] },
    (figure) => ({
      ...unrolled(figure),
      acted: false,
      conditions: figure.conditions.filter(({ rounds }) => rounds === undefined),
    }),
  );
};
