import type { SourceIssue } from '../../campaign/page.ts';
import { localeOf } from '../../language/translator.ts';

/** Alphabetical order, with numbers by their value, whatever the machine's locale. */
export const naturally = new Intl.Collator('en', { numeric: true }).compare;

const numerals: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100 };

function sortable(number: string): string {
  if (!/^[IVXLC]+$/.test(number)) return number.replace(/^(?:#|(?:no|vol)\.? ?)(?=\d)/i, '');
  const values = [...number].map((letter) => numerals[letter] ?? 0);
  return String(
    values.reduce((sum, value, index) => sum + (value < (values[index + 1] ?? 0) ? -value : value), 0),
  );
}

/** As much of an issue as decides its place. */
export interface Numbered {
  id: string;
  fields: Pick<SourceIssue['fields'], 'series' | 'volume' | 'number' | 'date'>;
}

/** The order of one series: by volume, then number, so that 14.10 follows 14.9. */
export function compareIssues(a: Numbered, b: Numbered): number {
  return (
    naturally(sortable(a.fields.volume ?? ''), sortable(b.fields.volume ?? '')) ||
    naturally(sortable(a.fields.number ?? a.id), sortable(b.fields.number ?? b.id)) ||
    naturally(a.fields.date?.iso ?? '', b.fields.date?.iso ?? '') ||
    naturally(a.id, b.id)
  );
}

/** The same in the alphabet of the campaign's language, where Ñ may follow N, or Ö come last. */
export function alphabetically({ lang }: { lang: string }): (a: string, b: string) => number {
  return new Intl.Collator(localeOf(lang), { numeric: true }).compare;
}

type Titled = { title: string; id: string };

export function byTitle(config: { lang: string }): (a: Titled, b: Titled) => number {
  const compare = alphabetically(config);
  return (a, b) => compare(a.title, b.title) || naturally(a.id, b.id);
}
