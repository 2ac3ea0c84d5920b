import { kinds } from '../base/kinds.ts';
import type { Config, DepartmentConfig } from '../campaign/config.ts';
import type { Campaign } from '../campaign/page.ts';
import { didYouMean, Refusal } from '../base/problems.ts';
import { numberInWords } from '../edition/pages/number-in-words.ts';
import { withoutNoun } from '../edition/pages/pages.ts';
import { groupBySeries } from '../edition/pages/series.ts';
import { translator } from '../language/translator.ts';
import { createPage } from './new-page.ts';
import { idAfter, lastInSequence, numberAfter } from './next-number.ts';
import { nameOf } from './page-ids.ts';

type SeriesConfig = Config['series'][number];

interface NewIssue {
  title?: string;
  series?: string;
  number?: string;
}

/** Starts the next issue of a series, drafts counted, and returns its file. */
export function newIssue(campaign: Campaign, asked: NewIssue): string {
  const { config } = campaign;
  const runs = groupBySeries(
    config,
    campaign.pages.filter((page) => page.kind === 'issue'),
    () => {},
  );
  const known = [...config.series, ...runs];
  // While no listed series has an issue, as after an import, the one on the front page is meant.
  const usual = config.series.some(({ id }) => id === runs[0]?.id) ? known[0] : (runs[0] ?? known[0]);
  const series = asked.series === undefined ? usual : named(known, asked.series);
  if (asked.series !== undefined && !series) {
    const fix = didYouMean(
      asked.series,
      known.map(({ id }) => id),
      'Add it under "series" in content/campaign.yaml.',
    );
    throw new Refusal(`There is no series "${asked.series}".\n  ${fix}`);
  }
  const sources = runs.find(({ id }) => id === series?.id)?.sources ?? [];
  const issues = sources.map((source) => {
    const { id, fields } = source;
    return { ...fields, id, number: fields.number ?? id, ...numberInWords(source, config) };
  });
  const last = lastInSequence(issues);
  const number = asked.number ?? (last && numberAfter(last.number)) ?? '1';
  const isFirstSeries =
    series === undefined ||
    series.id === (config.series[0]?.id ?? runs.find(({ title }) => title === config.title)?.id);

  const patterned = last && idAfter(last, number);
  const plain = [isFirstSeries ? '' : series?.id, last?.volume && `v${last.volume}`, number].join(' ');
  // After "Session 4 The Thaw" comes "Session 5", which says its own number.
  const name = /^\d{1,3}$/.test(number)
    ? last?.opening?.replace(/\d+$/, (digits) => number.padStart(digits.length, '0'))
    : undefined;
  const id = nameOf(name ?? patterned ?? plain);
  const departments = departmentsOf(
    config,
    config.series.find(({ id }) => id === series?.id),
  );
  const t = translator(config);
  return createPage(
    campaign,
    { kind: 'issue', id, name },
    {
      title: asked.title ?? t('Issue {number}', { number: withoutNoun(number, t) }),
      series: config.series.length > 1 || !isFirstSeries ? series?.id : undefined,
      volume: last?.volume,
      number: name || number === id ? undefined : number,
      ...kinds.issue.blanks,
      gameDate: issues.findLast(({ gameDate, secret }) => gameDate && !secret)?.gameDate ?? '',
      summary: '',
    },
    departments.map(({ title }) => `## ${title}\n`).join('\n'),
  );
}

function named<Item extends { id: string; title: string }>(items: Item[], name: string): Item | undefined {
  return items.find(({ id, title }) => id === nameOf(name) || nameOf(title) === nameOf(name));
}

/** Those that the series names, or else all of the campaign's. */
function departmentsOf(config: Config, series: SeriesConfig | undefined): Pick<DepartmentConfig, 'title'>[] {
  return (
    series?.departments?.map((name) => named(config.departments, name) ?? { title: name }) ??
    config.departments
  );
}
