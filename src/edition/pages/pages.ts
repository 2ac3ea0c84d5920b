import { addressOf } from '../../base/address.ts';
import { kinds, pageAddress, type PageKind } from '../../base/kinds.ts';
import * as routes from '../../base/routes.ts';
import { slug } from '../../base/slug.ts';
import { readGameDate } from '../../campaign/game-date.ts';
import { findLoreKind } from '../../campaign/lore-kinds.ts';
import type { Config } from '../../campaign/config.ts';
import type { SourceIssue, SourcePlainPage, SourcePage, SourceRule } from '../../campaign/page.ts';
import { writeDate } from '../../language/dates.ts';
import { translator } from '../../language/translator.ts';
import type { Translate } from '../../language/wording.ts';
import type { Report } from '../entry.ts';
import { obtain } from '../../base/lazy.ts';
import type { Issue, Page, PlainPage, Rule, RuleVersion, Series } from '../model.ts';
import { numberInWords } from './number-in-words.ts';
import { whichFirst } from './moment.ts';
import { byTitle } from './order.ts';
import { groupBySeries } from './series.ts';
import { isRevision, withholding, type Standing } from './standing.ts';

/** The pages of an edition as their front matter gives them. What comes of their text is added afterwards. */
export interface Pages {
  series: Series[];
  rules: Rule[];
  plainPages: PlainPage[];
  bySource: Map<SourcePage, { page: Page; version?: RuleVersion }>;
}

interface PageContext {
  config: Config;
  standing: Standing;
  bySource: Pages['bySource'];
  report: Report;
}

export function makePages(sources: SourcePage[], config: Config, standing: Standing, report: Report): Pages {
  const context: PageContext = { config, standing, bySource: new Map(), report };
  const issues = sources.filter((source) => source.kind === 'issue');
  const series = groupBySeries(config, issues, report).map(({ sources: run, ...about }) => {
    const made: Series = { ...about, issues: [] };
    for (const source of run) made.issues.push(makeIssue(source, made, context));
    return made;
  });

  const revisions = new Map<SourcePage | undefined, SourceRule[]>();
  for (const source of sources) {
    if (isRevision(source) && standing.issueOf.has(source)) {
      obtain(revisions, standing.originalOf.get(source), () => []).push(source);
    }
  }
  const rules = sources
    .flatMap((source) => (source.kind === 'rule' && !isRevision(source) ? source : []))
    .map((original) => makeRule(original, revisions.get(original) ?? [], context))
    .sort(byTitle(config));
  for (const version of rules.flatMap(({ versions }) => versions)) version.issue?.rules.push(version);

  const plainPages = sources
    .filter((source): source is SourcePlainPage => kinds[source.kind].form === 'plain')
    .map((source) => makePlainPage(source, context))
    .sort(byTitle(config));
  for (const page of plainPages) page.issue?.plainPages.push(page);
  return { series, rules, plainPages, bySource: context.bySource };
}

function commonFields(
  source: SourcePage,
  { standing, config }: PageContext,
): Partial<Omit<Page, 'kind'>> & { kind: PageKind } {
  const { title, summary, author, aliases, tags } = source.fields;
  const t = translator(config);
  return {
    t,
    kind: source.kind,
    id: source.id,
    address: pageAddress(source),
    label: t(kinds[source.kind].label),
    title,
    summary,
    author,
    aliases,
    tags,
    withheld: withholding(standing, source),
  };
}

function issueOf(source: SourcePage, { standing, bySource }: PageContext): Issue | undefined {
  const issue = standing.issueOf.get(source);
  return issue && (bySource.get(issue)?.page as Issue | undefined);
}

/** The number in a file's name, such as `issue-4` or `ausgabe-4`. */
export function withoutNoun(number: string, t: Translate): string {
  const [word = '', rest] = number.split(/[- ](.+)/);
  return rest && ['issue', slug(t('issue'))].includes(slug(word)) ? rest : number;
}

export function issueLabel(source: SourceIssue, config: PageContext['config']): string {
  const { volume, number = source.id } = source.fields;
  const t = translator(config);
  return volume
    ? t('Volume {volume}, number {number}', { volume, number })
    : t('Issue {number}', { number: numberInWords(source, config)?.number ?? withoutNoun(number, t) });
}

