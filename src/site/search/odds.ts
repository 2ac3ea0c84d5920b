import { diceHistogram } from '../../formula/dice-histogram.ts';
import { readDice, type DiceSum } from '../../formula/dice-notation.ts';
import { t } from '../../language/browser.ts';
import { histogram } from '../histogram.ts';
import { make } from '../client/dom.ts';

/** For a query that is dice and nothing else: their odds, and the words to look for in the pages. */
export function oddsOf(query: string): { odds: HTMLElement; words: string } | undefined {
  const dice = readDice(query);
  return dice && { odds: sectionFor(query, dice), words: query.match(/\d*[dw](?:\d+|f)/gi)?.join(' ') ?? '' };
}

function sectionFor(query: string, dice: DiceSum): HTMLElement {
  const odds = diceHistogram(dice);
  const section = make(
    'section',
    { className: 'search-odds' },
    make('h2', {}, t('The odds of {dice}', { dice: query })),
  );
  if ('problem' in odds) {
    section.append(make('p', { className: 'meta' }, odds.problem));
    return section;
  }
  const { bars } = odds.histogram;
  const drawing = histogram(
    bars.map(({ percent }) => percent),
    { height: 64 },
  );
  const head = make(
    'tr',
    {},
    make('th', { scope: 'col' }, t('Total')),
    make('th', { scope: 'col' }, t('Chance')),
  );
  const rows = bars.map(({ label, text }) =>
    make('tr', {}, make('th', { scope: 'row' }, label), make('td', {}, text)),
  );
  const table = make('table', {}, make('thead', {}, head), make('tbody', {}, ...rows));
  // One die's equal chances would only push the pages that mention it out of sight.
  const isTelling = bars.length <= 12 && new Set(bars.map(({ text }) => text)).size > 1;
  section.append(
    document.createRange().createContextualFragment(drawing),
    make(
      'p',
      { className: 'meta' },
      t('From {range}, and {mean} on average.', { range: odds.range, mean: odds.mean }),
    ),
    make('details', { open: isTelling }, make('summary', {}, t('The chance of each total')), table),
  );
  return section;
}
