import { obtain } from '../base/lazy.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

function formatter(locale: string, parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const options = { ...parts, timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  const key = locale + JSON.stringify(parts);
  return obtain(formats, key, () => new Intl.DateTimeFormat(locale, options));
}

function format(date: Date, locale: string, parts: Intl.DateTimeFormatOptions): string {
  return formatter(locale, parts).format(date);
}

/** A day (`2026-03-01`) or a month (`2026-03`) in words. English always has the day first. */
export function writeDate(iso: string, locale: string): string {
  const date = new Date(`${`${iso}-01`.slice(0, 10)}T12:00:00Z`);
  const day = iso.length > 7 ? 'numeric' : undefined;
  const text = format(date, /^en\b/.test(locale) ? 'en-GB' : locale, { day, month: 'long', year: 'numeric' });
  return /^fr\b/.test(locale) ? text.replace(/^1(?= )/, '1er') : text;
}

/** Whether `1.2.2026` can only be the first of February. */
export function putsDayFirst(locale: string): boolean {
  return (
    !/^en\b/.test(locale) && /^\D*23/.test(format(new Date('2026-11-23'), locale, { dateStyle: 'short' }))
  );
}

/** The months from January, each in all the forms that a language has for it. */
export function monthsIn(locale: string): string[][] {
  return Array.from({ length: 12 }, (_, month) => {
    const date = new Date(Date.UTC(2026, month, 15));
    // A Polish or Russian month has another ending after a day.
    const afterDay = formatter(locale, { day: 'numeric', month: 'long' }).formatToParts(date);
    return [
      format(date, locale, { month: 'long' }),
      ...afterDay.flatMap(({ type, value }) => (type === 'month' ? value : [])),
    ];
  });
}

/** From Monday. */
export function weekdaysIn(locale: string): string[] {
  return Array.from({ length: 7 }, (_, day) =>
    format(new Date(Date.UTC(2024, 0, 1 + day)), locale, { weekday: 'long' }),
  );
}
