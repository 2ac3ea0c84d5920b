import { kinds, plainKinds } from '../../base/kinds.ts';
import type { Campaign } from '../../campaign/page.ts';
import { Refusal, didYouMean, type Problem } from '../../base/problems.ts';
import { readCampaign } from '../../campaign/read.ts';
import { makeEdition, type Audience, type Edition, type PublishedCalculator } from '../../edition/index.ts';
import { slug } from '../../base/slug.ts';
import { idIn } from '../../edition/pages/standing.ts';

/** A campaign's calculators, which a mistake in some unrelated page doesn't keep from working. */
interface CalcSource {
  calculators: PublishedCalculator[];
  /** Everything that would stop a build. */
  errors: Problem[];
  /** Refuses a name that is unknown, or whose answer one of the errors could change. */
  find(name: string): PublishedCalculator;
}

export async function readCalcSource(root: string, audience: Audience): Promise<CalcSource> {
  const campaign = readCampaign(root);
  const { edition, problems } = await makeEdition(campaign, audience);
  const { calculators } = edition;
  const errors = problems.filter(({ warning }) => !warning);

  function find(name: string): PublishedCalculator {
    const found = calculators.find((each) => each.name === name || each.name === slug(name));
    const blocking = found ? errors.filter(bearsOn(found, campaign, edition)) : errors;
    if (found && blocking.length === 0) return found;
    if (found) throw new Refusal(`"${name}" can't be worked out until this is put right.`, blocking);
    const otherwise =
      errors.length > 0
        ? 'A problem above may be keeping it out.'
        : 'Run "npx questcrier calc" to list them. For one in a draft or a secret, add --gm.';
    const names = calculators.map((each) => each.name);
    const fix = didYouMean(name, names, otherwise);
    throw new Refusal(`No published calculator is called "${name}".\n  ${fix}`, errors);
  }

  return { calculators, errors, find };
}

/** The settings, the pages that hold its figures, and any unreadable file that may be a revision or its issue. */
function bearsOn(
  { rule, calculator }: PublishedCalculator,
  campaign: Campaign,
  { tables }: Edition,
): (problem: Problem) => boolean {
  const holders = [
    rule,
    ...tables.filter(({ name }) => calculator.tables.includes(name)).map(({ page }) => page),
  ];
  const pages = new Map(campaign.pages.map((page) => [page.file, page]));
  return ({ file }) => {
    const page = pages.get(file);
    if (!page)
      return !plainKinds.some((kind) => file.toLowerCase().startsWith(`content/${kinds[kind].folder}/`));
    const id = page.kind === 'rule' && page.fields.revises ? idIn(page.fields.revises) : page.id;
    return holders.some((holder) => holder.kind === page.kind && holder.id === id);
  };
}
