import { kinds } from '../../base/kinds.ts';
import { today } from '../../campaign/date.ts';
import type { Terms } from '../../campaign/dialect/secret-terms.ts';
import type { Campaign, SourceIssue, SourcePage, SourceRule } from '../../campaign/page.ts';
import { findReaders } from '../../campaign/reader-names.ts';
import { didYouMean, type Fault } from '../../base/problems.ts';
import { slug } from '../../base/slug.ts';
import type { Report } from '../entry.ts';
import { once } from '../../base/lazy.ts';
import type { KeptBack, Withheld } from '../model.ts';
import { numberInWords } from './number-in-words.ts';

/** How a campaign's pages belong to one another, and which of them players may not see. */
export interface Standing {
  withheld: Map<SourcePage, Withheld>;
  /** The issue that a rule or lore page names. */
  issueOf: Map<SourcePage, SourceIssue>;
  /** The first version of the rule that a revision revises. */
  originalOf: Map<SourcePage, SourceRule>;
  /** The pages that only some readers get, by their own `for` or that of their issue or rule. */
  onlyFor: Map<SourcePage, string[]>;
  /** Whether everyone has an issue. */
  isPublished(issue: string): boolean;
  /** Who has a secret before everyone does: those whom it names, and those who have the issue that it waits for. */
  readersOf(terms: Terms): string[];
  /** Why a secret that waits for this issue may wait in vain, or for the wrong one. One for an issue not yet written is sound. */
  doubt(until: string): (Fault & { warning: boolean }) | undefined;
}

const issueOrRuleFolder = new RegExp(`^(${kinds.issue.folder}|${kinds.rule.folder})/`, 'i');

/** An id may be given in full, as `rules/vision`, or as a link to its file, which Obsidian changes when it renames that. */
export function idIn(name: string): string {
  const linked = /^\[\[(?:[^|]*\/)?([^/|]*)(?:\|.*)?\]\]$/.exec(name)?.[1];
  return slug(linked ?? name.replace(issueOrRuleFolder, ''));
}

function byId<Page extends SourcePage>(pages: Page[]): Map<string, Page> {
  const formerly = pages.flatMap((page) => page.fields.formerly.map((id) => [slug(id), page] as const));
  return new Map([...formerly, ...pages.map((page) => [page.id, page] as const)]);
}

/**
 * The one place that decides which pages are published, to everyone or to one `reader`. A page whose issue or rule
 * can't be found is withheld.
 */
