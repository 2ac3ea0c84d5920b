import { memoize, obtain } from '../base/lazy.ts';
import { Refusal, byPlace, type Problem } from '../base/problems.ts';
import type { Campaign } from '../campaign/page.ts';
import { makeEdition } from './make.ts';
import type { Audience, Edition } from './model.ts';

type Made = ReturnType<typeof makeEdition>;

const madeFrom = memoize<Campaign, Map<string, Made>>(() => new Map());

const sources = new WeakMap<Edition, Campaign>();

/** `makeEdition`, done once for each audience of one reading of a campaign. */
export function editionOf(campaign: Campaign, audience: Audience): Made {
  return obtain(madeFrom(campaign), JSON.stringify(audience), () => makeEdition(campaign, audience));
}

const placeOf = ({ file, line, column }: Problem): string => `${file}:${line}:${column}`;

/** The problems of everyone's edition and of each reader's, each once. One that only some have says whose it is. */
export async function publishedProblems(campaign: Campaign): Promise<Problem[]> {
  const { problems } = await editionOf(campaign, 'players');
  const known = new Set(problems.map(placeOf));
  const others = new Map<string, { found: Problem; readers: string[] }>();
  for (const reader of campaign.config.readers) {
    for (const found of (await editionOf(campaign, { reader })).problems) {
      if (!known.has(placeOf(found)))
        obtain(others, `${placeOf(found)} ${found.message}`, () => ({ found, readers: [] })).readers.push(
          reader,
        );
    }
  }
  const named = Array.from(others.values(), ({ found, readers }) => ({
    ...found,
    message: `${found.message} That is in the edition for ${new Intl.ListFormat('en').format(readers)}.`,
  }));
  return [...problems, ...named].sort(byPlace);
}

/** Every problem that a build would stop at, and as warnings those that only withheld text has. */
export async function checkCampaign(campaign: Campaign): Promise<Problem[]> {
  const problems = await publishedProblems(campaign);
  const known = new Set(problems.map(placeOf));
  const warnings = (await editionOf(campaign, 'gm')).problems
    .filter((each) => !known.has(placeOf(each)))
    .map((each) => ({ ...each, warning: true }));
  return [...problems, ...warnings].sort(byPlace);
}

/** An edition of a campaign. Whatever would stop a build is refused, whoever it is for. */
export async function soundEdition(campaign: Campaign, audience: Audience): Promise<Edition> {
  const errors = (await publishedProblems(campaign)).filter(({ warning }) => !warning);
  if (errors.length > 0)
    throw new Refusal(
      `${errors.length === 1 ? 'One problem needs' : `${errors.length} problems need`} putting right.`,
      errors,
    );
  const { edition } = await editionOf(campaign, audience);
  sources.set(edition, campaign);
  return edition;
}

/** The reading of the folder that a sound edition was made from. It has every secret, so no output may ask for it. */
export function campaignOf(edition: Edition): Campaign {
  return sources.get(edition)!;
}
