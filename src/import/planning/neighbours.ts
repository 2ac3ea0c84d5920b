import type { Campaign, SourceIssue } from '../../campaign/page.ts';
import { isSlip } from '../../edition/pages/series.ts';
import { nameOf } from '../../authoring/page-ids.ts';
import type { NewPage } from '../manuscript.ts';
import { numberOf } from './revisions.ts';

/**
 * The names by which a campaign's pages already link to one another. A new page of such a name would break those
 * links.
 */
export function namesInUse({ pages }: Campaign): Set<string> {
  const claimed = new Set(
    pages.flatMap(({ id, fields }) => [id, fields.title, ...fields.aliases].map(nameOf)),
  );
  const used = pages.flatMap(({ text }) =>
    Array.from(text.matchAll(/(?:\[\[|\b(?:id|to)=")([^[\]|#"\\\n]+)/g), ([, name = '']) => nameOf(name)),
  );
  return new Set(used.filter((name) => claimed.has(name)));
}

export function avoidNames({ fields, manuscript }: NewPage, inUse: Set<string>): void {
  const { title = '', aliases = [], revises } = fields;
  fields.aliases = aliases.filter((alias) => !inUse.has(nameOf(alias)));
  if (!revises && inUse.has(nameOf(title))) fields.title = `${title} (imported)`;
  for (const name of revises ? [] : [title, ...aliases].filter((each) => inUse.has(nameOf(each)))) {
    manuscript.doubts.push({
      message: `Links to "${name}" already lead to another page, so this can't go by that name.`,
      near: fields.title,
    });
  }
}

/** Corrects a series' name that is a slip for a known one, and reports an issue whose number is taken. */
export function fitIssues({ config, pages }: Campaign, issues: NewPage[]): void {
  const listed = config.series.length > 0 ? config.series.map(({ title }) => title) : [config.title];
  const old = pages.filter((page) => page.kind === 'issue');
  const known = new Set([...listed, ...old.flatMap(({ fields }) => fields.series ?? [])]);
  const knownNames = new Set([...known].map(nameOf));
  const keyOf = (issue: NewPage | SourceIssue): string =>
    `${nameOf(issue.fields.series ?? listed[0] ?? '')} ${numberOf(issue)}`;
  const taken = new Map(old.map((issue) => [keyOf(issue), issue.id]));

  for (const issue of issues) {
    const { fields, manuscript } = issue;
    // A masthead with the campaign's own name starts no new series.
    if (
      fields.series &&
      nameOf(fields.series) === nameOf(config.title) &&
      !knownNames.has(nameOf(config.title))
    )
      delete fields.series;
    const { series } = fields;
    if (series)
      known.add(
        (fields.series = [...known].find((other) => isSlip(nameOf(series), nameOf(other))) ?? series),
      );
    const twin = taken.get(keyOf(issue));
    if (twin)
      manuscript.doubts.push({ message: `The issue "${twin}" has this number too.`, near: 'number:' });
    else taken.set(keyOf(issue), issue.id);
  }
}
