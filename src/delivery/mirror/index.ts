import { mkdirSync, readdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { Refusal } from '../../edition/index.ts';
import { type CatalogueEntry, catalogueName } from '../catalogue.ts';
import { withScratch } from '../scratch.ts';
import { checkRoomFor, type Copy, isUpToDate, openCopy, update } from './copy.ts';
import { checkPaths, recordFolder } from './paths.ts';
import { fetchFile, openSource, type Source } from './source.ts';

export interface MirrorReport {
  title: string;
  fetched: number;
  unchanged: number;
  dropped: number;
}

/** Brings `folder` up to date with a published site. Nothing in it changes until every file is verified. */
export async function mirror(url: string, folder: string): Promise<MirrorReport> {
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

  const changed = files
    .filter((entry) => !isUpToDate(copy, entry))
    .sort((a, b) => turn(copy, a) - turn(copy, b));
  const home = join(folder, recordFolder);
  mkdirSync(home, { recursive: true });
  try {
    return await withScratch(home, async (incoming) => {
      if (readdirSync(home).filter((name) => name.startsWith('.questcrier-')).length > 1) {
        throw new Refusal(`Another run of mirror is writing to ${folder}. Wait for it to finish.`);
      }
      const downloads = await downloadAll(source, changed, incoming);
      const fetched = downloads.size;
      writeFileSync(join(incoming, catalogueName), source.catalogueBytes);
      downloads.set(catalogueName, join(incoming, catalogueName));
      const dropped = update(copy, record, downloads);
      return { title, fetched, unchanged: files.length - changed.length, dropped };
    });
  } finally {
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
): Promise<Map<string, string>> {
  const failed = new AbortController();
  const { signal } = failed;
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
