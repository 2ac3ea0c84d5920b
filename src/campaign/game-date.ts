import { distance } from 'fastest-levenshtein';
import type { Fault } from '../base/problems.ts';
import { slug } from '../base/slug.ts';
import { dateInEnglish } from '../language/date-words.ts';
import type { Calendar } from './calendar.ts';
import { weekdayNames } from './date.ts';
import { monthLength, type GameDay } from './game-days.ts';

export interface GameDate {
  /** As the GM typed it. */
  text: string;
  /** Absent when the text names no one day of the calendar, as "Day 12" and "Early spring" don't. */
  day?: GameDay;
}

const longestDate = 200;
const timeOfDay =
  /,? \(?(?:at |in the )?(?:(?:early |late |mid-?)?(?:dawn|morning|noon|afternoon|dusk|evening|night)|\d\d?(?::\d\d)? ?[ap]\.?m|\d\d?:\d\d)\)?$/i;
const dayPart = String.raw`(?:the )?(?<day>\d{1,5})(?:st|nd|rd|th)?`;
const yearPart = String.raw`(?:,? (?:of |in )?(?:the )?(?:year )?(?:(?<before>\p{L}[\p{L}.]{1,3}) )?(?<year>\d{1,6})(?: ?(?:of )?(?:the )?(?<after>\p{L}\D*))?)?`;
const form = (pattern: string): RegExp => new RegExp(`^${pattern}$`, 'iu');
const dayForms = [
  form(String.raw`(?:(?<lead>\D+?),? )?${dayPart}\.? (?:day )?(?:of )?(?<month>\D+?)${yearPart}`),
  form(String.raw`(?<words>\D+?),? ${dayPart}${yearPart}`),
  form(String.raw`(?<year>\d{3,6})-(?<number>\d\d?)-(?<day>\d\d?)`),
];
const feastForm = form(String.raw`(?<words>\D+?)${yearPart}`);

/**
 * Places a game date on the calendar where it can. Other text is kept as typed, so that a GM needs no
 * calendar to give dates. Only an impossible day, or a slip in one of the campaign's own months, is a fault.
 */
export function readGameDate(text: string, calendar: Calendar, locale = 'en'): GameDate | Fault {
  if (text.length > longestDate) {
    return { message: 'is too long', fix: `Give the date in ${longestDate} characters or fewer.` };
  }
  const plain = text
    .normalize('NFKC')
    .replace(/,(?=\D|\d{4})/g, ', ')
    .replace(/\s+/g, ' ')
    .replace(/^ |\.? ?$/g, '');
  const day =
    findDay(plain.replace(timeOfDay, ''), calendar) ??
    findDay(plain, calendar) ??
    findForeignDay(plain, calendar, locale);
  if (!day) return misspeltMonth(plain, calendar) ?? { text };

  const month = calendar.months[day.month]!;
  const length = monthLength(month, calendar, day.year);
  if (day.day >= 1 && day.day <= length) return { text, day };
  // "March 32" is a slip, but "March 1021" is a whole month.
  if (day.day > 99 && day.year === undefined) return { text };
  const name = day.year === undefined ? month.name : `${month.name} ${day.year}`;
  const ownCalendar = calendar.ours ? ' If your months differ, set "calendar" in campaign.yaml.' : '';
  return { message: 'is not a day of the calendar', fix: `${name} has days 1 to ${length}.${ownCalendar}` };
}

function findDay(plain: string, calendar: Calendar): GameDay | undefined {
  return feast(plain, calendar) ?? dayForms.map((each) => read(plain, each, calendar)).find(Boolean);
}

/** Only our own months and weekdays have names in other languages. */
function findForeignDay(plain: string, calendar: Calendar, locale: string): GameDay | undefined {
  if (/^en\b/.test(locale)) return undefined;
  const months = calendar.ours ? monthNames(calendar) : [];
  const weekdays = calendar.weekdays === weekdayNames ? weekdayNames : [];
  return findDay(dateInEnglish(plain, locale, { months, weekdays }), calendar);
}

/** A month of one day goes by its name alone: in "Midwinter 1492" the number is the year. */
function feast(plain: string, calendar: Calendar): GameDay | undefined {
  const day = read(plain, feastForm, calendar);
  return day && calendar.months[day.month]?.days === 1 && (day.year ?? Infinity) > 2 ? day : undefined;
}

function read(plain: string, pattern: RegExp, calendar: Calendar): GameDay | undefined {
  const parts: Partial<Record<string, string>> | undefined = pattern.exec(plain)?.groups;
  if (!parts) return undefined;
  const { lead = '', month = '', words, number, day = 1, year, before, after } = parts;
  const era = before ?? after;
  // In "May 3rd, 2 days later" the number is no year.
  if (era && era.length > 3 && !/^\p{Lu}/u.test(era)) return undefined;
  const numbers = {
    day: Number(day),
    ...(year && { year: Number(year) }),
    ...(era && { era: slug(era).replaceAll('-', '') }),
  };
  if (number) return calendar.months[Number(number) - 1] && { ...numbers, month: Number(number) - 1 };
  const splits = words?.split(' ').map((_, at, all) => [all.slice(0, at).join(' '), all.slice(at).join(' ')]);
  for (const [weekdayWords = '', monthWords = ''] of splits ?? [[lead, month]]) {
    const names = readNames(weekdayWords, monthWords, calendar);
    if (names) return { ...numbers, ...names };
  }
  return undefined;
}

/** A weekday that the calendar doesn't list is passed over. Other words before the date, such as "about", are not. */
function readNames(
  lead: string,
  monthWords: string,
  calendar: Calendar,
): Pick<GameDay, 'month' | 'weekday'> | undefined {
  const month = position(monthWords, monthNames(calendar), calendar.ours);
  if (month === undefined) return undefined;
  const weekday = position(lead, calendar.weekdays, true);
  if (weekday !== undefined) return { month, weekday };
  return /^(?:[^-]*day)?$/.test(key(lead)) ? { month } : undefined;
}

const monthNames = (calendar: Calendar): string[] => calendar.months.map(({ name }) => name);
const key = (name: string): string => slug(name).replace(/^the(?:-|$)|-the$/g, '');

function position(typed: string, names: string[], mayBeShort: boolean): number | undefined {
  const [wanted, keys] = [key(typed), names.map(key)];
  if (wanted && keys.includes(wanted)) return keys.indexOf(wanted);
  const [only, other] = mayBeShort && wanted.length > 2 ? keys.filter((each) => each.startsWith(wanted)) : [];
  return only && !other ? keys.indexOf(only) : undefined;
}

function misspeltMonth(plain: string, calendar: Calendar): Fault | undefined {
  if (calendar.ours || !dayForms.some((each) => each.test(plain))) return undefined;
  const known = new Set(
    [...monthNames(calendar), ...calendar.weekdays].flatMap((name) => key(name).split('-')),
  );
  const strange = slug(plain)
    .split('-')
    .filter((word) => word.length > 4 && !known.has(word));
  const meant = monthNames(calendar).find((name) =>
    strange.some((word) => distance(word, key(name)) <= (word.length > 7 ? 2 : 1)),
  );
  return meant === undefined
    ? undefined
    : { message: 'has no month of the calendar', fix: `Did you mean "${meant}"?` };
}