function makeIssue(source: SourceIssue, series: Series, context: PageContext): Issue {
  const { volume, date, number = source.id } = source.fields;
  const previous = series.issues.at(-1);
  const t = translator(context.config);
  const fields: Partial<Issue> = {
    series,
    number,
    volume,
    label: issueLabel(source, context.config),
    date: date && { ...date, text: writeDate(date.iso, t.locale) },
    previous,
    rules: [],
    plainPages: [],
  };
  const issue = { ...commonFields(source, context), ...fields } as Issue;
  if (previous) previous.next = issue;

  const gameDate =
    source.fields.gameDate && readGameDate(source.fields.gameDate, context.config.calendar, t.locale);
  if (gameDate && 'message' in gameDate) {
    context.report(source.placeOf('gameDate'), `"gameDate" ${gameDate.message}.`, gameDate.fix);
  } else if (gameDate) issue.gameDate = gameDate;
  context.bySource.set(source, { page: issue });
  return issue;
}

function makePlainPage(source: SourcePlainPage, context: PageContext): PlainPage {
  const group = source.fields.kind && findLoreKind(context.config, source.fields.kind);
  const fields: Partial<PlainPage> = { group: group || undefined, issue: issueOf(source, context) };
  const page = { ...commonFields(source, context), ...fields } as PlainPage;
  context.bySource.set(source, { page });
  return page;
}

/** A revision is a whole new text, but keeps the rule's names, tags, category and author unless it gives its own. */
function makeRule(original: SourceRule, revisions: SourceRule[], context: PageContext): Rule {
  const sources = inOrder(original, revisions, context);
  const newest = <Key extends 'category' | 'author'>(key: Key): string | undefined =>
    sources.findLast(({ fields }) => fields[key] !== undefined)?.fields[key];
  const all = (key: 'aliases' | 'tags'): string[] => [
    ...new Set(sources.flatMap(({ fields }) => fields[key])),
  ];
  const { title, summary, repealed } = (sources.at(-1) ?? original).fields;
  const fields: Partial<Rule> = {
    title,
    summary,
    repealed,
    aliases: all('aliases'),
    tags: all('tags'),
  };
  const rule = {
    ...commonFields(original, context),
    ...fields,
    category: newest('category'),
    author: newest('author'),
  } as Rule;

  rule.versions = sources.map((source) => {
    const issue = issueOf(source, context);
    const id = issue?.id ?? 'original';
    const { title, author, change, repealed } = source.fields;
    if (issue && ['history', 'original'].includes(id)) {
      const message = `An issue called "${id}" can't set a rule, as that address is taken.`;
      context.report(source.placeOf('issue'), message, "Rename the issue's file.");
    }
    const withheld = withholding(context.standing, source);
    const version = {
      rule,
      id,
      address: addressOf(routes.version, { id: rule.id, version: id }),
      title,
      author,
      issue,
      change,
      repealed,
      withheld,
    };
    context.bySource.set(source, { page: rule, version: version as RuleVersion });
    return (rule.current = version as RuleVersion);
  });
  rule.issue = rule.current.issue;
  return rule;
}

/** A rule's versions, oldest first. A revision that has no certain place among them is reported and left out. */
function inOrder(original: SourceRule, revisions: SourceRule[], context: PageContext): SourceRule[] {
  const order = (a: SourceRule, b: SourceRule): number | undefined => {
    const [first, second] = [issueOf(a, context), issueOf(b, context)];
    return first && second ? whichFirst(first, second) : -1;
  };
  const sources = [original];
  for (const revision of revisions.sort((a, b) => order(a, b) ?? 0)) {
    const last = sources.at(-1) ?? original;
    const gap = order(last, revision);
    const refuse = (message: string, fix: string): void =>
      context.report(revision.placeOf('issue'), message, fix);
    if (gap === undefined) {
      refuse(
        `This revision and ${last.file} are in different series, so their order is unknown.`,
        'Give both issues a "date", on different days.',
      );
    } else if (gap === 0) {
      refuse(
        `${last.file} is already this issue's version of the rule.`,
        'Merge the two, or move one to another issue.',
      );
    } else if (gap > 0) {
      refuse(
        `This revision's issue came out before that of ${last.file}.`,
        'Correct one of the two "issue" fields.',
      );
    } else sources.push(revision);
  }
  return sources;
}
