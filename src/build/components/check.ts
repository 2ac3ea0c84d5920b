import type { Problem } from '../../base/problems.ts';
import { editionOf } from '../../edition/editions.ts';
import type { Audience, Campaign } from '../../edition/index.ts';
import { tryComponents } from './trial.ts';

/** The first of a campaign's components to fail. That is a warning if only withheld text uses it. */
export async function checkComponents(campaign: Campaign): Promise<Problem[]> {
  if (campaign.components.size === 0) return [];
  const audiences: Audience[] = ['players', ...campaign.config.readers.map((reader) => ({ reader })), 'gm'];
  const tried = new Set<string>();
  for (const audience of audiences) {
    const { edition } = await editionOf(campaign, audience);
    const before = tried.size;
    for (const { name, attributes } of edition.components) tried.add(JSON.stringify([name, attributes]));
    const [found] = tried.size > before ? await tryComponents(campaign.root, edition) : [];
    if (found) return [{ ...found, warning: audience === 'gm' }];
  }
  return [];
}
