import { posix } from 'node:path';
import { readDate } from '../../campaign/date.ts';
import { naturally } from '../../edition/pages/order.ts';
import type { Manuscript } from '../manuscript.ts';
import { identityOf, numericDate, withDayOrder } from './masthead.ts';

/**
 * Decides for each folder whether a date such as 03/04/2023 has its day first. Another date there may have a day
 * past the 12th, or only one reading may keep the numbered issues in order. Otherwise it is left open.
 */
export function settleDayOrder(manuscripts: Manuscript[]): void {
  for (const neighbours of Map.groupBy(manuscripts, ({ source }) =>
    posix.dirname(source.path.replaceAll('\\', '/')),
  ).values()) {
    const dates = neighbours.flatMap(({ source, fields, section, sourceText }) => [
      ...[source.name, fields.title, fields.date, section, sourceText].join('\n').matchAll(numericDate),
    ]);
    const numbered = neighbours
      .flatMap((each) => (each.kind === 'issue' ? identityOf(each) : []))
      .filter(({ number, date }) => number && date)
      .sort((a, b) => naturally(a.number ?? '', b.number ?? ''));
    const keepsOrder = (dayFirst: boolean): boolean =>
      numbered
        .map(({ date = '' }) => readDate(withDayOrder(date, dayFirst)))
        .flatMap((date) => ('iso' in date ? date.iso : []))
        .every((date, at, all) => date >= (all[at - 1] ?? ''));
    const fits = (dayFirst: boolean): boolean => dates.every((date) => Number(date[dayFirst ? 2 : 1]) <= 12);
    const possible = [true, false].filter(fits);
    const [dayFirst, other] = possible.length > 1 ? possible.filter(keepsOrder) : possible;
    if (other === undefined) for (const each of neighbours) each.dayFirst = dayFirst;
  }
}

/**
 * Numbers the issues that have none, since a site orders its issues by number. Among numbered ones, each follows
 * the last that is dated before it, as 3.1 follows 3. In a series with no numbers, the date is the number.
 */
export function numberIssues(issues: Manuscript[]): void {
  for (const series of Map.groupBy(issues, ({ fields }) => `${fields.series} ${fields.volume}`).values()) {
    if (series.length < 2) continue;
    const hasNumbers = series.some(({ fields }) => fields.number);
    const byDate = series.toSorted((a, b) => naturally(a.fields.date ?? '', b.fields.date ?? ''));
    const hasDates = series.some(({ fields }) => fields.date);
    let [last, count] = ['0', 0];
    for (const { fields, doubts } of byDate) {
      if (fields.number && fields.date) [last, count] = [fields.number, 0];
      if (fields.number || !(hasNumbers || hasDates)) continue;
      fields.number = (!hasNumbers && fields.date) || `${last}.${++count}`;
      if (fields.number !== fields.date)
        doubts.push({
          message: 'This had no number, so it was given one to keep the issues in order.',
          near: 'number:',
        });
    }
  }
}
