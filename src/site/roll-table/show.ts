import type { RollResult } from '../../edition/nodes.ts';
import { t } from '../../language/browser.ts';
import { announce } from '../client/announce.ts';
import { fill, make, type Child } from '../client/dom.ts';
import { siteUrl } from '../client/root.ts';
import { throwInText } from '../dice/throw-in-text.ts';
import { rollChain, type Outcome } from './chain.ts';
import { findTable, tableOf, type RollTable } from './find.ts';

/** The rows that each table's latest roll has marked, in the tables that it went on to as well. */
const marked = new Map<HTMLElement, Element[]>();

const rowOf = ({ element }: RollTable, { row }: RollResult): HTMLTableRowElement =>
  element.querySelector('tbody')!.rows[row]!;

/** A cell's content, fit to stand in this page, with each of its dice thrown. */
function thrownCopy(cell: Element, url: string): Node[] {
  const copy = document.importNode(cell, true);
  for (const dice of copy.querySelectorAll<HTMLElement>('span.dice:not(a *)')) {
    const thrown = throwInText(dice);
    if (thrown) dice.replaceWith(make('b', {}, thrown.result), make('small', {}, ` (${dice.textContent})`));
  }
  for (const each of copy.querySelectorAll('*')) {
    for (const name of ['id', 'srcset']) each.removeAttribute(name);
    for (const name of ['href', 'src']) {
      const address = each.getAttribute(name);
      if (address) each.setAttribute(name, new URL(address, url).href);
    }
  }
  return [...copy.childNodes];
}

function resultLines(table: RollTable, result: RollResult): HTMLElement[] {
  const row = rowOf(table, result);
  const heads = table.element.querySelectorAll('thead tr > *');
  const cells = [...row.cells].slice(...result.columns);
  return cells
    .filter((cell) => cell.hasChildNodes())
    .map((cell) => {
      const head = cells.length > 1 && cell.cellIndex > 0 && heads[cell.cellIndex]?.textContent;
      const line = make('p', {}, head && make('i', {}, `${head}: `), ...thrownCopy(cell, table.url), ' ');
      // The GM, or a reader whose row this is, sees its mark here too.
      if (row.dataset['mark'])
        Object.assign(line, { className: row.classList[0] }).dataset['mark'] = row.dataset['mark'];
      return line;
    });
}

const printed = (number: number): string => String(number).replace('-', '−');

/** Such as `2d6 + DM: 7 − 1`. */
function sumOf({ roll: { dice, modifier }, added }: RollTable, thrown: number): string {
  const signOf = (number: number): string => (number < 0 ? '−' : '+');
  return `${dice} ${signOf(modifier!.sign)} ${modifier!.name}: ${printed(thrown)} ${signOf(added)} ${Math.abs(added)}`;
}

function describe(outcome: Outcome<RollTable>): HTMLElement {
  const { title, source } = outcome;
  const note = (words: string): HTMLElement[] => [make('p', { className: 'meta' }, words)];
  const heading: Child = title && make('a', { href: siteUrl(source) }, title);
  let lines: HTMLElement[];
  if ('failure' in outcome)
    lines = note(
      {
        circle: t('The tables go round in a circle, so the roll stops here.'),
        missing: t('That table can’t be loaded now.'),
        modifier: t('Enter {number}.', { number: t('a whole number') }),
      }[outcome.failure],
    );
  else if (outcome.results.length === 0) lines = note(t('The table has no row for that.'));
  else lines = outcome.results.flatMap((result) => resultLines(outcome.table, result));
  if ('table' in outcome && outcome.table.roll.modifier)
    lines.push(...note(sumOf(outcome.table, outcome.thrown)));
  const total = 'total' in outcome ? printed(outcome.total) : '–';
  const item = make('li', {}, make('b', {}, total), ' ', make('div', {}, heading, ' ', ...lines));
  item.style.setProperty('--depth', String(Math.min(outcome.depth, 3)));
  return item;
}

/** Rolls a table, and shows what came of it under the button, which stays where it is. */
export async function rollTable(element: HTMLElement): Promise<void> {
  const table = tableOf(element);
  const outcomes = await rollChain(table, findTable);
  for (const row of marked.get(element) ?? []) row.classList.remove('rolled');
  const rows = outcomes.flatMap((outcome) =>
    'table' in outcome ? outcome.results.map((result) => rowOf(outcome.table, result)) : [],
  );
  for (const { table } of outcomes.filter((outcome) => 'table' in outcome))
    for (const row of table.element.querySelectorAll('.rolled')) row.classList.remove('rolled');
  for (const row of rows) row.classList.add('rolled');
  marked.set(element, rows);
  const list = make('ol', {}, ...outcomes.map(describe));
  fill(element.querySelector('.roller > div')!, list);
  announce(t('{dice} rolled {result}', { dice: table.roll.dice, result: list.textContent }));
}
