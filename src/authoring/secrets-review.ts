import { kinds } from '../base/kinds.ts';
import { slug } from '../base/slug.ts';
import { announcementPassage } from '../campaign/announcement.ts';
import type { Hidden } from '../campaign/dialect/hidden.ts';
import { findSigns } from '../campaign/dialect/signs/index.ts';
import { textsOf } from '../campaign/facts/markdown.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import type { KeptBack } from '../edition/model.ts';
import { findStanding } from '../edition/pages/standing.ts';
import { isKeptBack } from '../edition/withheld.ts';

export interface PageRef {
  file: string;
  title: string;
  /** Such as "Lore". */
  label: string;
}

/** Some of one page's secrets, as the GM wrote them. */
export interface PageSecrets extends PageRef {
  secrets: { text: string; until?: string }[];
}

export interface SecretsReview {
  revealed: PageSecrets[];
  /** In the pages that players get. */
  hidden: PageSecrets[];
  withheld: (PageRef & { why: KeptBack })[];
}

export function pageRef({ file, fields, kind }: SourcePage): PageRef {
  return { file, title: fields.title, label: kinds[kind].label };
}

/** All that has a text: the pages, and the announcement if there is one. */
export function withAnnouncement(campaign: Campaign): SourcePage[] {
  return campaign.pages.concat(announcementPassage(campaign) ?? []);
}

/** The words of a secret, without its own marks or those of a callout. */
export function secretWords(
  { text }: SourcePage,
  secret: Hidden,
  leavesOut: (inner: Hidden) => boolean,
): string {
  const inside = ({ innerStart, innerEnd, children }: Hidden): string => {
    let at = innerStart;
    const parts = children.map((child) => {
      const before = text.slice(at, child.start);
      at = child.end;
      return before + (leavesOut(child) ? '' : inside(child));
    });
    return parts.join('') + text.slice(at, innerEnd);
  };
  return inside(secret)
    .replaceAll('<br>', ' ')
    .replace(/^[ \t]*(> ?)+/gm, '')
    .replace(/^\[![^\]\n]*\][+-]?/, '')
    .trim();
}

/**
 * Which secrets come out and which stay hidden, when players get `campaign` and have had the issues in `had`. A
 * secret inside one that stays hidden stays hidden too. One that a reader has is neither.
 */
export function reviewSecrets(campaign: Campaign, had: Set<string>): SecretsReview {
  const { withheld, onlyFor, isPublished, readersOf } = findStanding(campaign, () => {});
  const staysHidden = ({ until }: Hidden): boolean => until === undefined || !isPublished(until);
  const isNew = ({ until = '' }: Hidden): boolean => !had.has(slug(until.replace(/^issues\//i, '')));
  const review: SecretsReview = {
    revealed: [],
    hidden: [],
    withheld: [...withheld].flatMap(([page, why]) => (isKeptBack(why) ? { ...pageRef(page), why } : [])),
  };
  for (const page of withAnnouncement(campaign).filter((page) => !isKeptBack(withheld.get(page)))) {
    const found: Record<'revealed' | 'hidden', PageSecrets['secrets']> = { revealed: [], hidden: [] };
    const visit = (source: SourcePage, spans: Hidden[], isListed: boolean, who?: string[]): void => {
      for (const span of spans.filter(({ kind }) => kind === 'secret')) {
        const { until } = span;
        if (staysHidden(span)) {
          const readers = readersOf(span).filter((name) => who?.includes(name) ?? true);
          if (readers.length > 0) visit(source, span.children, isListed, readers);
          else found.hidden.push({ until, text: secretWords(source, span, ({ kind }) => kind !== 'secret') });
          continue;
        }
        if (isNew(span) && !isListed)
          found.revealed.push({ until, text: secretWords(source, span, staysHidden) });
        visit(source, span.children, isListed || isNew(span), who);
      }
    };
    for (const source of textsOf(page))
      visit(source, findSigns(source.text, source.bodyStart, () => {}).hidden, false, onlyFor.get(page));
    for (const list of ['revealed', 'hidden'] as const) {
      if (found[list].length > 0) review[list].push({ ...pageRef(page), secrets: found[list] });
    }
  }
  return review;
}
