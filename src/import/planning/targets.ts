import { posix } from 'node:path';
import type { Root } from 'mdast';
import { kinds, type PageKind } from '../../base/kinds.ts';
import { readText } from '../../campaign/dialect/read.ts';
import { walk } from '../../campaign/dialect/text.ts';
import { foldFile } from '../../campaign/files.ts';
import type { Campaign } from '../../campaign/page.ts';
import { obtain, once } from '../../base/lazy.ts';
import { findStanding } from '../../edition/pages/standing.ts';
import { nameOf } from '../../authoring/page-ids.ts';
import { shownBlockNames } from '../block-names.ts';
import type { NewPage } from '../manuscript.ts';
import { notionId } from '../names.ts';
import { originOf } from '../origin.ts';
import { isPrivate, lineOf } from '../tree.ts';

/** A page that a link can lead to, new or in the campaign already. */
export interface Target {
  kind: PageKind;
  id: string;
  names: string[];
  /** The name of the file that it came from, without its ending. */
  origin?: string;
  withheld?: 'secret' | 'for now';
  /** The headings that players see, by their slugs. */
  headings(): Map<string, string>;
  /** The names of the blocks that players see, each with its `^`. */
  blocks(): Set<string>;
  page?: NewPage;
}

export interface Targets {
  /** The pages made from sections of the same file, by their titles' slugs. */
  sectionsOf(target: Target): Map<string, Target>;
  /** By the id that Notion gives it, in an address on Notion's own site. */
  byNotionId(url: string): Target | undefined;
  /** By a file's path, as an ordinary link gives it, from the file named `from`. */
  byPath(path: string, from: string): Target | undefined;
  /** As Obsidian finds a note: by the end of its path, the nearest first, or else by a title or alias. */
  byName(name: string, from: string): Target | undefined;
  /** The name to write for it: `preferred` if our dialect would find no other page by that. */
  nameFor(target: Target, preferred: string): string;
}

const sourceEnding = /\.(?:mdx?|markdown|[sx]?html?|txt|text|docx)$/i;
const fold = (path: string): string =>
  foldFile(path.replaceAll('\\', '/'))
    .replace(/\u00AD|\/$/g, '')
    .replace(sourceEnding, '');

