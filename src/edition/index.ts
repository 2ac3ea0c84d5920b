import type { Campaign } from '../campaign/page.ts';
import type { Problem } from '../base/problems.ts';
import { readCampaign } from '../campaign/read.ts';
import { checkCampaign, publishedProblems, soundEdition } from './editions.ts';
import { makeEdition } from './make.ts';
import type { Audience, Edition } from './model.ts';

export { componentsFolder } from '../campaign/components.ts';
export { isWithin, listFiles, startOf, untilChanged } from '../campaign/files.ts';
export { findReader, foldName, unknownReader } from '../campaign/readers.ts';
export { isByProduct, isLitter, strayCopy } from '../campaign/stray-files.ts';
export type * from './model.ts';
export type * from './nodes.ts';
export { checkCampaign, makeEdition, publishedProblems, readCampaign };

export function checkFolder(root: string): Promise<Problem[]> {
  return checkCampaign(readCampaign(root));
}

/** The edition of a campaign or its folder. Whatever would stop a build is refused, in the GM's view too. */
export async function loadEdition(from: string | Campaign, audience: Audience = 'players'): Promise<Edition> {
  return soundEdition(typeof from === 'string' ? readCampaign(from) : from, audience);
}
