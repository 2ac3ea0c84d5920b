import {
  eachFigure,
  withFigure,
  type Side,
  type Step as AnyStep,
  type TakeStep as AnyTakeStep,
} from '../figures.ts';
import { noFight, type Fight, type Figure, type Leader } from './fight.ts';
import { dieOf } from './initiative.ts';
import { actingNow } from './order.ts';

export type Step = AnyStep<Fight>;
export type TakeStep = AnyTakeStep<Fight>;

export function addFigure(figure: Pick<Figure, 'id' | 'name' | 'side' | 'base' | 'sheet'>): Step {
  return (fight) => withFigure(fight, { ...figure, engaged: false, phase: 'others', acted: [] });
}

/**
 * Marks a figure as engaged or not. Once it has acted, or the engaged phase is over, the mark counts from the next
 * turn, and this turn keeps its order and any withdrawal.
 */
export function engage(id: string, engaged: boolean): Step {
  return (fight) => {
    const hasBegun = fight.figures.some(({ acted }) => acted.length > 0);
    const isOver = hasBegun && actingNow(fight)[0]?.phase !== 'engaged';
    return eachFigure(fight, (figure) => {
      if (figure.id !== id) return false;
      const tooLate = isOver || figure.acted.length > 0;
      return tooLate
        ? { engaged }
        : { engaged, withdrawing: undefined, phase: engaged ? 'engaged' : 'others' };
    });
  };
}

export function editLeader(side: Side, edits: Partial<Leader>): Step {
  return (fight) => ({
    ...fight,
    leaders: { ...fight.leaders, [side]: { ...fight.leaders[side], ...edits } },
  });
}

/** Rolls for each leader whose die hasn't been typed in. `random` holds a number from 0 up to 1 for each. */
export function rollLeaders(random: Record<Side, number>): Step {
  return (fight) => {
    const rolled = (side: Side): Leader => {
      const leader = fight.leaders[side];
      return { ...leader, roll: leader.roll.trim() || String(1 + Math.floor(random[side] * dieOf(leader))) };
    };
    return { ...fight, leaders: { ours: rolled('ours'), theirs: rolled('theirs') } };
  };
}

export const next: Step = (fight) => {
  const now = actingNow(fight);
  return eachFigure(fight, (figure) => {
    const place = now.find((each) => each.figure === figure);
    return place ? { acted: [...figure.acted, place.phase] } : false;
  });
};

export const nextTurn: Step = (fight) => {
  const { ours, theirs } = fight.leaders;
  const leaders = { ours: { ...ours, roll: '' }, theirs: { ...theirs, roll: '' } };
  return eachFigure({ ...fight, turn: fight.turn + 1, leaders }, (figure) => {
    const engaged = figure.engaged && !figure.withdrawing;
    return { engaged, phase: engaged ? 'engaged' : 'others', withdrawing: undefined, acted: [] };
  });
};

/** Our side stays, since the same party fights again. Those who are out stay out until they are brought back. */
export const newFight: Step = (fight) => {
  const party = fight.figures.filter(({ side }) => side === 'ours');
  const leaders = { ...noFight.leaders, ours: fight.leaders.ours };
  return nextTurn(eachFigure<Fight>({ turn: 0, figures: party, leaders }, () => ({ engaged: false })));
};
