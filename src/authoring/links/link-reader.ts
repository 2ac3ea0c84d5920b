import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Campaign, SourcePage } from '../../campaign/page.ts';
import { entryAddress } from '../../edition/entry.ts';
import { makeEdition } from '../../edition/index.ts';
import type { Lookups } from '../../edition/make.ts';
import { idIn } from '../../edition/pages/standing.ts';
import { fieldsRegion } from '../forms/form-text.ts';
import { linesOf } from '../lines.ts';
import type { WrittenLink } from './written-links.ts';

/** Where a link leads: to a page, or to another of its addresses, such as a rule's history. */
export interface Destination {
  page: SourcePage;
  address?: string;
}

export interface LinkReader extends Lookups {
  campaign: Campaign;
  /** Where a link leads, if anywhere. Its heading counts only if it is given. */
  follow(
    link: Pick<WrittenLink, 'form' | 'name'>,
    from: SourcePage,
    heading?: string,
  ): Destination | undefined;
}

/** Follows written links as the site does, for the GM. */
export async function linkReader(campaign: Campaign): Promise<LinkReader> {
  const { edition, lookups } = await makeEdition(campaign, 'gm');
  const { context, links, names, standing, announced } = lookups;
  const firstOf = (page: SourcePage): SourcePage => standing.originalOf.get(page) ?? page;
  const issues = new Map(
    campaign.pages.filter(({ kind }) => kind === 'issue').map((page) => [page.id, page]),
  );
  const calculators = new Map(edition.calculators.map((each) => [each.name, each]));
  const owners = new Map(
    [...context.entries.values()].map((entry) => [entry.page.address, firstOf(entry.source)]),
  );
  for (const { address, rule } of edition.calculators) owners.set(address, owners.get(rule.address)!);

  const follow: LinkReader['follow'] = ({ form, name: typed }, from, heading = '') => {
    const name = typed.normalize().replace(/\s*\n[\s>]*/g, ' ');
    const only = (page: SourcePage | undefined): Destination | undefined => page && { page };
    if (form === 'until') return only(issues.get(idIn(name)));
    if (form === 'calculator') return only(owners.get(calculators.get(idIn(name))?.address ?? ''));
    if (form === 'rule') {
      const found = names.find(name, 'rule');
      return 'source' in found ? only(found.source) : undefined;
    }
    const entry = from === announced?.source ? announced : context.entries.get(from);
    if (!entry) return undefined;
    const target =
      form === 'url'
        ? links.ofUrl(name + heading, entry)
        : links.ofWikilink(
            { name, heading: heading.split('#').at(-1)!.trim() || undefined, embed: false },
            entry,
          );
    if (target.kind === 'page') {
      const { source, page } = target.entry;
      return {
        page: firstOf(source),
        address: entryAddress(target.entry) === page.address ? undefined : entryAddress(target.entry),
      };
    }
    if (target.kind !== 'address') return undefined;
    const address = target.url.split(/[?#]/)[0]!;
    const page = owners.get(`${/^\/[^/]+\/[^/]+?(?=\/|\.txt$)/.exec(address)?.[0]}/`);
    return page && { page, address };
  };
  return { ...lookups, campaign, follow };
}

/** A page's file with its own line ends, and where its front matter is over. */
export interface SavedText {
  saved: string;
  bodyStart: number;
}

export function savedText({ root }: Campaign, { file }: SourcePage): SavedText {
  const saved = readFileSync(join(root, file), 'utf8');
  const lines = (fieldsRegion(saved)?.end ?? -1) + 1;
  return { saved, bodyStart: linesOf(saved).slice(0, lines).join('').length };
}

/** The fields by which a page names another: the issue that it goes out with, and the rule that it revises. */
export function fieldsNaming(
  page: SourcePage,
  named: SourcePage,
  { standing }: LinkReader,
): ('issue' | 'revises')[] {
  if (standing.issueOf.get(page) === named) return ['issue'];
  return standing.originalOf.get(page) === named ? ['revises'] : [];
}
