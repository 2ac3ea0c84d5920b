import { compareDates } from '../../campaign/date.ts';
import type { Campaign } from '../../campaign/page.ts';
import { obtain } from '../../base/lazy.ts';
import { compareIssues, type Numbered } from '../../edition/pages/order.ts';
import { findStanding } from '../../edition/pages/standing.ts';
import { withoutPointZero } from '../../authoring/next-number.ts';
import { nameOf } from '../../authoring/page-ids.ts';
import type { NewPage } from '../manuscript.ts';
import type { TakeId } from './ids.ts';

interface KnownRule {
  id: string;
  name: string;
  /** The issue of each version, the first version's first. */
  issues: Numbered[];
  withheld: boolean;
}

/** How many earlier rules one is compared with, so that a huge import stays quick. */
const mostCompared = 500;

const revisedWords = 'revised|revision|revisited|updated?|amended|corrected|errata|redux|again|new version';
const revisedMark = new RegExp(
  String.raw`[\s,:(–—-]+(?:${revisedWords})\W{0,3}$|^(?:revised|updated|amended)[\s:–—-]+`,
  'i',
);

/** A key for an issue's place in its series, which is the same for 4 and 4.0. */
export function numberOf({
  id,
  fields,
}: {
  id: string;
  fields: { volume?: string; number?: string };
}): string {
  return `${fields.volume} ${withoutPointZero(fields.number ?? id)}`;
}

export function issueOrderOf({ id, fields: { date, ...fields } }: NewPage): Numbered {
  return { id, fields: { ...fields, date: date === undefined ? undefined : { iso: date, text: date } } };
}

/**
 * A function that gives a rule from an issue its id, and makes it a revision if an earlier issue had that rule.
 * It returns the id by which the issue places it. Issues must come oldest first.
 */
export function rulePlacer(
  campaign: Campaign,
  pages: NewPage[],
  takeId: TakeId,
): (rule: NewPage, issue: NewPage) => string {
  const known = Map.groupBy(knownRules(campaign), ({ name }) => name);
  const learn = (name: string, id: string, issues: Numbered[], withheld: boolean): void =>
    void obtain(known, name, () => []).push({ id, name, issues, withheld });
  for (const { kind, id, fields } of pages) {
    if (kind === 'rule' && !fields.secret) learn(nameOf(fields.title ?? ''), id, [], !!fields.draft);
  }
  const order = (a: Numbered, b: Numbered): number | undefined => {
    const seriesOf = ({ fields }: Numbered): string =>
      nameOf(fields.series ?? campaign.config.series[0]?.title ?? campaign.config.title);
    if (seriesOf(a) === seriesOf(b)) return numberOf(a) === numberOf(b) ? undefined : compareIssues(a, b);
    return compareDates(a.fields.date, b.fields.date);
  };

  return (rule, issue) => {
    const { fields, manuscript } = rule;
    const [title, printedIn] = [fields.title ?? '', issueOrderOf(issue)];
    const bare = title.replace(revisedMark, '') || title;
    const name = nameOf(bare);
    const isAlike = (other: string): boolean =>
      `-${name}-`.includes(`-${other}-`) || `-${other}-`.includes(`-${name}-`);
    const alike =
      bare === title || known.has(name) ? [] : known.keys().take(mostCompared).filter(isAlike).toArray();
    const namesakes = known.get(alike.length === 1 ? (alike[0] ?? '') : name)?.slice(0, mostCompared) ?? [];
    const same = namesakes.find(({ issues, withheld }) => {
      const gaps = issues.map((earlier) => order(earlier, printedIn));
      const isShownWithIt = !fields.secret && (fields.draft || !withheld);
      return isShownWithIt && (gaps[0] ?? 0) < 0 && !gaps.includes(undefined);
    });

    if (same) {
      same.issues.push(printedIn);
      Object.assign(fields, { title: bare, revises: same.id });
      rule.id = takeId('rule', [`${same.id} ${issue.id}`]);
      const message = `This now replaces the rule "${same.id}". If it only adds to it, copy the rest in.`;
      manuscript.doubts.push({ message, near: `revises: ${same.id}` });
      return same.id;
    }
    rule.id = takeId('rule', [bare, `${bare} ${issue.id}`]);
    if (namesakes[0] || bare !== title) {
      const message = namesakes[0]
        ? `This may be a version of the rule "${namesakes[0].id}". If it is, give the later one "revises".`
        : 'This is a revision of a rule that has not been imported, so it stands alone.';
      manuscript.doubts.push({ message, near: title });
    }
    if (!fields.secret) learn(name, rule.id, [printedIn], !!fields.draft);
    return rule.id;
  };
}

function knownRules(campaign: Campaign): KnownRule[] {
  const { withheld, issueOf, originalOf } = findStanding(campaign, () => undefined);
  const rules = campaign.pages.filter((page) => page.kind === 'rule' && withheld.get(page) !== 'secret');
  const versions = Map.groupBy(rules, (page) => originalOf.get(page) ?? page);
  return [...versions].map(([first, all]) => {
    const name = nameOf(first.fields.title.replace(revisedMark, ''));
    // Nothing says whether a rule with no issue is older than a back issue.
    const issues = issueOf.has(first)
      ? [...new Set([first, ...all])].flatMap((page) => issueOf.get(page) ?? [])
      : [];
    return { id: first.id, name, issues, withheld: withheld.has(first) };
  });
}
