import type { Campaign } from '../campaign/page.ts';
import type { Problem } from '../base/problems.ts';
import { readCampaign } from '../campaign/read.ts';
import { campaignOf, checkCampaign, publishedProblems, soundEdition } from './editions.ts';
import { makeEdition } from './make.ts';
import type { Audience, Edition } from './model.ts';

export { componentsFolder } from '../campaign/components.ts';
export { isWithin, listFiles, startOf, untilChanged } from '../campaign/files.ts';
export { findReader, foldName } from '../campaign/reader-names.ts';
export { readerNamed, unknownReader } from '../campaign/readers.ts';
export { isByProduct, isLitter, strayCopy } from '../campaign/stray-files.ts';
export type * from './model.ts';
export type * from './nodes.ts';
export type { Campaign };
export { campaignOf, checkCampaign, makeEdition, publishedProblems, readCampaign };

/** A campaign's problems, less the warnings about the text of notes with no fields, of which a vault has thousands. */
export async function checkFolder(from: string | Campaign): Promise<Problem[]> {
  const campaign = typeof from === 'string' ? readCampaign(from) : from;
  const notes = new Set(campaign.pages.flatMap(({ file, isNote }) => (isNote ? file : [])));
  const inFields = new Set(campaign.problems.map(({ file }) => file));
  const problems = await checkCampaign(campaign);
  return problems.filter(({ file, warning }) => !warning || !notes.has(file) || inFields.has(file));
}

/** The edition of a campaign or its folder. Whatever would stop a build is refused, in the GM's view too. */
export async function loadEdition(from: string | Campaign, audience: Audience = 'players'): Promise<Edition> {
  return soundEdition(typeof from === 'string' ? readCampaign(from) : from, audience);
}
