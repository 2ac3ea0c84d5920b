import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { SiteFile } from '../edition/site-file.ts';
import { searchFiles } from '../search/files.ts';
import { fileNameOf } from './addresses.ts';
import type { Press } from './astro/press.ts';
import { catalogueName, writeCatalogue } from './catalogue.ts';
import { offlineNames, writeOffline } from './offline/index.ts';
import { copyPublic } from './public.ts';
import { editionFiles, type Sources } from './sources.ts';

/** Told what a build is doing, and how far it has got where that can be counted. */
export type Progress = (step: string, done?: number, total?: number) => void;

/** Writes the whole site into `folder`. */
export async function writeSite(
  folder: string,
  sources: Sources,
  press: Press,
  progress?: Progress,
): Promise<void> {
  const { root, edition, publicFiles } = sources;
  let [done, total] = [0, 0];

  async function writeAll(files: SiteFile[], atOnce: number): Promise<void> {
    total += files.length;
    const limit = pLimit(atOnce);
    const written = files.map((file) =>
      limit(async () => {
        const content = await file.content();
        const path = join(folder, fileNameOf(file.address));
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, content);
        progress?.('Printing', ++done, total);
        // Printing never waits for anything, so Pagefind, sharp and Ctrl+C have to be given their turn.
        await setImmediate();
      }),
    );
    await allOver(written);
  }

  await press.load(edition);
  await allOver([
    searchFiles(edition).then((files) => writeAll(files, 1)),
    editionFiles(root, edition).then((files) => writeAll(files, 4)),
    press.pages().then((pages) => writeAll([...press.assets(), ...pages], 1)),
  ]);

  progress?.('Cataloguing');
  copyPublic(publicFiles, folder, [catalogueName, ...offlineNames]);
  await writeOffline(folder, edition);
  await writeCatalogue(folder, edition);
}

/** Like `Promise.all`, but nothing is still writing when it fails. */
async function allOver(jobs: Promise<void>[]): Promise<void> {
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}
