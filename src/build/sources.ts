import { join } from 'node:path';
import { Refusal } from '../base/problems.ts';
import { loadEdition } from '../edition/index.ts';
import type { Audience, Edition } from '../edition/model.ts';
import { readPublic, type PublicFiles } from './public.ts';

/** All that a site is made from. */
export interface Sources {
  edition: Edition;
  publicFiles: PublicFiles;
  /** Where resized pictures are kept between runs. Each audience has its own. */
  pictureCache?: string;
}

/** Throws one `Refusal` with the problems of both `content/` and `public/`. */
export async function readSources(root: string, audience: Audience): Promise<Sources> {
  const { files, problems } = await readPublic(root);
  const edition = await loadEdition(root, audience).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.problems.length === 0 || problems.length === 0) throw error;
    problems.unshift(...error.problems);
  });
  if (!edition || problems.length > 0)
    throw new Refusal('The site cannot be made until that is put right.', problems);
  return { edition, publicFiles: files, pictureCache: join(root, '.questcrier', audience) };
}
