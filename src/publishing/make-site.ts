import { isDeepStrictEqual } from 'node:util';
import { build } from '../build/build.ts';
import type { Build } from '../build/start-build.ts';
import { campaignOf, type Edition } from '../edition/index.ts';
import { keysIfWhole, retireKeys } from './key-file.ts';

/** Builds a site that may go to players, and notes whose links it shuts out. */
export async function makeSite(asked: Build): Promise<Edition> {
  const before = keysIfWhole(asked.root);
  const edition = await build(asked);
  // A reader who was invited or renamed meanwhile is not in the settings that the build read.
  if (isDeepStrictEqual(before, keysIfWhole(asked.root)))
    retireKeys(asked.root, campaignOf(edition).config.readers);
  return edition;
}
