import { Refusal } from '../base/problems.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import { readCampaign } from '../campaign/read.ts';
import { type Edition, loadEdition, makeEdition, publishedProblems } from '../edition/index.ts';
import { findPage } from './find-page.ts';
import { fullId } from './page-ids.ts';
import { planRelease, unsendable } from './publish.ts';
import type { Edit } from './save-edits.ts';

/** A campaign as it will be once `edits` are saved, and the players' edition of that. */
export interface IssueRelease {
  /** The issue's id, however it was named. */
  id?: string;
  edits: Edit[];
  /** The drafts that the issue and its pages link to. */
  linked: SourcePage[];
  campaign: Campaign;
  edition: Edition;
}

/** Works out the release of one issue, or of nothing. It refuses an issue that players still wouldn't get. */
export async function planIssueRelease(root: string, name?: string): Promise<IssueRelease> {
  const present = readCampaign(root);
  const issue = name === undefined ? undefined : findPage(present, name, 'issue');
  const {
    edits = [],
    linked = [],
    heldBack = [],
  } = issue ? await planRelease(present, [fullId(issue)], { isSent: true }) : {};
  if (issue && heldBack.some(({ page }) => page === issue)) {
    throw new Refusal(
      `"${issue.fields.title}" is dated ${issue.fields.date?.text}, so players don’t get it yet.\nSend it on that day, or change its date.`,
    );
  }
  const campaign = readCampaign(root, new Map(edits.map(({ file, after }) => [file, after])));
  const errors = (await publishedProblems(campaign)).filter(({ warning }) => !warning);
  if (errors.length > 0) throw new Refusal(unsendable, errors);
  return { id: issue?.id, edits, linked, campaign, edition: await loadEdition(campaign) };
}

export async function presentEdition(root: string): Promise<Edition> {
  return (await makeEdition(readCampaign(root), 'players')).edition;
}
