import { compareDates } from '../../campaign/date.ts';
import type { Issue, Rule, RuleVersion } from '../model.ts';

/** When rules, tables and calculators are looked at: today, as an issue knew them, or just before it. */
export type Moment = 'today' | { issue: Issue; before?: boolean };

const positions = new WeakMap<Issue, number>();

function position(issue: Issue): number {
  if (!positions.has(issue)) issue.series.issues.forEach((each, index) => positions.set(each, index));
  return positions.get(issue) ?? 0;
}

/** Negative when `a` came out first. Across series that takes dates that don't overlap, or it is undefined. */
export function whichFirst(a: Issue, b: Issue): number | undefined {
  return a.series === b.series ? position(a) - position(b) : compareDates(a.date, b.date);
}

/** The version in force, or undefined if the rule was surely still to come. */
export function versionAt(rule: Rule, moment: Moment): RuleVersion | undefined {
  if (moment === 'today') return rule.current;
  return rule.versions.findLast(({ issue }) => {
    const order = issue ? (whichFirst(issue, moment.issue) ?? -1) : -1;
    return moment.before ? order < 0 : order <= 0;
  });
}

/** The moment that a version belongs to. One that no issue printed holds until it is revised. */
export function momentOf(version: RuleVersion): Moment {
  if (version.issue) return { issue: version.issue };
  const next = version.rule.versions[1]?.issue;
  return next ? { issue: next, before: true } : 'today';
}

export function momentKey(moment: Moment): string {
  return moment === 'today' ? '' : `${moment.before ? '<' : '@'}${moment.issue.id}`;
}
