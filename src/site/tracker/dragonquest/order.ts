import { t } from '../../../language/browser.ts';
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

/** Every place in the turn, in the order played. Before the leaders roll, it goes by base initiative. */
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

/**
 * The lists to show. Before the leaders roll there is just one, by base initiative, so that marking who is
 * engaged moves nobody.
 */
export function listsOf(fight: Fight): { heading: string; places: Place[] }[] {
  const order = orderOf(fight);
  if (bonusesOf(fight)) {
    return phases.map((phase) => ({
      heading: phase === 'engaged' ? t('Engaged') : t('Not engaged'),
      places: order.filter((place) => place.phase === phase),
    }));
  }
  const own = new Map(
    order.filter(({ figure, phase }) => figure.phase === phase).map((place) => [place.figure, place]),
  );
  const places = fight.figures
    .flatMap((figure) => own.get(figure) ?? [])
    .map((place) => ({ ...place, simultaneous: false }));
  return [{ heading: t('Before the roll'), places: places.sort((a, b) => b.initiative - a.initiative) }];
}

/** Who acts now: nobody before the leaders roll or after the last has acted, and several in a tie. */
export function actingNow(fight: Fight): Place[] {
  const waiting = bonusesOf(fight) ? orderOf(fight).filter(({ done }) => !done) : [];
  return waiting.filter(
    ({ phase, initiative }) => phase === waiting[0]?.phase && initiative === waiting[0].initiative,
  );
}
