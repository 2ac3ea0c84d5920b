import { join } from 'node:path';
import { loadEdition, Refusal } from '../edition/index.ts';
import { mediaFiles } from '../edition/media/files.ts';
import type { Audience, Edition } from '../edition/model.ts';
import type { SiteFile } from '../edition/site-file.ts';
import { formatFiles } from '../formats/files.ts';
import { readPublic, type PublicFiles } from './public.ts';

/** All that a site is made from. */
export interface Sources {
  root: string;
  edition: Edition;
  publicFiles: PublicFiles;
}

/** Throws one `Refusal` with the problems of both `content/` and `public/`. */
export async function readSources(root: string, audience: Audience): Promise<Sources> {
  const { files, problems } = readPublic(root);
  const edition = await loadEdition(root, audience).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.problems.length === 0 || problems.length === 0) throw error;
    problems.unshift(...error.problems);
  });
  if (!edition || problems.length > 0)
    throw new Refusal('The site cannot be made until that is put right.', problems);
  return { root, edition, publicFiles: files };
}

/** The files that are neither Astro's nor search's. Each audience has its own cache of pictures. */
export async function editionFiles(root: string, edition: Edition): Promise<SiteFile[]> {
  const media = await mediaFiles(edition, join(root, '.questcrier', edition.audience));
  return [...media, ...(await formatFiles(edition))];
}
