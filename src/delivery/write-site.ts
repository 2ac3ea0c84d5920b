import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { SiteFile } from '../edition/site-file.ts';
import { fileNameOf } from './addresses.ts';
import type { Press } from './astro/press.ts';
import { writeCatalogue } from './catalogue.ts';
import { writeOffline } from './offline/index.ts';
import { copyPublic } from './public.ts';
import { editionFiles, type Sources } from './sources.ts';

/** Told what a build is doing, and how far it has got where that can be counted. */
export type Progress = (step: string, done?: number, total?: number) => void;

/** Enough to keep sharp busy while the next page is printed. */
const filesAtOnce = 8;

/** Writes the whole site into `folder`. */
export async function writeSite(
  folder: string,
  { sources, press, index }: { sources: Sources; press: Press; index: SiteFile[] },
  progress?: Progress,
): Promise<void> {
  const { edition, publicFiles } = sources;
  await press.load(edition);
  const files = [...(await editionFiles(sources)), ...index, ...press.assets(), ...(await press.pages())];
  await writeFiles(folder, files, (done) => progress?.('Printing', done, files.length));

  progress?.('Cataloguing');
  copyPublic(publicFiles, folder);
  const listed = await writeOffline(folder, edition);
  await writeCatalogue(folder, edition, listed);
}

async function writeFiles(folder: string, files: SiteFile[], count?: (done: number) => void): Promise<void> {
  const limit = pLimit(filesAtOnce);
  let done = 0;
  const write = async (file: SiteFile): Promise<void> => {
    const path = join(folder, fileNameOf(file.address));
    const content = await file.content();
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    count?.(++done);
    // Printing never waits for anything, so Ctrl+C has to be given its turn.
    await setImmediate();
  };
  const jobs = files.map((file) => limit(write, file));
  // Nothing may still be writing when a failure is reported.
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
}