export function gatherTargets(campaign: Campaign, pages: NewPage[]): Targets {
  const all = [...pages.flatMap(newTargets), ...oldTargets(campaign)];
  const byFile = Map.groupBy(
    all.filter(({ origin }) => origin),
    ({ origin = '' }) => posix.basename(origin),
  );
  const claims = new Map<string, Set<Target>>();
  for (const target of all)
    for (const name of [target.id, ...target.names])
      obtain(claims, nameOf(name), () => new Set()).add(target);

  const endsAlike = (a: string, b: string): boolean => `/${a}`.endsWith(`/${b}`) || `/${b}`.endsWith(`/${a}`);
  const files = (path: string): Target[] =>
    (byFile.get(posix.basename(path)) ?? []).filter(({ origin = '' }) => endsAlike(origin, path));
  const byPath: Targets['byPath'] = (path, from) => {
    const whole = posix.join(posix.dirname(fold(from)), fold(path)).replace(/^(?:\.\.\/)+/, '');
    const found = [whole, posix.join(whole, 'index')].flatMap(files);
    return found.find(({ origin }) => origin === whole) ?? found[0];
  };
  const byOrigin = Map.groupBy(
    all,
    ({ origin, page }) => origin ?? (page && fold(page.manuscript.source.name)),
  );
  const sections = new Map<string | undefined, Map<string, Target>>();
  // A blog's address for a post leaves out the date in its file's name.
  const byKey = new Map(
    all.filter(({ origin }) => origin).map((target) => [keyOf(target.origin ?? ''), target]),
  );
  return {
    sectionsOf: ({ origin }) =>
      obtain(
        sections,
        origin,
        () => new Map(origin ? byOrigin.get(origin)?.map((each) => [nameOf(each.names[0] ?? ''), each]) : []),
      ),
    byNotionId: (url) =>
      byKey.get(/^https:\/\/[\w.-]*notion\.(?:so|site|com)\/[^?#]*([\da-f]{32})/.exec(url)?.[1] ?? url),
    byPath,
    byName(name, from) {
      const depth = ({ origin = '' }: Target): number => origin.split('/').length;
      const [shallowest] = files(fold(name).replace(/^(?:\.{0,2}\/)+/, '')).sort(
        (a, b) => depth(a) - depth(b),
      );
      const named = nameOf(name) ? claims.get(nameOf(posix.basename(fold(name)))) : undefined;
      return byPath(name, from) ?? shallowest ?? named?.values().next().value ?? byKey.get(keyOf(fold(name)));
    },
    nameFor(target, preferred) {
      const isOwn = (name: string): boolean => {
        const owners = claims.get(nameOf(name));
        return (
          !/[[\]|#/\\^<>%{]|\.\w+$/.test(name) &&
          nameOf(name) !== '' &&
          owners?.size === 1 &&
          owners.has(target)
        );
      };
      return [preferred, target.names[0] ?? ''].find(isOwn) ?? `${kinds[target.kind].folder}/${target.id}`;
    },
  };
}

/** What is left to know a file by when its path has changed: Notion's id, or its name without a blog post's date. */
function keyOf(origin: string): string | undefined {
  return notionId.exec(origin)?.[1] ?? (posix.basename(origin).replace(/^\d{4}-\d\d-\d\d-/, '') || undefined);
}

function newTargets(page: NewPage): Target[] {
  const { kind, id, fields, manuscript } = page;
  const isFuture = !!fields.date && Date.parse(fields.date) > Date.now() - 24 * 60 * 60 * 1000;
  const withheld = fields.secret ? 'secret' : fields.draft || isFuture ? 'for now' : undefined;
  const target = (from: NewPage): Pick<Target, 'names' | 'headings' | 'blocks' | 'page' | 'withheld'> => ({
    names: [from.fields.title ?? '', ...(from.fields.aliases ?? [])],
    headings: once(() => headingsOf(from.tree)),
    blocks: once(() => new Set(shownBlockNames(from.tree))),
    page: from,
    withheld,
  });
  const rules = page.rules
    .filter((rule) => !rule.fields.revises)
    .map((rule): Target => ({ ...target(rule), kind: 'rule', id: rule.id }));
  return [{ ...target(page), kind, id, origin: fold(manuscript.source.name) }, ...rules];
}

function oldTargets(campaign: Campaign): Target[] {
  const { withheld, originalOf } = findStanding(campaign, () => undefined);
  return campaign.pages
    .filter((page) => !originalOf.has(page))
    .map((page) => {
      const origin = originOf(page)?.name;
      const tree = (): Root => readText(page, { forGm: false, isPublished: () => false }).tree;
      return {
        kind: page.kind,
        id: page.id,
        names: [page.fields.title, ...page.fields.aliases],
        origin: origin && fold(origin.replace(/(?<=\.\w+)#[^/]*$/, '')),
        withheld: withheld.has(page) ? (page.fields.secret ? 'secret' : 'for now') : undefined,
        headings: once(() => headingsOf(tree())),
        blocks: once(() => blocksOf(tree())),
      };
    });
}

function blocksOf(tree: Root): Set<string> {
  const names = new Set<string>();
  walk(tree, ({ blockNames = [] }) => blockNames.forEach((name) => names.add(name)));
  return names;
}

function headingsOf(tree: Root): Map<string, string> {
  const headings = new Map<string, string>();
  walk(tree, (node) => {
    const isPlain =
      node.type === 'heading' && node.children.every(({ type }) => type !== 'image' && type !== 'wikilink');
    if (isPlain && nameOf(lineOf(node))) headings.set(nameOf(lineOf(node)), lineOf(node));
    return !isPrivate(node) && node.type !== 'paragraph';
  });
  return headings;
}
