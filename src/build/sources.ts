import { join } from 'node:path';
import { Refusal } from '../base/problems.ts';
import { loadEdition, readCampaign } from '../edition/index.ts';
import type { Audience, Edition } from '../edition/model.ts';
import { readPublic, type PublicFiles } from './public.ts';

/** All that a site is made from. */
export interface Sources {
  edition: Edition;
  publicFiles: PublicFiles;
  /** Where resized pictures are kept between runs. The GM's are apart from those that are published. */
  pictureCache?: string;
  /** The names of the campaign's readers. They are for the build alone, and belong in no file of a site. */
  readers: string[];
}

export interface FolderSources extends Sources {
  /** The sources of one reader's site, from the same reading of the folder. */
  forReader(reader: string): Promise<Sources>;
}

/** Throws one `Refusal` with the problems of both `content/` and `public/`. */
export async function readSources(root: string, audience: Audience): Promise<FolderSources> {
  const { files, problems } = await readPublic(root);
  const campaign = readCampaign(root);
  const edition = await loadEdition(campaign, audience).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.problems.length === 0 || problems.length === 0) throw error;
    problems.unshift(...error.problems);
  });
  if (!edition || problems.length > 0)
    throw new Refusal('The site cannot be made until that is put right.', problems);
  const sources: FolderSources = {
    edition,
    publicFiles: files,
    pictureCache: join(root, '.questcrier', audience === 'gm' ? 'gm' : 'players'),
    readers: campaign.config.readers,
    forReader: async (reader) => ({ ...sources, edition: await loadEdition(campaign, { reader }) }),
  };
  return sources;
}
