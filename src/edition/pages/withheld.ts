import { kinds } from '../../base/kinds.ts';
import { today } from '../../campaign/date.ts';
import type { Campaign, SourceIssue, SourcePage, SourceRule } from '../../campaign/page.ts';
import { findReader } from '../../campaign/readers.ts';
import { didYouMean, type Fault } from '../../base/problems.ts';
import { slug } from '../../base/slug.ts';
import type { Report } from '../entry.ts';
import { once } from '../../base/lazy.ts';
import type { Withheld } from '../model.ts';

/** How a campaign's pages belong to one another, and which of them players may not see. */
export interface Standing {
  withheld: Map<SourcePage, Withheld>;
  /** The issue that a rule or lore page names. */
  issueOf: Map<SourcePage, SourceIssue>;
  /** The first version of the rule that a revision revises. */
  originalOf: Map<SourcePage, SourceRule>;
  isPublished(issue: string): boolean;
  /** Why a secret that waits for this issue may wait in vain, or for the wrong one. One for an issue not yet written is sound. */
  doubt(until: string): (Fault & { warning: boolean }) | undefined;
}

const issueOrRuleFolder = new RegExp(`^(${kinds.issue.folder}|${kinds.rule.folder})/`, 'i');

/** An id may be given in full, as `rules/vision`. */
export function idIn(name: string): string {
  return slug(name.replace(issueOrRuleFolder, ''));
}

function byId<Page extends SourcePage>(pages: Page[]): Map<string, Page> {
  const formerly = pages.flatMap((page) => page.fields.formerly.map((id) => [slug(id), page] as const));
  return new Map([...formerly, ...pages.map((page) => [page.id, page] as const)]);
}

/** The one place that decides which pages are published. A page whose issue or rule can't be found is withheld. */
export function findStanding({ pages }: Campaign, report: Report, reader?: string): Standing {
  const issues = byId(pages.filter((page) => page.kind === 'issue'));
  const rules = byId(pages.filter((page) => page.kind === 'rule'));
  const issueOf: Standing['issueOf'] = new Map();
  const originalOf: Standing['originalOf'] = new Map();

  const otherNames = once(
    () =>
      new Map(
        [...issues.values()].flatMap(({ id, fields: { title, number = id } }) =>
          [title, number, `issue ${number}`].map((name) => [slug(name), id]),
        ),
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
  const reason = (page: SourcePage): Withheld | undefined => {
    if (page.fields.secret) return 'secret';
    if (page.fields.draft) return 'draft';
    if (page.fields.for && !(reader && findReader(page.fields.for, reader))) return 'secret';
    if (page.kind === 'issue') {
      const { date, released } = page.fields;
      return date && date.iso > now && date.iso !== released?.iso ? 'future' : undefined;
    }
    const [issue, original] = [issueOf.get(page), originalOf.get(page)];
    if (page.fields.issue !== undefined && (!issue || reason(issue))) return 'with its issue';
    if (isRevision(page) && (!original || reason(original))) return 'with its rule';
    return undefined;
  };

  const withheld: Standing['withheld'] = new Map();
  for (const page of pages) {
    const why = reason(page);
    if (why) withheld.set(page, why);
  }
  const isPublished = (name: string): boolean => {
    const issue = issues.get(idIn(name));
    return issue?.id === idIn(name) && !withheld.has(issue);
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
  return { withheld, issueOf, originalOf, isPublished, doubt };
}

export function isRevision(page: SourcePage): page is SourceRule & { fields: { revises: string } } {
  return page.kind === 'rule' && page.fields.revises !== undefined;
}

export function ifRenamed(oldId: string): string {
  return `If you renamed its file, add "formerly: ${slug(oldId)}" to it.`;
}
