import { memoize } from '../../base/lazy.ts';
import type { Calendar } from '../../campaign/calendar.ts';
import { intervalBetween, type Interval } from '../../campaign/game-days.ts';
import type { Translate } from '../../language/wording.ts';
import type { Edition, Issue } from '../model.ts';
import type { Installment } from './installments.ts';

/** An issue's recap. With a game date but no recap it has no sections, and is only a mark on the timeline. */
export interface Chapter extends Installment {
  /** Whether it is the first of its series. */
  opens: boolean;
  /** Missing when the dates leave it open. */
  gap?: Gap;
}

interface Gap extends Interval {
  /** The date that it counts from, when that is not the chapter before's. */
  since?: string;
}

/** The story in the issues' own order, which game dates never change. Each series is a story of its own. */
export const chronicleOf = memoize(({ series, config }: Edition): Chapter[] =>
  series.flatMap(({ issues }) => chaptersOf(issues, config.calendar)),
);

function chaptersOf(issues: Issue[], calendar: Calendar): Chapter[] {
  const chapters: Chapter[] = [];
  let lastDated: Issue | undefined;
  for (const issue of issues) {
    const sections = issue.sections.filter(({ department }) => department.recap);
    if (sections.length === 0 && !issue.gameDate) continue;
    const [from, to] = [lastDated?.gameDate, issue.gameDate];
    const interval = from?.day && to?.day && intervalBetween(from.day, to.day, calendar);
    const since = lastDated === chapters.at(-1)?.issue ? undefined : from?.text;
    chapters.push({ issue, sections, opens: chapters.length === 0, gap: interval && { ...interval, since } });
    if (to?.day) lastDated = issue;
  }
  return chapters;
}

/** Such as "149 days later, if in the same year". */
export function gapInWords(gap: Gap, t: Translate): string {
  const interval = intervalInWords(gap, t);
  return gap.assumesSameYear ? t('{interval}, if in the same year', { interval }) : interval;
}

function intervalInWords({ days, since: date }: Gap, t: Translate): string {
  if (days === 0) return date ? t('The same day as {date}', { date }) : t('The same day');
  const count = Math.abs(days);
  const time = t('{number} day|{number} days', { count, number: count.toLocaleString(t.locale) });
  if (days > 0) return date ? t('{time} after {date}', { time, date }) : t('{time} later', { time });
  return date ? t('{time} before {date}', { time, date }) : t('{time} earlier', { time });
}
