import type { RootContent } from 'mdast';
import type { SourcePage } from '../../campaign/page.ts';
import { didYouMean } from '../../base/problems.ts';
import { slug } from '../../base/slug.ts';
import { anchorsLike, findAnchor, hasAnchorForGm, isBlockName, printedAnchor } from './anchors.ts';
import { entryAddress, type EditionContext, type Entry } from '../entry.ts';
import { obtain, once } from '../../base/lazy.ts';
import type { Address, Issue, RuleVersion } from '../model.ts';
import { versionAt } from '../pages/moment.ts';
import type { Names } from './names.ts';
import type { Standing } from '../pages/standing.ts';

/** What a link, picture or embed comes to. */
export type Target =
  | { kind: 'page'; entry: Entry; url: Address; part?: RootContent }
  | { kind: 'withheld' }
  | { kind: 'file'; file: string }
  | { kind: 'address'; url: string }
  | { kind: 'broken'; isFineInSecret?: true; message: string; fix: string };

interface PageTargets {
  /** A page by its first file. A rule gives its current version, or the newest that has the heading. */
  toPage(source: SourcePage, heading?: string): Target;
  toEntry(entry: Entry, heading?: string): Target;
  byName(name: string, heading?: string): Target;
}

export function pageTargets(context: EditionContext, names: Names, { originalOf }: Standing): PageTargets {
  const revisions = once(() =>
    Map.groupBy(originalOf.keys(), (revision): SourcePage | undefined => originalOf.get(revision)),
  );

  const printedIn = (entry: Entry, issue: Issue): RuleVersion[] => [
    ...issue.rules,
    ...entry.reading.references.flatMap((reference) => {
      const found =
        reference.type === 'placement' && reference.what === 'rule' && names.find(reference.name, 'rule');
      const page = found && 'source' in found ? context.entries.get(found.source)?.page : undefined;
      return (page?.kind === 'rule' && versionAt(page, { issue })) || [];
    }),
  ];

  const targetWithin = (entry: Entry, typed: string | undefined): Target | undefined => {
    const at = (anchor?: string, part?: RootContent): Target => ({
      kind: 'page',
      entry,
      url: entryAddress(entry) + (anchor ? `#${anchor}` : ''),
      part,
    });
    if (!typed) return at();
    const anchor = findAnchor(entry.reading, typed);
    if (anchor) return at(anchor.id, anchor.part);
    const words = isBlockName(typed) ? typed : slug(typed);
    for (const version of entry.page.kind === 'issue' ? printedIn(entry, entry.page) : []) {
      const prefix = printedAnchor(version.rule.id);
      if ([version.rule.id, slug(version.title), prefix].includes(words)) return at(prefix);
      const inRule = findAnchor(context.entryOf(version).reading, typed);
      if (inRule) return at(`${prefix}-${inRule.id}`);
    }
    return [slug(entry.source.fields.title), 'top'].includes(words) ? at() : undefined;
  };

  const missingAnchor = (entry: Entry, typed: string, files: SourcePage[]): Target => {
    if (files.some((file) => hasAnchorForGm(file, typed))) return { kind: 'withheld' };
    const [what, remedy] = isBlockName(typed)
      ? ['block named', `End a paragraph there with a space and ${typed}`]
      : ['heading', 'Add the heading'];
    const fix = didYouMean(
      typed,
      anchorsLike(typed, entry.reading),
      `${remedy}, or take out the part from the #.`,
    );
    return { kind: 'broken', message: `"${entry.page.title}" has no ${what} "${typed}".`, fix };
  };

  const toPage = (source: SourcePage, heading?: string): Target => {
    const page = context.entries.get(source)?.page;
    if (!page) return { kind: 'withheld' };
    for (const version of page.kind === 'rule' ? page.versions.toReversed() : [page]) {
      const target = targetWithin(context.entryOf(version), heading);
      if (target) return target;
    }
    return missingAnchor(context.entryOf(page), heading ?? '', [source, ...(revisions().get(source) ?? [])]);
  };

  const known = new Map<string, Target>();
  return {
    toPage,
    toEntry: (entry, heading) =>
      targetWithin(entry, heading) ?? missingAnchor(entry, heading ?? '', [entry.source]),
    byName: (name, heading) =>
      obtain(known, heading ? `${name}#${heading}` : name, () => {
        const found = names.find(name);
        return 'source' in found ? toPage(found.source, heading) : { kind: 'broken', ...found };
      }),
  };
}
