import type { Reading } from '../campaign/dialect/read.ts';
import type { Campaign, SourcePage } from '../campaign/page.ts';
import type { Place } from '../base/problems.ts';
import type { Address, Audience, Page, RuleVersion, Withheld } from './model.ts';

/** One file that is in the edition: an issue, a lore page, or one version of a rule. */
export interface Entry {
  source: SourcePage;
  reading: Reading;
  page: Page;
  version?: RuleVersion;
}

export type Report = (place: Place, message: string, fix: string) => void;

/** What the steps that make an edition start from. Only this folder sees it, as it still knows what is withheld. */
export interface EditionContext {
  campaign: Campaign;
  audience: Audience;
  withheld: Map<SourcePage, Withheld>;
  entries: Map<SourcePage, Entry>;
  /** A rule's entry is its current version's. */
  entryOf(page: Page | RuleVersion): Entry;
  report: Report;
  warn: Report;
}

export function isCurrent({ version }: Entry): boolean {
  return !version || version === version.rule.current;
}

/** Where this very text is to be read. */
export function entryAddress(entry: Entry): Address {
  return isCurrent(entry) ? entry.page.address : entry.version!.address;
}
