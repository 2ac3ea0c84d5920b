import { mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { Refusal } from '../../edition/index.ts';
import { type CatalogueEntry, catalogueName } from '../catalogue.ts';
import { checkRoomFor, type Copy, holds, openCopy, update } from './copy.ts';
import { checkPaths, recordFolder } from './paths.ts';
import { fetchFile, openSource, type Source } from './source.ts';

export interface MirrorReport {
  title: string;
  fetched: number;
  unchanged: number;
  dropped: number;
}

/** Brings `folder` up to date with a published site. Nothing in it changes until every file is verified. */
export async function mirror(url: string, folder: string, stop?: AbortSignal): Promise<MirrorReport> {
  const copy = openCopy(folder);
  const source = await openSource(url);
  const { title, files } = source.catalogue;
  checkPaths(files.map(({ path }) => path));
  const record = { url: source.url.href, title, paths: [...files.map(({ path }) => path), catalogueName] };
  if (copy.record && copy.record.url !== record.url && copy.record.title !== title) {
    throw new Refusal(
      `${folder} holds a copy of another site, ${copy.record.url}. Name a new or empty folder.`,
    );
  }
  checkRoomFor(copy, record.paths);

  const changed = files.filter((entry) => !holds(copy, entry)).sort((a, b) => turn(copy, a) - turn(copy, b));
  const home = join(folder, recordFolder);
  mkdirSync(home, { recursive: true });
  const incoming = mkdtempSync(join(home, 'incoming-'));
  try {
    const downloads = await downloadAll(source, changed, incoming, stop);
    const fetched = downloads.size;
    writeFileSync(join(incoming, catalogueName), source.catalogueBytes);
    downloads.set(catalogueName, join(incoming, catalogueName));
    const dropped = update(copy, record, downloads);
    return { title, fetched, unchanged: files.length - changed.length, dropped };
  } finally {
    rmSync(incoming, { recursive: true, force: true });
    if (readdirSync(home).length === 0) rmdirSync(home);
  }
}

/** New files go in before those that they replace, and pages after what they use. */
function turn(copy: Copy, { path }: CatalogueEntry): number {
  return (copy.present.has(path) ? 2 : 0) + (path.endsWith('.html') ? 1 : 0);
}

/** Each file's path in the site, with where it now waits. The first failure stops the rest. */
async function downloadAll(
  source: Source,
  entries: CatalogueEntry[],
  incoming: string,
  stop?: AbortSignal,
): Promise<Map<string, string>> {
  const failed = new AbortController();
  const signal = AbortSignal.any(stop ? [failed.signal, stop] : [failed.signal]);
  const downloads = await pLimit(8).map(entries, async (entry, index): Promise<[string, string][]> => {
    try {
      const bytes = signal.aborted ? undefined : await fetchFile(source, entry, signal);
      if (!bytes) return [];
      const download = join(incoming, String(index));
      writeFileSync(download, bytes);
      return [[entry.path, download]];
    } catch (error) {
      failed.abort(error);
      return [];
    }
  });
  if (signal.aborted) throw new Refusal(`${(signal.reason as Error).message} The copy was left as it was.`);
  return new Map(downloads.flat());
}
