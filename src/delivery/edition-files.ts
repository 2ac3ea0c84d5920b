import { join } from 'node:path';
import { mediaFiles } from '../edition/media/files.ts';
import type { Edition } from '../edition/model.ts';
import type { SiteFile } from '../edition/site-file.ts';

/** The files that come straight from the edition, without Astro. Each audience has its own cache of pictures. */
export async function editionFiles(root: string, edition: Edition): Promise<SiteFile[]> {
  return [...(await mediaFiles(edition, join(root, '.questcrier', edition.audience)))];
}
