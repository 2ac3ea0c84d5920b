import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { reviewSecrets } from '../../authoring/secrets-review.ts';
import { unsynced } from '../../base/synced.ts';
import { sha256 } from '../../build/catalogue.ts';
import { campaignOf, type Edition, type Page } from '../../edition/index.ts';
import { walk } from '../../edition/text.ts';
import { readPrivateFile, writePrivateFile } from '../private-file.ts';
import { digestsOf, whoGets } from '../send/who-gets.ts';

const pageListSchema = z.array(
  z.object({ kind: z.string(), id: z.string(), title: z.string(), digest: z.string() }),
);

/** An edition's pages, each with a hash of what it says, by which a later edition can tell what is new. */
export type PageList = z.output<typeof pageListSchema>;

type PageName = Pick<PageList[number], 'kind' | 'id'>;

export const keyOf = ({ kind, id }: PageName): string => `${kind}/${id}`;

function digestOf(page: Page): string {
  const parts: unknown[] = [page.title, page.summary, page.author, page.label, page.repealed];
  if (page.kind === 'rule') parts.push(JSON.stringify(page.calculators.map(({ calculator }) => calculator)));
  walk(page.body.tree, (node) => {
    if ('value' in node) parts.push(node.value);
    if (node.type === 'image' || node.type === 'map') parts.push(node.asset?.picture?.src);
    if (node.type === 'link' && !node.url.startsWith('/')) parts.push(node.url);
  });
  // A word that has become a link splits its text, but changes nothing.
  return sha256(parts.join('')).slice(0, 16);
}

export function listPages({ pages }: Edition): PageList {
  return pages.map((page) => ({ kind: page.kind, id: page.id, title: page.title, digest: digestOf(page) }));
}

function fileOf(root: string, name = 'online'): string {
  return join(unsynced(join(root, '.questcrier')), `${name}.json`);
}

/** The pages of the last deploy from this folder, if they are known. */
export function readOnline(root: string): PageList | undefined {
  return readPrivateFile(fileOf(root), pageListSchema);
}

/** The digests of what readers got by that deploy, of their own. */
export function readOnlineParts(root: string): string[] {
  return readPrivateFile(fileOf(root, 'online-readers'), z.array(z.string())) ?? [];
}

/** The words of the secrets that were left out of that deploy, by their page's file. */
export function readOnlineSecrets(root: string): Map<string, string[]> {
  return new Map(
    readPrivateFile(fileOf(root, 'online-secrets'), z.array(z.tuple([z.string(), z.array(z.string())]))),
  );
}

export function noteOnline(root: string, edition: Edition): void {
  writePrivateFile(fileOf(root), listPages(edition));
  writePrivateFile(fileOf(root, 'online-readers'), digestsOf(whoGets(campaignOf(edition))));
  const { hidden } = reviewSecrets(campaignOf(edition), new Set());
  writePrivateFile(
    fileOf(root, 'online-secrets'),
    hidden.map(({ file, secrets }) => [file, secrets.map(({ text }) => text)]),
  );
}

/** Records that the host has been seen to show the last deploy, as far as that can be told. */
export function noteShown(root: string): void {
  writePrivateFile(fileOf(root, 'online-shown'), readOnline(root) ?? []);
}

/** Whether players can open a page. It isn't known without a host, or if the host has a page but hasn't shown it. */
export function onlineTeller(root: string): (page: PageName) => boolean | undefined {
  const sent = readOnline(root);
  const shown = readPrivateFile(fileOf(root, 'online-shown'), pageListSchema);
  const [sentKeys, shownKeys] = [new Set(sent?.map(keyOf)), new Set(shown?.map(keyOf))];
  return (page) => sent && sentKeys.has(keyOf(page)) && (shownKeys.has(keyOf(page)) || undefined);
}

/** For when the site moves to another host, which is either empty or holds pages that aren't known. */
export function forgetOnline(root: string, { isEmpty }: { isEmpty: boolean }): void {
  for (const name of ['online-readers', 'online-shown']) rmSync(fileOf(root, name), { force: true });
  if (isEmpty) writePrivateFile(fileOf(root), []);
  else rmSync(fileOf(root), { force: true });
}
