import { relative, resolve, sep } from 'node:path';
import { kindOfFolder, type PageKind } from '../base/kinds.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import { didYouMean, Refusal } from '../base/problems.ts';
import { numberInWords } from '../edition/pages/number-in-words.ts';
import { fullId, nameOf } from './page-ids.ts';

/** The pages that a GM may mean: by file or id, or failing that by title, alias or number. */
export function pagesNamed({ root, pages, config }: Campaign, typed: string, kind?: PageKind): SourcePage[] {
  const file = relative(root, resolve(typed)).replaceAll(sep, '/');
  const [, folder = '', inFolder] = /^(?:content[/\\])?(\w+)[/\\](.+)/i.exec(typed) ?? [];
  const named = kindOfFolder(folder.toLowerCase());
  const name = nameOf(named && inFolder ? inFolder : typed);
  const possible = pages.filter(
    (page) => page.kind === (kind ?? page.kind) && page.kind === (named ?? page.kind),
  );
  const ways: ((page: SourcePage) => boolean)[] = [
    (page) => page.file === file || page.file === typed,
    (page) => page.id === name,
    ({ fields }) =>
      !('revises' in fields && fields.revises) &&
      [fields.title, ...fields.aliases].map(nameOf).includes(name),
    (page) => page.kind === 'issue' && nameOf(page.fields.number ?? '') === name,
    // "Session 4 – The Thaw" is both "4" and "Session 4".
    (page) => {
      const inWords = page.kind === 'issue' && numberInWords(page, config);
      return !!inWords && [inWords.number, nameOf(inWords.opening)].includes(name);
    },
  ];
  const way = ways.find((each) => possible.some(each));
  if (way && name) return possible.filter(way);
  const otherwise = kind ? `Start it with "npx questcrier new ${kind}".` : "Give its file's name.";
  const fix = didYouMean(
    name,
    possible.map(({ id }) => id),
    otherwise,
  );
  throw new Refusal(`There is no ${kind ?? 'page'} "${typed}".\n  ${fix}`);
}

export function theOnly(pages: SourcePage[], typed: string): SourcePage {
  const [page, another] = pages;
  if (page && !another) return page;
  throw new Refusal(`"${typed}" could be more than one page.\n  Write ${pages.map(fullId).join(' or ')}.`);
}

export function findPage<Kind extends PageKind>(
  campaign: Campaign,
  typed: string,
  kind: Kind,
): SourcePage & { kind: Kind } {
  return theOnly(pagesNamed(campaign, typed, kind), typed) as SourcePage & { kind: Kind };
}
