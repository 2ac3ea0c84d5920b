import type { Campaign } from '../campaign/page.ts';
import { Refusal, byPlace, type Problem } from '../base/problems.ts';
import { readCampaign } from '../campaign/read.ts';
import { makeEdition } from './make.ts';
import type { Audience, Edition } from './model.ts';

export { componentsFolder } from '../campaign/components.ts';
export { isWithin, listFiles, startOf, untilChanged } from '../campaign/files.ts';
export { findReader, foldName, unknownReader } from '../campaign/readers.ts';
export { isByProduct, isLitter, strayCopy } from '../campaign/stray-files.ts';
export type * from './model.ts';
export type * from './nodes.ts';
export { makeEdition, readCampaign };

/** Every problem that a build would stop at, and as warnings those that only withheld text has. */
export async function checkCampaign(campaign: Campaign): Promise<Problem[]> {
  const { problems } = await makeEdition(campaign, 'players');
  const placeOf = ({ file, line, column }: Problem): string => `${file}:${line}:${column}`;
  const known = new Set(problems.map(placeOf));
  const warnings = (await makeEdition(campaign, 'gm')).problems
    .filter((each) => !known.has(placeOf(each)))
    .map((each) => ({ ...each, warning: true }));
  return [...problems, ...warnings].sort(byPlace);
}

export function checkFolder(root: string): Promise<Problem[]> {
  return checkCampaign(readCampaign(root));
}

/** The edition of a campaign or its folder. Whatever would stop a build of it is refused, in the GM's view too. */
export async function loadEdition(from: string | Campaign, audience: Audience = 'players'): Promise<Edition> {
  const campaign = typeof from === 'string' ? readCampaign(from) : from;
  const { edition, problems } = await makeEdition(campaign, audience === 'gm' ? 'players' : audience);
  const errors = problems.filter(({ warning }) => !warning);
  if (errors.length > 0)
    throw new Refusal(
      `${errors.length === 1 ? 'One problem needs' : `${errors.length} problems need`} putting right.`,
      errors,
    );
  return audience === 'gm' ? (await makeEdition(campaign, 'gm')).edition : edition;
}
