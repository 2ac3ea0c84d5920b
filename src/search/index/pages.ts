import type {
  Edition,
  Issue,
  Page,
  PlainPage,
  PublishedCalculator,
  Rule,
  RuleVersion,
} from '../../edition/model.ts';
import type { Listing } from '../guide.ts';
import type { PageText } from '../page-text.ts';
import { passagesOf } from './passages.ts';

/** A page as search sees it. */
export interface SearchablePage {
  listing: Omit<Listing, 'id' | 'length' | 'substance'>;
  /** Words that describe it without being in its text. */
  keywords: string[];
  text: PageText;
}

/** Every page that search can find. They are made one at a time, so that Pagefind can start on the first while the rest are read. */
export function* searchablePages(edition: Edition): Generator<SearchablePage> {
  for (const rule of edition.rules) {
    yield todaysRule(rule);
    for (const version of rule.versions) if (version !== rule.current) yield earlierVersion(version);
  }
  for (const page of edition.plainPages) yield plainPage(page);
  for (const issue of edition.issues.toReversed()) yield issuePage(issue);
}

function markIf({ withheld }: Pick<Page, 'withheld'>): Pick<PageText, 'yours'> {
  return withheld === 'yours' ? { yours: true } : {};
}

function anyPage(
  page: Page,
  listed: Partial<Listing>,
  calculators: PublishedCalculator[] = [],
): SearchablePage {
  const { address, kind, title, aliases } = page;
  const offered = calculators.map(({ calculator, address }) => ({ title: calculator.title, address }));
  return {
    listing: {
      address,
      kind,
      label: kind === 'issue' ? undefined : page.label,
      title,
      aliases: aliases.length ? aliases : undefined,
      ...listed,
    },
    keywords: [page.summary ?? '', page.author ?? '', ...page.tags, ...offered.map(({ title }) => title)],
    text: {
      description: page.description,
      calculators: offered,
      passages: passagesOf(page.body.tree),
      ...markIf(page.kind === 'rule' ? page.current : page),
    },
  };
}

function todaysRule(rule: Rule): SearchablePage {
  const listed = { category: rule.category, series: rule.current.issue?.series.title };
  return rule.repealed
    ? anyPage(rule, { ...listed, past: rule.t('Repealed') })
    : anyPage(rule, listed, rule.calculators);
}

function earlierVersion({ rule, address, title, issue, body, withheld }: RuleVersion): SearchablePage {
  return {
    listing: {
      address,
      kind: 'rule',
      label: rule.label,
      title,
      note: issue?.label,
      category: rule.category,
      series: issue?.series.title,
      past: rule.repealed ? rule.t('Repealed') : rule.t('Superseded'),
    },
    keywords: [],
    text: { description: '', calculators: [], passages: passagesOf(body.tree), ...markIf({ withheld }) },
  };
}

function plainPage(page: PlainPage): SearchablePage {
  const found = anyPage(page, { note: page.group?.name, series: page.issue?.series.title });
  if (page.group?.isOwn) found.keywords.push(page.group.title);
  return found;
}

function issuePage(issue: Issue): SearchablePage {
  const found = anyPage(issue, { note: issue.label, series: issue.series.title });
  found.keywords.push(issue.date?.text ?? '', issue.gameDate?.text ?? '');
  return found;
}
