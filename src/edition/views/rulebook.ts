import { hash } from 'node:crypto';
import { slug } from '../../base/slug.ts';
import { obtain } from '../../base/lazy.ts';
import type { Edition, Issue, Rule, RuleVersion, Withheld } from '../model.ts';
import { byTitle } from '../pages/order.ts';
import { actOf } from './acts.ts';
import { blocksOf } from './difference/blocks.ts';

export interface Category {
  /** Its anchor. */
  id: string;
  title: string;
  rules: Rule[];
}

/** What one issue did to the rulebook. */
export interface RuleNews {
  issue: Issue;
  added: RuleVersion[];
  /** Revisions and repeals. */
  changed: RuleVersion[];
}

const recentIssues = 3;

/** The rules in force. "Combat" and "combat" are one category, and rules that have none come last. */
export function categoriesOf({ rules, config, t }: Edition): Category[] {
  const named = new Map<string, Category>();
  const others: Rule[] = [];
  for (const rule of rules.filter(({ repealed }) => !repealed)) {
    const title = rule.category ?? '';
    const id = `_in-${slug(title) || title}`;
    (title ? obtain(named, id, () => ({ id, title, rules: [] })).rules : others).push(rule);
  }
  const categories = [...named.values()].sort(byTitle(config));
  const rest = {
    id: '_other',
    title: categories.length > 0 ? t('Other rules') : t('Rules in force'),
    rules: others,
  };
  return others.length > 0 ? [...categories, rest] : categories;
}

/** The last few issues that set a rule, newest first. They are of one series, as two may have no common order. */
export function ruleNews({ series }: Edition): RuleNews[] {
  const setsRules = (issue: Issue): boolean => issue.rules.length > 0;
  const isFirst = (version: RuleVersion): boolean => actOf(version) === 'Set';
  const issues = series.find(({ issues }) => issues.some(setsRules))?.issues.filter(setsRules) ?? [];
  return issues
    .slice(-recentIssues)
    .reverse()
    .map((issue) => ({
      issue,
      added: issue.rules.filter(isFirst),
      changed: issue.rules.filter((version) => !isFirst(version)),
    }));
}

/** Why players don't have a rule as the GM's view shows it: all of it is withheld, or else its newest version. */
export function withholdingOf({ withheld, current }: Rule): Withheld | undefined {
  return withheld ?? current.withheld;
}

/** A short hash of a rule's version, words and figures, by which a reader's browser sees that it has changed. */
export function hashOf({ current, body }: Rule): string {
  const content = JSON.stringify([current.id, current.repealed, blocksOf(body.tree)]);
  return hash('sha256', content, 'base64url').slice(0, 8);
}
