import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import { fileNameOf } from '../base/address.ts';
import * as routes from '../base/routes.ts';
import { filesIn } from '../base/folders.ts';
import { renameOrCopy } from '../base/rename.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { catalogueEntries, catalogueEntry, writeCatalogue, type MadeFile } from './catalogue.ts';
import { finishPages } from './finish-pages.ts';
import { writeOffline } from './offline/index.ts';
import { copyPublic } from './public.ts';
import { relativeCss } from './relative.ts';
import type { Sources } from './sources.ts';

/** How many files are made at once: enough to keep sharp, which resizes pictures, busy. */
const filesAtOnce = 16;

/** Makes the empty `folder` a whole site, from the pages and files in `astroFolder`. `known` are those that Astro didn't make. */
export async function finishSite(
  folder: string,
  astroFolder: string,
  known: MadeFile[],
  { edition, publicFiles }: Sources,
): Promise<MadeFile[]> {
  const others = new Set(known.map(({ path }) => path));
  const names = filesIn(astroFolder).filter((name) => name.endsWith('.html') && !others.has(name));
  const pages = await finishPages(astroFolder, names);
  rmdirSync(folder);
  renameOrCopy(astroFolder, folder);
  for (const name of filesIn(folder, routes.bundle.slice(1)).filter((name) => name.endsWith('.css'))) {
    writeFileSync(join(folder, name), relativeCss(readFileSync(join(folder, name), 'utf8'), `/${name}`));
  }
  const made = catalogueEntries(folder, [...known, ...pages]);
  await copyPublic(publicFiles, folder);
  const files = await writeOffline(folder, edition, made);
  await writeCatalogue(folder, { title: edition.config.title }, files);
  return files;
}

/** Writes each group of files as soon as it is ready. */
export async function writeFiles(folder: string, groups: Promise<SiteFile[]>[]): Promise<MadeFile[]> {
  const limit = pLimit(filesAtOnce);
  let hasFailed = false;
  async function write(file: SiteFile): Promise<MadeFile> {
    const [name, bytes] = [fileNameOf(file.address), Buffer.from(await file.content())];
    // The folder is removed after a failure, and must not come back.
    if (!hasFailed) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    return catalogueEntry(name, bytes);
  }
  const writing = Promise.all(groups.map(async (group) => limit.map(await group, write)));
  writing.catch(() => (hasFailed = true));
  return (await writing).flat();
}
