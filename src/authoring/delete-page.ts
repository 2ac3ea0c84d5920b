import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { kindOfFolder } from '../base/kinds.ts';
import { Refusal } from '../base/problems.ts';
import { rename } from '../base/rename.ts';
import { listFiles, readTextFile, tidy } from '../campaign/files.ts';
import { idOf, readPage } from '../campaign/page-file.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import { contentPath } from './content-path.ts';
import { historyPath, makeHistoryFolder } from './history.ts';
import { pageInMenu } from './rename/follow-settings.ts';
import { fieldsNaming, linkReader } from './links/link-reader.ts';
import { findWrittenLinks } from './links/written-links.ts';

/** A page that needs another, and how. */
export interface Dependent {
  file: string;
  title: string;
  how: string;
}

export interface DeletedPage {
  /** When it was deleted, in milliseconds, which also tells it from the others. */
  time: number;
  /** Where it was. */
  file: string;
  title: string;
}

const ways = {
  issue: 'goes out with it',
  revises: 'revises it',
  until: 'has a secret that waits for it',
  rule: 'prints it',
  calculator: 'shows its calculator',
  pin: 'has a pin for it',
  wikilink: 'links to it',
  url: 'links to it',
};

export async function dependentsOf(campaign: Campaign, page: SourcePage): Promise<Dependent[]> {
  const reader = await linkReader(campaign);
  const { version, reading } = reader.context.entries.get(page) ?? {};
  const tables = new Set(reading?.tables.map(({ data }) => data.name));
  const { announced } = reader;
  const inSettings = [
    campaign.config.menu.some((typed) => pageInMenu(typed, reader) === page) && 'have it in the menu',
    announced &&
      findWrittenLinks(announced.source.text, 0).some(
        (link) => reader.follow(link, announced.source)?.page === page,
      ) &&
      'link to it in the announcement',
  ].filter(Boolean);
  const settings = { file: campaign.settingsFile, title: 'The settings', how: inSettings.join(', and ') };
  const pages = campaign.pages.flatMap((other) => {
    const links = findWrittenLinks(other.text, other.bodyStart).filter((link) => {
      const found = reader.follow(link, other);
      return found && (found.page === page || (version && found.address === version.address));
    });
    const named = [...fieldsNaming(other, page, reader), ...links.map(({ form }) => form)];
    const how = new Set(named.map((way) => ways[way]));
    const calculators = reader.context.entries.get(other)?.version?.rule.calculators ?? [];
    const isSameRule = version && reader.context.entries.get(other)?.page === version.rule;
    if (
      !isSameRule &&
      calculators.some(({ calculator }) => calculator.tables.some((name) => tables.has(name)))
    )
      how.add('has a calculator that reads its table');
    return other === page || how.size === 0
      ? []
      : { file: other.file, title: other.fields.title, how: [...how].join(', and ') };
  });
  return settings.how ? [...pages, settings] : pages;
}

/** Each deleted page has a folder in here, named by the time, that holds it under its old path. */
const binOf = (root: string): string => historyPath(root, '.deleted');

/** Takes a page out of the campaign, and keeps it for `restorePage`. */
export function deletePage(root: string, file: string): Pick<DeletedPage, 'time'> {
  contentPath(root, file);
  const time = Math.max(Date.now(), (listDeleted(root)[0]?.time ?? 0) + 1);
  const kept = join(binOf(root), String(time), file);
  makeHistoryFolder(root, dirname(kept));
  rename(join(root, file), kept);
  return { time };
}

function titleOf(folder: string, file: string): string {
  const [text, kind] = [readTextFile(folder, file), kindOfFolder(file.split('/')[1]!.toLowerCase())];
  return kind && typeof text === 'string' ? readPage(kind, file, tidy(text)).page.fields.title : file;
}

/** Newest first. */
export function listDeleted(root: string): DeletedPage[] {
  const bin = binOf(root);
  return (existsSync(bin) ? readdirSync(bin) : [])
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) =>
      listFiles(join(bin, name), 'content').files.map((file) => ({
        time: Number(name),
        file,
        title: titleOf(join(bin, name), file),
      })),
    )
    .sort((a, b) => b.time - a.time);
}

export function restorePage({ root, pages }: Campaign, time: number): string {
  const { file } = listDeleted(root).find((each) => each.time === time) ?? {};
  if (!file) throw new Refusal('That page is no longer among the deleted ones.');
  const folder = `${file.split('/', 2).join('/')}/`;
  const rival = pages.find((page) => page.file.startsWith(folder) && page.id === idOf(file));
  if (rival || existsSync(contentPath(root, file)))
    throw new Refusal(`“${rival?.fields.title ?? file}” now has that page's address. Rename it first.`);
  mkdirSync(join(root, posix.dirname(file)), { recursive: true });
  rename(join(binOf(root), String(time), file), join(root, file));
  rmSync(join(binOf(root), String(time)), { recursive: true });
  return file;
}
