import type { Fault } from '../base/problems.ts';
import { t } from '../language/browser.ts';
import { dateInEnglish } from '../language/date-words.ts';
import { putsDayFirst } from '../language/dates.ts';

/** A day or month of the real calendar. It has no time, so it is the same in every zone. */
export interface RealDate {
  /** `1996-12` or `2023-06-23`. */
  iso: string;
  /** "December 1996" or "23 June 2023", however it was typed. */
  text: string;
}

export const monthNames =
  'January February March April May June July August September October November December'.split(' ');
export const weekdayNames = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

const longestDate = 100;
const weekday =
  /\b(?:mon|tues?|wed|weds|thu|thurs?|fri|sat|sun|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/;
const timeOfDay =
  /(?:(?<=\d)t|\s(?:at )?)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?(?: ?(?:z|[a-z]{1,3}t|utc))?(?: ?[+-]\d\d(?::?\d\d)?)?$/;

const unreadable: Fault = {
  message: "isn't a date that can be read",
  fix: 'Write a day as 2023-06-23 or 23 June 2023, or a month as December 1996.',
};

/**
 * Reads a date as people type it, in any of our languages or, within `withWords`, in the campaign's. A weekday or time
 * of day is passed over, and nothing is guessed. A fault's message continues the field's name.
 */
export function readDate(text: string): RealDate | Fault {
  if (text.length > longestDate) return unreadable;
  const reading = readEnglish(text);
  if (reading !== unreadable) return reading;
  return readEnglish(dateInEnglish(text, t.locale, { months: monthNames, weekdays: weekdayNames }));
}

function readEnglish(text: string): RealDate | Fault {
  const parts = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(timeOfDay, '')
    .replace(weekday, '')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\b(?:the|of)\b/g, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/[\s,./()\p{Pd}]+/u)
    .filter(Boolean);
  const years = parts.filter((part) => /^\d{4}$/.test(part));
  const numbers = parts.filter((part) => /^\d\d?$/.test(part)).map(Number);
  const months = parts.map(monthNumber).filter((month) => month > 0);
  if (years.length + numbers.length + months.length < parts.length) return unreadable;
  const [month, day, ...more] = [...months, ...numbers];
  if (month === undefined || months.length > 1) return unreadable;
  if (years.length === 0) {
    return { message: 'has no year of four digits', fix: 'Write the year in full, as in 23 June 2023.' };
  }
  if (years.length > 1 || more.length > 0) return unreadable;

  const year = Number(years[0]);
  if (months.length === 1 || day === undefined || parts[0] === years[0]) return realDate(year, month, day);
  return eitherOrder(year, month, day);
}

function eitherOrder(year: number, first: number, second: number): RealDate | Fault {
  const [dayFirst, monthFirst] = [realDate(year, second, first), realDate(year, first, second)];
  if ('iso' in dayFirst && 'iso' in monthFirst && first !== second && !putsDayFirst(t.locale)) {
    return {
      message: `could be ${dayFirst.text} or ${monthFirst.text}`,
      fix: `Write ${dayFirst.iso} or ${monthFirst.iso}.`,
    };
  }
  return second > 12 ? monthFirst : dayFirst;
}

function realDate(year: number, month: number, day?: number): RealDate | Fault {
  const name = monthNames[month - 1];
  if (!name) return { message: `has no real month, as there is no month ${month}`, fix: unreadable.fix };
  const iso = `${String(year).padStart(4, '0')}-${String(month).padStart(2, '0')}`;
  if (day === undefined) return { iso, text: `${name} ${year}` };
  const length = daysInMonth(month, year);
  if (day < 1 || day > length) {
    return { message: 'is not a real day', fix: `${name} ${year} has days 1 to ${length}.` };
  }
  return { iso: `${iso}-${String(day).padStart(2, '0')}`, text: `${day} ${name} ${year}` };
}

function monthNumber(word: string): number {
  return word.length < 3 ? 0 : monthNames.findIndex((name) => name.toLowerCase().startsWith(word)) + 1;
}

/** January is month 1. */
export function daysInMonth(month: number, year: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

/** Negative when `a` is the earlier. It is undefined if one is missing, or they overlap as a day does its month. */
export function compareDates(a: RealDate | undefined, b: RealDate | undefined): number | undefined {
  if (!a || !b || a.iso.startsWith(b.iso) || b.iso.startsWith(a.iso)) return undefined;
  return a.iso < b.iso ? -1 : 1;
}

/** Today on this computer's calendar, as `2023-06-23`. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}
