import type { Campaign, SourcePage } from '../campaign/page.ts';
import { readCampaign } from '../campaign/read.ts';
import { findStanding } from '../edition/pages/standing.ts';
import { isKeptBack } from '../edition/withheld.ts';
import { releaseText } from './release-text.ts';

/**
 * The campaign as it will be once a page is out, along with what it waits for: its issue, that issue's other pages,
 * and the rule that it revises. Secret pages stay secret, and nothing is written.
 */
export function asPublished(campaign: Campaign, file: string): Campaign {
  const { issueOf, originalOf, withheld } = findStanding(campaign, () => {});
  const chosen = new Set(campaign.pages.filter((page) => page.file === file));
  for (const page of chosen)
    for (const next of [issueOf.get(page), originalOf.get(page)]) if (next) chosen.add(next);
  // An issue that is out already brings no more pages with it.
  const goesWith = (issue?: SourcePage): boolean =>
    !!issue && chosen.has(issue) && isKeptBack(withheld.get(issue));
  const going = campaign.pages.filter((page) => chosen.has(page) || goesWith(issueOf.get(page)));
  const drafts = going.filter(({ fields }) => fields.draft && !fields.secret);
  const edited = readCampaign(
    campaign.root,
    new Map(drafts.map((page) => [page.file, releaseText(page.text, page).inPlace])),
    drafts.map(({ file }) => file),
  );

  const files = new Set(going.map((page) => page.file));
  const onItsDay = (page: SourcePage): SourcePage =>
    page.kind === 'issue' && files.has(page.file)
      ? { ...page, fields: { ...page.fields, released: page.fields.date } }
      : page;
  return { ...edited, pages: edited.pages.map(onItsDay) };
}
