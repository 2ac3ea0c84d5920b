import { cpSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { fileNameOf } from '../base/address.ts';
import * as routes from '../base/routes.ts';
import { filesIn } from '../base/folders.ts';
import { rename } from '../base/rename.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { catalogueEntries, catalogueEntry, writeCatalogue, type MadeFile } from './catalogue.ts';
import { writeOffline } from './offline/index.ts';
import { copyPublic } from './public.ts';
import { relativeCss } from './relative.ts';
import type { Sources } from './sources.ts';

/** Enough to keep sharp and the disk busy. */
const filesAtOnce = 16;

/** Makes the empty `folder` a whole site, from what Astro made and the edition's other `files`. */
export async function finishSite(
  folder: string,
  { astroFolder, pages, files }: { astroFolder: string; pages: MadeFile[]; files: SiteFile[] },
  { edition, publicFiles }: Sources,
): Promise<void> {
  move(astroFolder, folder);
  for (const name of filesIn(folder, routes.bundle.slice(1)).filter((name) => name.endsWith('.css'))) {
    writeFileSync(join(folder, name), relativeCss(readFileSync(join(folder, name), 'utf8'), `/${name}`));
  }
  const made = catalogueEntries(folder, [...pages, ...(await writeFiles(folder, files))]);
  await copyPublic(publicFiles, folder);
  await writeCatalogue(folder, edition, await writeOffline(folder, edition, made));
}

function move(from: string, to: string): void {
  rmdirSync(to);
  try {
    rename(from, to);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true });
  }
}

async function writeFiles(folder: string, files: SiteFile[]): Promise<MadeFile[]> {
  const limit = pLimit(filesAtOnce);
  const jobs = files.map((file) =>
    limit(async () => {
      const [name, bytes] = [fileNameOf(file.address), Buffer.from(await file.content())];
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), bytes);
      return catalogueEntry(name, bytes);
    }),
  );
  // Nothing may still be writing when a failure is reported.
  await Promise.allSettled(jobs);
  return Promise.all(jobs);
}
