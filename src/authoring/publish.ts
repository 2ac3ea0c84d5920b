import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findHidden, type Hidden } from '../campaign/dialect/hidden.ts';
import { textsOf } from '../campaign/facts/markdown.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import { Refusal } from '../base/problems.ts';
import { readCampaign } from '../campaign/read.ts';
import { checkCampaign, makeEdition } from '../edition/index.ts';
import type { Edition, KeptBack } from '../edition/model.ts';
import { findStanding } from '../edition/pages/standing.ts';
import { isKeptBack } from '../edition/withheld.ts';
import { pagesNamed, theOnly } from './find-page.ts';
import { labelIssues } from './label-issues.ts';
import { linkedDrafts } from './links/linked-drafts.ts';
import { releaseText } from './release-text.ts';
import type { Edit } from './save-edits.ts';

export const unsendable = 'Nothing can be sent until that is put right.';

/** What publishing would do. Nothing has changed until `edits` are saved. */
export interface Release {
  edits: Edit[];
  /** The pages that players get. */
  pages: SourcePage[];
  forReaders: { page: SourcePage; readers: string[] }[];
  /** The pages with secrets that were kept only until one of these issues. */
  secrets: { page: SourcePage; count: number }[];
  /** Asked for, or part of what was, but withheld all the same. */
  heldBack: { page: SourcePage; why: KeptBack }[];
  /** The drafts that the pages link to. */
  linked: SourcePage[];
  /** How much of the whole campaign players still don't get. */
  keptBack: Edition['withheld'];
}

/**
 * Works out the release of the named pages, or of every draft. An issue takes its rules and lore with it. One that
 * `isSent` to the players is dated today if it has no date, unless it is a back issue.
 */
export async function planRelease(
  campaign: Campaign,
  names: string[] | 'all',
  { isSent = false } = {},
): Promise<Release> {
  const chosen = new Set(
    names === 'all'
      ? campaign.pages.filter(({ fields }) => fields.draft)
      : names.map((name) => choose(campaign, name)),
  );
  const before = findStanding(campaign, () => {});
  // Issues come last, so that if saving is cut short none goes out without its rules.
  const concerned = campaign.pages
    .filter((page) => chosen.has(page) || chosen.has(before.issueOf.get(page) ?? page))
    .sort((a, b) => Number(a.kind === 'issue') - Number(b.kind === 'issue'));
  const labels = isSent ? labelIssues(campaign, before.withheld) : undefined;
  const edits = concerned
    .filter(({ fields }) => fields.draft && !fields.secret)
    .map((page) => {
      const before = readFileSync(join(campaign.root, page.file), 'utf8');
      return { file: page.file, before, ...releaseText(before, page, labels?.get(page)?.isComing) };
    });

  const edited = readCampaign(
    campaign.root,
    new Map(edits.map(({ file, inPlace }) => [file, inPlace])),
    edits.map(({ file }) => file),
  );
  const after = findStanding(edited, () => {});
  const stillWithheld = new Map([...after.withheld].map(([page, why]) => [page.file, why]));
  const heldBack = concerned.flatMap((page) => {
    const why = stillWithheld.get(page.file);
    return isKeptBack(why) ? [{ page, why }] : [];
  });
  if (edits.length > 0 || campaign.problems.length > 0) await refuseProblems(edited, heldBack, isSent);

  const out = edited.pages.filter((page) => !after.withheld.has(page));
  const ends = (issue: string): boolean => after.isPublished(issue) && !before.isPublished(issue);
  const secrets = [...out, ...after.onlyFor.keys()]
    .map((page) => ({
      page,
      count: countEnding(
        textsOf(page).flatMap(({ text, bodyStart }) => findHidden(text, bodyStart, () => {})),
        ends,
      ),
    }))
    .filter(({ count }) => count > 0);
  const wasWithheld = new Set([...before.withheld.keys()].map(({ file }) => file));
  const keptBack = (await makeEdition(edited, 'players')).edition.withheld;
  const wasForReaders = new Set([...before.onlyFor.keys()].map(({ file }) => file));
  const forReaders = Array.from(after.onlyFor, ([page, readers]) => ({ page, readers })).filter(
    ({ page }) => !wasForReaders.has(page.file),
  );
  const pages = out.filter((page) => wasWithheld.has(page.file));
  return {
    keptBack,
    edits,
    forReaders,
    pages,
    linked: await linkedDrafts(edited, pages),
    secrets,
    heldBack,
  };
}

function choose(campaign: Campaign, name: string): SourcePage {
  const matches = pagesNamed(campaign, name);
  const drafts = matches.filter(({ fields }) => fields.draft || fields.secret);
  const page = theOnly(drafts.length > 0 ? drafts : matches, name);
  if (!page.fields.secret) return page;
  const fix = page.privateSign
    ? `That is because of ${page.privateSign}. If players may read it now, add "public: yes" to its fields.`
    : 'If players may read it now, take the "secret" line out of its front matter yourself.';
  throw new Refusal(`${page.file} is a secret page, which no command releases.\n  ${fix}`);
}

/** A page that is only waiting for its day goes out with no one looking, so its warnings count too. */
async function refuseProblems(
  edited: Campaign,
  heldBack: Release['heldBack'],
  isSent: boolean,
): Promise<void> {
  const waiting = new Set(heldBack.filter(({ why }) => why !== 'secret').map(({ page }) => page.file));
  const problems = (await checkCampaign(edited))
    .filter(({ warning, file }) => !warning || waiting.has(file))
    .map((problem) => ({ ...problem, warning: false }));
  if (problems.length > 0)
    throw new Refusal(
      isSent ? unsendable : 'Nothing was published. Put that right, and try again.',
      problems,
    );
}

function countEnding(spans: Hidden[], ends: (issue: string) => boolean): number {
  return spans.reduce(
    (sum, { until, children }) => sum + Number(ends(until ?? '')) + countEnding(children, ends),
    0,
  );
}
