import { type IssueRelease, planIssueRelease, presentEdition } from '../../authoring/issue-release.ts';
import { pageRef, type PageRef, reviewSecrets, type SecretsReview } from '../../authoring/secrets-review.ts';
import { sha256 } from '../../build/catalogue.ts';
import { describeSetUp, readAccounts, type SetUp } from '../accounts.ts';
import { listPages, readOnline } from '../deploy/online.ts';
import { announced } from '../discord/index.ts';
import { mailStanding } from '../mail/players.ts';
import type { Delivery, Outgoing } from '../sent-log.ts';

/** What sending would do, for the GM's eyes alone. */
export interface Review extends SecretsReview {
  issue?: { id: string; title: string };
  /** Whether there is a draft to publish. */
  publishes: boolean;
  added: PageRef[];
  changed: PageRef[];
  /** The titles of pages that are online, and will no longer be. */
  removed: string[];
  /** Whether it is known what is online. If not, the three lists above show only what publishing the issue does. */
  knowsOnline: boolean;
  setUp: SetUp;
  url?: string;
  mail?: { due: number; had: number; cutOff: number };
  discord?: Delivery;
  /** Stands for the text that players would get, so that a change since the review is noticed. */
  stamp: string;
}

export interface Reviewed {
  review: Review;
  release: IssueRelease;
  outgoing?: Outgoing;
}

/** Compares what players would have after sending with what they have now. With no issue, no draft is published. */
export async function reviewSend(root: string, issueName?: string): Promise<Reviewed> {
  const release = await planIssueRelease(root, issueName);
  const { campaign, edition, edits, id } = release;
  const setUp = describeSetUp(root);
  const online = setUp.host ? readOnline(root) : undefined;
  const after = listPages(edition);
  const before = online ?? (edits.length > 0 ? listPages(await presentEdition(root)) : after);

  const keyOf = (page: { kind: string; id: string }): string => `${page.kind}/${page.id}`;
  const [digests, kept] = [
    new Map(before.map((page) => [keyOf(page), page.digest])),
    new Set(after.map(keyOf)),
  ];
  const sources = new Map(campaign.pages.map((page) => [keyOf(page), page]));
  const refs = (pages: typeof after): PageRef[] =>
    pages.map((page) => ({ ...pageRef(sources.get(keyOf(page))!), title: page.title }));
  const secrets = reviewSecrets(
    campaign,
    new Set(before.flatMap(({ kind, id }) => (kind === 'issue' ? id : []))),
  );

  const issue = edition.issues.find((each) => each.id === id);
  const outgoing = issue && { root, edition, issue };
  const { mail } = readAccounts(root);
  const standing = outgoing && mail && mailStanding(outgoing, mail.players);
  const review: Review = {
    ...secrets,
    issue: issue && { id: issue.id, title: issue.title },
    publishes: edits.length > 0,
    added: refs(after.filter((page) => !digests.has(keyOf(page)))),
    changed: refs(after.filter((page) => (digests.get(keyOf(page)) ?? page.digest) !== page.digest)),
    removed: before.filter((page) => !kept.has(keyOf(page))).map(({ title }) => title),
    knowsOnline: online !== undefined,
    setUp,
    url: edition.config.url,
    mail: standing && { due: standing.due.length, had: standing.had.length, cutOff: standing.cutOff.length },
    discord: outgoing && announced(outgoing),
    stamp: sha256(Buffer.from(JSON.stringify(after))),
  };
  return { review, release, outgoing };
}
