import { posix } from 'node:path';
import type { Campaign, SourcePage, SourceRule } from '../campaign/page.ts';
import { Refusal } from '../base/problems.ts';
import type { Issue, Rule, RuleVersion } from '../edition/model.ts';
import { whichFirst } from '../edition/pages/moment.ts';
import { makePages } from '../edition/pages/pages.ts';
import { findStanding } from '../edition/pages/standing.ts';
import { isKeptBack } from '../edition/withheld.ts';
import { findPage } from './find-page.ts';
import { createPage, nameInField } from './new-page.ts';

interface Revision {
  rule: string;
  issue: string;
  change?: string;
  repeal?: boolean;
}

interface Started {
  file: string;
  /** The file whose text it starts from. */
  from: string;
  /** Later versions that players don't have, whose changes are therefore not in it. */
  passedOver: string[];
}

/** Starts a revision from the rule as players will know it when the issue comes out. */
export function revise(campaign: Campaign, asked: Revision): Started {
  const ruleSource = findPage(campaign, asked.rule, 'rule');
  const issueSource = findPage(campaign, asked.issue, 'issue');
  const standing = findStanding(campaign, () => {});
  const { bySource } = makePages(campaign.pages, campaign.config, standing, () => {});
  const sources = new Map<RuleVersion | undefined, SourcePage>(
    [...bySource].map(([source, { version }]) => [version, source]),
  );
  const sourceOf = (version: RuleVersion): SourceRule => sources.get(version) as SourceRule;

  const original = standing.originalOf.get(ruleSource) ?? ruleSource;
  const rule = bySource.get(original)?.page as Rule | undefined;
  const issue = bySource.get(issueSource)?.page as Issue;
  const unread = campaign.problems.filter(({ file }) =>
    rule?.versions.some((each) => sourceOf(each).file === file),
  );
  if (!rule || unread.length > 0) throw new Refusal('The rule has a problem. Put that right first.', unread);

  const taken = campaign.pages.find(
    (page) =>
      standing.issueOf.get(page) === issueSource &&
      page.kind === 'rule' &&
      (standing.originalOf.get(page) ?? page).id === rule.id,
  );
  if (taken) throw new Refusal(`${taken.file} is already that issue's version of the rule. Edit that.`);

  const earlier = rule.versions.filter((each) => !each.issue || (whichFirst(each.issue, issue) ?? -1) < 0);
  const base =
    earlier.findLast(({ withheld }) => !withheld || (!isKeptBack(withheld) && withheld === rule.withheld)) ??
    earlier[0];
  if (!base) throw new Refusal(`${issue.label} came out before the rule did. Name a later issue.`);

  const { file: from, fields, text, bodyStart } = sourceOf(base);
  const { title, summary, author, autolink, secret, image } = fields;
  const facts = Object.entries(fields.facts).map(([name, values]) => [
    name,
    values.length > 1 ? values : values.join(),
  ]);
  // Beside the text that it copies, so that the paths of pictures still hold.
  const file = createPage(
    campaign,
    { kind: 'rule', id: `${rule.id}-${issue.id}`, folder: posix.dirname(from) },
    {
      title,
      summary,
      author,
      autolink,
      image,
      facts: facts.length > 0 ? Object.fromEntries(facts) : undefined,
      revises: nameInField(campaign, original),
      issue: nameInField(campaign, issueSource),
      change: asked.change ?? '',
      repealed: asked.repeal,
      secret: secret || undefined,
    },
    text.slice(bodyStart),
  );
  return {
    file,
    from,
    passedOver: earlier.slice(earlier.indexOf(base) + 1).map((each) => sourceOf(each).file),
  };
}
