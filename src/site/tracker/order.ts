import { phases, type Fight, type Figure, type Phase } from './fight.ts';
import { bonusesOf } from './initiative.ts';

/** One figure's place in one phase. */
export interface Place {
  figure: Figure;
  phase: Phase;
  initiative: number;
  /** Whether another acts at the same moment. */
  simultaneous: boolean;
  done: boolean;
}

/** Before the leaders roll, it goes by base initiative. */
export function orderOf(fight: Fight): Place[] {
  const bonuses = bonusesOf(fight);
  return phases.flatMap((phase) => {
    const acting = fight.figures
      .filter((figure) => !figure.out && (figure.phase === phase || figure.withdrawing))
      .map((figure) => ({ figure, initiative: figure.base + (bonuses?.[figure.side] ?? 0) }))
      .sort((a, b) => b.initiative - a.initiative);
    return acting.map(({ figure, initiative }, index) => ({
      figure,
      phase,
      initiative,
      simultaneous: [acting[index - 1], acting[index + 1]].some((other) => other?.initiative === initiative),
      done: figure.acted.includes(phase),
    }));
  });
}

/** Who acts now: nobody before the leaders roll or after the last has acted, and several in a tie. */
export function actingNow(fight: Fight): Place[] {
  const waiting = bonusesOf(fight) ? orderOf(fight).filter(({ done }) => !done) : [];
  return waiting.filter(
    ({ phase, initiative }) => phase === waiting[0]?.phase && initiative === waiting[0].initiative,
  );
}
