import { mkdirSync, readdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { writeWithFolder } from '../../base/folders.ts';
import { Refusal } from '../../base/problems.ts';
import { type CatalogueEntry, catalogueName } from '../../build/catalogue.ts';
import { withScratch } from '../../build/scratch.ts';
import { checkRoomFor, type Copy, isUpToDate, openCopy } from './copy.ts';
import { checkPaths, recordFolder } from './paths.ts';
import { fetchFile, openSource, type Source } from './source.ts';
import { update } from './update.ts';

interface MirrorReport {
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
    .sort((a, b) => arrivalOrder(copy, a) - arrivalOrder(copy, b));
  const home = join(folder, recordFolder);
  mkdirSync(home, { recursive: true });
  try {
    return await withScratch(home, async (scratch) => {
      if (readdirSync(home).filter((name) => name.startsWith('.questcrier-')).length > 1) {
        throw new Refusal(`Another run of mirror is writing to ${folder}. Wait for it to finish.`);
      }
      const staging = { incoming: join(scratch, 'incoming'), outgoing: join(scratch, 'outgoing') };
      const fetched = await downloadAll(source, changed, staging.incoming);
      save(join(staging.incoming, catalogueName), source.catalogueBytes);
      const dropped = update(copy, record, [...fetched, catalogueName], staging);
      return { title, fetched: fetched.length, unchanged: files.length - changed.length, dropped };
    });
  } finally {
    if (readdirSync(home).length === 0) rmdirSync(home);
  }
}

/** New files go in before those that they replace, and pages after what they use. */
function arrivalOrder(copy: Copy, { path }: CatalogueEntry): number {
  return (copy.present.has(path) ? 2 : 0) + (path.endsWith('.html') ? 1 : 0);
}

/** Never over another file, as two names that differ only in case would be on some disks. */
function save(file: string, bytes: Buffer): void {
  writeWithFolder(file, bytes, { flag: 'wx' });
}

/**
 * Saves each file under its own name, so that one that this disk can't hold is found before the copy is touched.
 * The first failure stops the rest.
 */
async function downloadAll(source: Source, entries: CatalogueEntry[], incoming: string): Promise<string[]> {
  const failed = new AbortController();
  const { signal } = failed;
  const saved = new Set<string>();
  await pLimit(8).map(entries, async (entry) => {
    try {
      const bytes = signal.aborted ? undefined : await fetchFile(source, entry, signal);
      if (!bytes) return;
      save(join(incoming, entry.path), bytes);
      saved.add(entry.path);
    } catch (error) {
      failed.abort(error);
    }
  });
  if (signal.aborted) throw new Refusal(`${(signal.reason as Error).message}\nThe copy was left as it was.`);
  return entries.map(({ path }) => path).filter((path) => saved.has(path));
}
