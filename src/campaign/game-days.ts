import type { Calendar, Month } from './calendar.ts';

/** A place on the campaign's calendar. `month` and `weekday` are positions in its lists. */
export interface GameDay {
  month: number;
  day: number;
  year?: number;
  era?: string;
  weekday?: number;
}

export interface Interval {
  /** Negative when the story goes back. */
  days: number;
  /** A year is missing, so `days` holds only if both days fall in one year. */
  assumesSameYear: boolean;
}

/** The most days that a month can have: in that year, or else in any. */
export function monthLength(month: Month, calendar: Calendar, year?: number): number {
  if (!month.leapEvery) return month.days;
  if (year === undefined) return month.days + 1;
  return month.days + leapsBefore(year + 1, month, calendar) - leapsBefore(year, month, calendar);
}

/** The time from one day to another, or nothing when the dates leave it open. */
export function intervalBetween(from: GameDay, to: GameDay, calendar: Calendar): Interval | undefined {
  if (from.era && to.era && from.era !== to.era) return undefined;
  if (from.year === undefined || to.year === undefined) return withinOneYear(from, to, calendar);
  // Some eras count down, so a smaller year is not known to be earlier.
  if ((from.era ?? to.era) && to.year < from.year) return undefined;
  const days = dayNumber(to, to.year, calendar) - dayNumber(from, from.year, calendar);
  return { days, assumesSameYear: false };
}

function withinOneYear(from: GameDay, to: GameDay, calendar: Calendar): Interval | undefined {
  const known = from.year ?? to.year;
  // Year 0 has every leap day, year 1 has none, and each month's own period has that month's.
  const years =
    known === undefined ? [0, 1, ...calendar.months.flatMap((month) => month.leapEvery ?? [])] : [known];
  const fitsWeekdays = (days: number): boolean =>
    from.weekday === undefined ||
    to.weekday === undefined ||
    (from.weekday + days) % calendar.weekdays.length === to.weekday;
  const readings = years
    .filter((year) => exists(from, year, calendar) && exists(to, year, calendar))
    .map((year) => dayNumber(to, year, calendar) - dayNumber(from, year, calendar))
    .filter((days) => days >= 0 && fitsWeekdays(days));
  const [days, other] = new Set(readings);
  return days === undefined || other !== undefined ? undefined : { days, assumesSameYear: true };
}

function exists({ month, day }: GameDay, year: number, calendar: Calendar): boolean {
  return day <= monthLength(calendar.months[month]!, calendar, year);
}

function dayNumber({ month, day }: GameDay, year: number, calendar: Calendar): number {
  return calendar.months.reduce((days, each, index) => {
    const times = index < month ? year + 1 : year;
    return days + times * each.days + leapsBefore(times, each, calendar);
  }, day);
}

function leapsBefore(year: number, { leapEvery }: Month, calendar: Calendar): number {
  if (!leapEvery) return 0;
  const leaps = Math.ceil(year / leapEvery);
  return calendar.ours ? leaps - Math.ceil(year / 100) + Math.ceil(year / 400) : leaps;
}
