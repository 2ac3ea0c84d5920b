import { type IssueRelease, planIssueRelease, presentEdition } from '../../authoring/issue-release.ts';
import { pageRef, type PageRef, reviewSecrets, type SecretsReview } from '../../authoring/secrets-review.ts';
import { withUnmarked } from '../../authoring/unmarked-secrets.ts';
import { sha256 } from '../../build/catalogue.ts';
import { describeSetUp, readAccounts, type SetUp } from '../accounts.ts';
import { keyOf, listPages, readOnline, readOnlineParts, readOnlineSecrets } from '../deploy/online.ts';
import { announced } from '../discord/index.ts';
import { allPlayers, mailStanding } from '../mail/players.ts';
import { copiesOf, type Copies } from '../published-issue.ts';
import type { Delivery } from '../sent-log.ts';
import { whoGets, type Part, type ReadersParts } from './who-gets.ts';

/** `fresh` is what they get now, or get changed, and `had` what is online for them already. */
export type ReadersReview = Omit<ReadersParts, 'parts' | 'stamp'> & { fresh: Part[]; had: Part[] };

/** What sending would do, for the GM's eyes alone. */
export interface Review extends SecretsReview {
  issue?: { id: string; title: string };
  /** Whether everyone gets that issue. If not, it is never posted. */
  isForEveryone: boolean;
  readers: ReadersReview[];
  /** Whether there is a draft to publish. */
  publishes: boolean;
  added: PageRef[];
  changed: PageRef[];
  /** The titles of pages that are online, and will no longer be. */
  removed: string[];
  /** The drafts that the issue and its pages link to. Players get only the words of such a link. */
  linked: PageRef[];
  /** Whether it is known what is online. If not, `added`, `changed` and `removed` show only what publishing the issue does. */
  knowsOnline: boolean;
  setUp: SetUp;
  url?: string;
  mail?: {
    due: number;
    had: number;
    cutOff: number;
    /** The readers among those who are due. */
    readers: string[];
    leftOut: string[];
  };
  discord?: Delivery;
  /** Stands for the text that players would get, so that a change since the review is noticed. */
  stamp: string;
}

export interface Reviewed {
  review: Review;
  release: IssueRelease;
  copies?: Copies;
}

/** Compares what players would have after sending with what they have now. With no issue, no draft is published. */
export async function reviewSend(root: string, issueName?: string): Promise<Reviewed> {
  const release = await planIssueRelease(root, issueName);
  const { campaign, edition, edits, id } = release;
  const setUp = describeSetUp(root);
  const online = setUp.host ? readOnline(root) : undefined;
  const after = listPages(edition);
  const before = online ?? (edits.length > 0 ? listPages(await presentEdition(root)) : after);

  const [digests, kept] = [
    new Map(before.map((page) => [keyOf(page), page.digest])),
    new Set(after.map(keyOf)),
  ];
  const sources = new Map(campaign.pages.map((page) => [keyOf(page), page]));
  const refs = (pages: typeof after): PageRef[] =>
    pages.map((page) => ({ ...pageRef(sources.get(keyOf(page))!), title: page.title }));
  const changed = after.filter((page) => (digests.get(keyOf(page)) ?? page.digest) !== page.digest);
  const secrets = reviewSecrets(
    campaign,
    new Set(before.flatMap(({ kind, id }) => (kind === 'issue' ? id : []))),
  );

  const copies = await copiesOf(root, campaign, id);
  const issue = copies?.any.issue;
  const readers = whoGets(campaign);
  const sent = new Set(online ? readOnlineParts(root) : []);
  const { mail } = readAccounts(root);
  const standing = copies && mail && mailStanding(copies, allPlayers(copies, mail));
  const review: Review = {
    ...secrets,
    revealed: withUnmarked(
      secrets,
      changed.map((page) => sources.get(keyOf(page))!),
      readOnlineSecrets(root),
    ),
    issue: issue && { id: issue.id, title: issue.title },
    isForEveryone: copies?.everyone !== undefined,
    readers: readers.map(({ name, isInvited, email, parts }) => ({
      name,
      isInvited,
      email,
      fresh: parts.filter(({ digest }) => !sent.has(digest)),
      had: parts.filter(({ digest }) => sent.has(digest)),
    })),
    publishes: edits.length > 0,
    added: refs(after.filter((page) => !digests.has(keyOf(page)))),
    changed: refs(changed),
    removed: before.filter((page) => !kept.has(keyOf(page))).map(({ title }) => title),
    linked: release.linked.map(pageRef),
    knowsOnline: online !== undefined,
    setUp,
    url: edition.config.url,
    mail: standing && {
      due: standing.due.length,
      had: standing.had.length,
      cutOff: standing.cutOff.length,
      readers: standing.due.flatMap(({ reader }) => reader ?? []),
      leftOut: standing.leftOut,
    },
    discord: copies?.everyone && announced(copies.everyone),
    stamp: sha256(JSON.stringify([after, readers, edition.config.private])),
  };
  return { review, release, copies };
}
