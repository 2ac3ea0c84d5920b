import { posix } from 'node:path';
import type { Root } from 'mdast';
import { readText } from '../../campaign/dialect/read.ts';
import { walk } from '../../campaign/dialect/text.ts';
import { foldFile } from '../../campaign/files.ts';
import { folders, type Campaign, type PageKind } from '../../campaign/page.ts';
import { obtain, once } from '../../base/lazy.ts';
import { findStanding } from '../../edition/pages/withheld.ts';
import { nameOf } from '../../authoring/page-ids.ts';
import type { NewPage } from '../manuscript.ts';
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
  page?: NewPage;
}

export interface Targets {
  ofPage(page: NewPage): Target | undefined;
  /** By a file's path, as an ordinary link gives it, from the file named `from`. */
  byPath(path: string, from: string): Target | undefined;
  /** As Obsidian finds a note: by the end of its path, the nearest first, or else by a title or alias. */
  byName(name: string, from: string): Target | undefined;
  /** The name to write for it: `preferred` if our dialect would find no other page by that. */
  nameFor(target: Target, preferred: string): string;
}

const sourceEnding = /\.(?:mdx?|markdown|[sx]?html?|txt|text|docx)$/i;
const fold = (path: string): string => foldFile(path.replaceAll('\\', '/')).replace(sourceEnding, '');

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
  const byPage = new Map(all.map((target) => [target.page, target]));
  return {
    ofPage: (page) => byPage.get(page),
    byPath,
    byName(name, from) {
      const depth = ({ origin = '' }: Target): number => origin.split('/').length;
      const [shallowest] = files(fold(name).replace(/^(?:\.{0,2}\/)+/, '')).sort(
        (a, b) => depth(a) - depth(b),
      );
      const named = nameOf(name)
        ? claims.get(nameOf(name.replace(sourceEnding, '').split('/').at(-1) ?? ''))
        : undefined;
      return byPath(name, from) ?? shallowest ?? named?.values().next().value;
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
      return [preferred, target.names[0] ?? ''].find(isOwn) ?? `${folders[target.kind]}/${target.id}`;
    },
  };
}

function newTargets(page: NewPage): Target[] {
  const { kind, id, fields, manuscript } = page;
  const isFuture = !!fields.date && Date.parse(fields.date) > Date.now() - 24 * 60 * 60 * 1000;
  const withheld = fields.secret ? 'secret' : fields.draft || isFuture ? 'for now' : undefined;
  const target = (from: NewPage): Pick<Target, 'names' | 'headings' | 'page' | 'withheld'> => ({
    names: [from.fields.title ?? '', ...(from.fields.aliases ?? [])],
    headings: once(() => headingsOf(from.tree)),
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
      return {
        kind: page.kind,
        id: page.id,
        names: [page.fields.title, ...page.fields.aliases],
        origin: origin && fold(origin),
        withheld: withheld.has(page) ? (page.fields.secret ? 'secret' : 'for now') : undefined,
        headings: once(() => headingsOf(readText(page, { forGm: false, isPublished: () => false }).tree)),
      };
    });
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
