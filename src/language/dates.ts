import { obtain } from '../base/lazy.ts';

const formats = new Map<string, Intl.DateTimeFormat>();

function format(date: Date, locale: string, parts: Intl.DateTimeFormatOptions): string {
  const options = { ...parts, timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  const key = locale + JSON.stringify(parts);
  return obtain(formats, key, () => new Intl.DateTimeFormat(locale, options)).format(date);
}

/** A day (`2026-03-01`) or a month (`2026-03`) in words. English always has the day first. */
export function writeDate(iso: string, locale: string): string {
  const date = new Date(`${`${iso}-01`.slice(0, 10)}T12:00:00Z`);
  const day = iso.length > 7 ? 'numeric' : undefined;
  const text = format(date, /^en\b/.test(locale) ? 'en-GB' : locale, { day, month: 'long', year: 'numeric' });
  return /^fr\b/.test(locale) ? text.replace(/^1(?= )/, '1er') : text;
}
