import { unusedName } from '../storage/unused-name.ts';
import { noFight, type Fight, type Figure, type Leader, type Side } from './fight.ts';
import { dieOf } from './initiative.ts';
import { actingNow } from './order.ts';

/** One thing that can be undone. */
export type Step = (fight: Fight) => Fight;

function eachFigure(fight: Fight, change: (figure: Figure) => Partial<Figure> | false): Fight {
  return { ...fight, figures: fight.figures.map((figure) => ({ ...figure, ...change(figure) })) };
}

export function addFigure(figure: Pick<Figure, 'id' | 'name' | 'side' | 'base'>): Step {
  return (fight) => {
    const name = unusedName(figure.name, fight.figures);
    return {
      ...fight,
      figures: [...fight.figures, { ...figure, name, engaged: false, phase: 'others', acted: [] }],
    };
  };
}

export function editFigure(id: string, edits: Partial<Figure>): Step {
  return (fight) => eachFigure(fight, (figure) => figure.id === id && edits);
}

export function removeFigure(id: string): Step {
  return (fight) => ({ ...fight, figures: fight.figures.filter((figure) => figure.id !== id) });
}

/** Nobody gains a second action by it, or jumps the queue once the engaged phase is over. */
export function engage(id: string, engaged: boolean): Step {
  return (fight) => {
    const hasBegun = fight.figures.some(({ acted }) => acted.length > 0);
    const isOver = hasBegun && actingNow(fight)[0]?.phase !== 'engaged';
    return eachFigure(fight, (figure) => {
      if (figure.id !== id) return false;
      const tooLate = isOver || figure.acted.length > 0;
      return {
        engaged,
        withdrawing: undefined,
        phase: tooLate ? figure.phase : engaged ? 'engaged' : 'others',
      };
    });
  };
}

export function editLeader(side: Side, edits: Partial<Leader>): Step {
  return (fight) => ({
    ...fight,
    leaders: { ...fight.leaders, [side]: { ...fight.leaders[side], ...edits } },
  });
}

/** Rolls for each leader whose die hasn't been typed in. `luck` is from 0 up to 1. */
export function rollLeaders(luck: Record<Side, number>): Step {
  return (fight) => {
    const rolled = (side: Side): Leader => {
      const leader = fight.leaders[side];
      return { ...leader, roll: leader.roll.trim() || String(1 + Math.floor(luck[side] * dieOf(leader))) };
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

/** Our side stays, since the same party fights again. */
export const newFight: Step = (fight) => {
  const party = fight.figures.filter(({ side }) => side === 'ours');
  const leaders = { ...noFight.leaders, ours: fight.leaders.ours };
  return nextTurn(
    eachFigure({ turn: 0, figures: party, leaders }, () => ({ engaged: false, out: undefined })),
  );
};