export function findStanding({ pages, config }: Campaign, report: Report, reader?: string): Standing {
  const issues = byId(pages.filter((page) => page.kind === 'issue'));
  const rules = byId(pages.filter((page) => page.kind === 'rule'));
  const issueOf: Standing['issueOf'] = new Map();
  const originalOf: Standing['originalOf'] = new Map();

  const otherNames = once(
    () =>
      new Map(
        [...issues.values()].flatMap((issue) => {
          const inWords = numberInWords(issue, config);
          const { title, number = inWords?.number ?? issue.id } = issue.fields;
          return [title, number, inWords?.opening ?? number, `issue ${number}`].map((name) => [
            slug(name),
            issue.id,
          ]);
        }),
      ),
  );
  const remedy = (name: string): string => {
    const meant = otherNames().get(slug(name));
    const otherwise = `Give the issue's id, which is its file name without the ending. ${ifRenamed(name)}`;
    if (meant) return `Did you mean "${meant}"? An issue's id is its file name without the ending.`;
    return name.length > 2
      ? didYouMean(name, issues.keys(), otherwise)
      : `Write that issue first, or correct this. ${otherwise}`;
  };

  const findIssue = (page: SourcePage, name: string): void => {
    const issue = issues.get(idIn(name));
    if (issue) return void issueOf.set(page, issue);
    report(page.placeOf('issue'), `There is no issue "${name}".`, remedy(name));
  };

  const findOriginal = (page: SourceRule, name: string): void => {
    const original = rules.get(idIn(name));
    const place = page.placeOf('revises');
    if (!original) {
      const originals = [...rules].flatMap(([id, rule]) => (isRevision(rule) ? [] : id));
      const fix = didYouMean(name, originals, `Give the rule's id. ${ifRenamed(name)}`);
      report(place, `There is no rule "${name}" to revise.`, fix);
    } else if (original.fields.revises !== undefined) {
      report(place, `"${name}" is itself a revision.`, "Give the id of the rule's first version.");
    } else if (page.fields.issue === undefined) {
      report(place, 'A revision needs the issue that prints it.', 'Add "issue: …".');
    } else originalOf.set(page, original);
  };

  for (const page of pages) {
    if (page.kind !== 'issue' && page.fields.issue !== undefined) findIssue(page, page.fields.issue);
    if (isRevision(page)) findOriginal(page, page.fields.revises);
  }

  const now = today();
  /** Why no player gets a page, or the only readers who do. With neither, everyone does. */
  const accessTo = (page: SourcePage): KeptBack | string[] | undefined => {
    if (page.fields.secret) return 'secret';
    if (page.fields.draft) return 'draft';
    let readers = page.fields.for && findReaders(config.readers, page.fields.for);
    if (readers?.length === 0) return 'secret';
    if (page.kind === 'issue') {
      const { date, released } = page.fields;
      return date && date.iso > now && date.iso !== released?.iso ? 'future' : readers;
    }
    const goesWith = (other: SourcePage | undefined): boolean => {
      const theirs = other ? accessTo(other) : [];
      if (Array.isArray(theirs)) readers = theirs.filter((name) => readers?.includes(name) ?? true);
      return typeof theirs !== 'string' && readers?.length !== 0;
    };
    if (page.fields.issue !== undefined && !goesWith(issueOf.get(page))) return 'with its issue';
    if (isRevision(page) && !goesWith(originalOf.get(page))) return 'with its rule';
    return readers;
  };

  const withheld: Standing['withheld'] = new Map();
  const onlyFor: Standing['onlyFor'] = new Map();
  for (const page of pages) {
    const access = accessTo(page);
    if (typeof access === 'string') withheld.set(page, access);
    else if (access) {
      onlyFor.set(page, access);
      if (reader === undefined || !access.includes(reader)) withheld.set(page, `for ${access.join(', ')}`);
    }
  }
  const awaited = (name: string): SourceIssue | undefined => {
    const issue = issues.get(idIn(name));
    return issue?.id === idIn(name) ? issue : undefined;
  };
  const isPublished = (name: string): boolean => {
    const issue = awaited(name);
    return issue !== undefined && !withheld.has(issue) && !onlyFor.has(issue);
  };
  const readersOf: Standing['readersOf'] = ({ until, for: names = [] }) => {
    const issue = until === undefined ? undefined : awaited(until);
    const all = [...names, ...((issue && onlyFor.get(issue)) ?? [])];
    return all.length > 0 ? findReaders(config.readers, all) : [];
  };
  const doubt: Standing['doubt'] = (until) => {
    const toCome = /\d/.test(until) && !/^issue\b/i.test(until) && !otherNames().has(slug(until));
    const issue = issues.get(idIn(until));
    if (issue && issue.id !== idIn(until)) {
      const message = `"${until}" is a former id of the issue "${issue.id}", and may also be that of one to come.`;
      const fix = `To publish this with that issue, write until="${issue.id}". To keep it hidden, take "until" out, or take "${until}" out of that issue's "formerly".`;
      return { message, fix, warning: withheld.has(issue) };
    }
    if (issue || toCome) return undefined;
    return {
      message: `No issue has the id "${until}", so this stays secret.`,
      fix: remedy(until),
      warning: true,
    };
  };
  return { withheld, issueOf, originalOf, onlyFor, isPublished, readersOf, doubt };
}

/** How a page is marked in an edition that has it. */
export function withholding({ withheld, onlyFor }: Standing, page: SourcePage): Withheld | undefined {
  return withheld.get(page) ?? (onlyFor.has(page) ? 'yours' : undefined);
}

export function isRevision(page: SourcePage): page is SourceRule & { fields: { revises: string } } {
  return page.kind === 'rule' && page.fields.revises !== undefined;
}

export function ifRenamed(oldId: string): string {
  return `If you renamed its file, add "formerly: ${slug(oldId)}" to it.`;
}
