import { build } from '../build/build.ts';
import type { Build } from '../build/start-build.ts';
import { campaignOf, type Edition } from '../edition/index.ts';
import { retireKeys } from './key-file.ts';

/** Builds a site that may go to players, and notes whose links it shuts out. */
export async function makeSite(asked: Build): Promise<Edition> {
  const edition = await build(asked);
  retireKeys(asked.root, campaignOf(edition).config.readers);
  return edition;
}
