import { readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as routes from '../base/routes.ts';
import { filesIn } from '../base/folders.ts';
import { renameOrCopy } from '../base/rename.ts';
import { catalogueEntries, writeCatalogue, type MadeFile } from './catalogue.ts';
import { writeOffline } from './offline/index.ts';
import { copyPublic } from './public.ts';
import { relativeCss } from './relative.ts';
import type { Sources } from './sources.ts';

/** Makes the empty `folder` a whole site, from the files in `astroFolder`. `known` are all of those but Astro's bundles. */
export async function finishSite(
  folder: string,
  astroFolder: string,
  known: MadeFile[],
  { edition, publicFiles }: Sources,
): Promise<MadeFile[]> {
  rmdirSync(folder);
  renameOrCopy(astroFolder, folder);
  for (const name of filesIn(folder, routes.bundle.slice(1)).filter((name) => name.endsWith('.css'))) {
    writeFileSync(join(folder, name), relativeCss(readFileSync(join(folder, name), 'utf8'), `/${name}`));
  }
  const made = catalogueEntries(folder, known);
  await copyPublic(publicFiles, folder);
  const files = await writeOffline(folder, edition, made);
  await writeCatalogue(folder, { title: edition.config.title }, files);
  return files;
}
