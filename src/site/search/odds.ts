import { diceHistogram } from '../../formula/dice-histogram.ts';
import { readDice } from '../../formula/dice-notation.ts';
import { histogram } from '../histogram.ts';
import { make } from './dom.ts';

/** The odds of a query that is dice and nothing else. */
export function oddsOf(query: string): HTMLElement | undefined {
  const dice = readDice(query);
  if (!dice) return undefined;
  const odds = diceHistogram(dice);
  const section = make('section', { className: 'search-odds' }, make('h2', {}, `The odds of ${query}`));
  if ('problem' in odds) {
    section.append(make('p', { className: 'meta' }, odds.problem));
    return section;
  }
  const { bars } = odds.histogram;
  const drawing = histogram(
    bars.map(({ percent }) => percent),
    { height: 64, marked: () => true },
  );
  const head = make('tr', {}, make('th', { scope: 'col' }, 'Total'), make('th', { scope: 'col' }, 'Chance'));
  const rows = bars.map(({ label, text }) =>
    make('tr', {}, make('th', { scope: 'row' }, label), make('td', {}, text)),
  );
  const table = make('table', {}, make('thead', {}, head), make('tbody', {}, ...rows));
  section.append(
    make('div', { innerHTML: drawing }),
    make('p', { className: 'meta' }, `From ${odds.range}, and ${odds.mean} on average.`),
    make('details', { open: bars.length <= 12 }, make('summary', {}, 'The chance of each total'), table),
  );
  return section;
}
