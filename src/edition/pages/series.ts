import { distance } from 'fastest-levenshtein';
import type { Config } from '../../campaign/config.ts';
import type { SourceIssue } from '../../campaign/page.ts';
import { slug } from '../../base/slug.ts';
import type { Report } from '../entry.ts';
import { obtain } from '../../base/lazy.ts';
import type { Series } from '../model.ts';
import { byTitle, compareIssues } from './order.ts';

type SeriesPlan = Omit<Series, 'issues'> & { sources: SourceIssue[] };

/**
 * Issues by series, oldest first. One that names no series is in the first. A series needn't be listed in the
 * campaign's settings, but a name that is a slip away from a listed one is a problem.
 */
export function groupBySeries(config: Config, issues: SourceIssue[], report: Report): SeriesPlan[] {
  const listed: SeriesPlan[] = config.series.map(({ id, title, description, editor }) => ({
    id,
    title,
    description,
    editor,
    sources: [],
  }));
  if (listed.length === 0)
    listed.push({ id: slug(config.title) || 'issues', title: config.title, sources: [] });
  const named = new Map(
    listed.flatMap((plan) => [[slug(plan.title), plan] as const, [plan.id, plan] as const]),
  );
  const unlisted = new Map<string, SeriesPlan>();

  for (const issue of issues) {
    const title = issue.fields.series;
    const id = slug(title ?? '');
    const plan = title === undefined ? listed[0] : named.get(id);
    const meant = plan ? undefined : [...named].find(([name]) => isSlip(id, name))?.[1];
    if (meant)
      report(issue.placeOf('series'), `There is no series "${title}".`, `Did you mean "${meant.title}"?`);
    (plan ?? obtain(unlisted, id, () => ({ id, title: title ?? id, sources: [] }))).sources.push(issue);
  }

  const plans = [...listed, ...[...unlisted.values()].sort(byTitle(config))];
  for (const { sources } of plans) sources.sort(compareIssues);
  return plans.filter(({ sources }) => sources.length > 0);
}

export function isSlip(typed: string, name: string): boolean {
  const numbers = (text: string): string => String(text.match(/\d+|\b[ivx]+\b|\b\p{L}$/gu));
  return name.length > 4 && distance(typed, name) <= 2 && numbers(typed) === numbers(name);
}
