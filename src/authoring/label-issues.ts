import { today } from '../campaign/date.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import type { Withheld } from '../edition/model.ts';
import { issueLabel } from '../edition/pages/pages.ts';
import { groupBySeries } from '../edition/pages/series.ts';
import { isAwaited, isKeptBack } from '../edition/withheld.ts';

/**
 * Each issue with its label. Those being written come first, and then each series from its newest. A draft is a back
 * issue instead if its date is past or a later issue is out.
 */
export function labelIssues(
  { config, pages }: Campaign,
  withheld: ReadonlyMap<SourcePage, Withheld>,
): Map<SourcePage, { label: string; isComing: boolean }> {
  const issues = pages.filter((page) => page.kind === 'issue');
  const now = today();
  const all = groupBySeries(config, issues, () => {}).flatMap(({ title, sources }, place) => {
    const lastOut = sources.findLastIndex((source) => !isKeptBack(withheld.get(source)));
    return sources
      .map((source, index) => ({
        source,
        label: `${place > 0 ? `${title}, ` : ''}${issueLabel(source, config)}`,
        isComing:
          index > lastOut && isAwaited(withheld.get(source)) && (source.fields.date?.iso ?? now) >= now,
      }))
      .reverse();
  });
  all.sort((a, b) => Number(b.isComing) - Number(a.isComing));
  return new Map(all.map(({ source, ...rest }) => [source, rest]));
}
