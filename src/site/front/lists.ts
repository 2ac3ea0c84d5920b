import { addressOf } from '../../base/address.ts';
import { isAtTop, kinds } from '../../base/kinds.ts';
import * as routes from '../../base/routes.ts';
import type { Destination, Edition, PlainPage, Portrait } from '../../edition/model.ts';
import { actIn } from '../../edition/views/acts.ts';
import { withholdingOf } from '../../edition/views/rulebook.ts';
import { dateline } from '../../formats/issue.ts';

export interface FrontList {
  title: string;
  items: (Omit<Destination, 'withheld'> & {
    withheld?: ReturnType<typeof withholdingOf>;
    note?: string;
    image?: Portrait;
  })[];
  /** The index that has them all. */
  more?: Destination;
}

const few = 4;

/** A portrait leaves room beside it for the page's summary. */
function withSummary({ address, title, withheld, image, summary }: PlainPage): FrontList['items'][number] {
  return { address, title, withheld, image, note: image && summary };
}

/** The front page's lists that have something in them: those beside the latest issue, and those under it. */
export function frontLists(edition: Edition): { beside: FrontList[]; under: FrontList[] } {
  const { series, latest, rules, plainPages, t } = edition;
  const newestFirst = series.flatMap((run) => run.issues.toReversed());
  const freshRules = [
    ...new Set([...newestFirst.flatMap((issue) => issue.rules.map(({ rule }) => rule)), ...rules]),
  ];
  const freshPages = [...new Set([...newestFirst.flatMap((issue) => issue.plainPages), ...plainPages])];
  const grouped = freshPages.filter(({ group }) => group);
  // With no issue to lead, the usual kinds have room for a list each.
  const listed = edition.kinds.filter(({ isOwn }) => isOwn || !latest).slice(0, latest ? few : 2 * few);
  const byList = Map.groupBy(grouped, ({ group }) => listed.find(({ id }) => id === group?.id));

  const ofRules: FrontList[] = [
    {
      title: t('Latest rules'),
      items: freshRules.slice(0, few).map((rule) => {
        const { address, title, current } = rule;
        const note = current.issue && actIn(current, current.issue.label).join('');
        return { address, title, withheld: withholdingOf(rule), note };
      }),
      more: { address: routes.rules, title: t('The rulebook') },
    },
    {
      title: t('Work it out'),
      items: freshRules
        .flatMap((rule) => rule.calculators)
        .slice(0, few)
        .map(({ address, calculator }) => ({ address, title: calculator.title })),
      more: { address: routes.calculators, title: t('All calculators') },
    },
  ].filter(({ items }) => items.length > 0);
  const others: FrontList[] = [
    ...listed.map((list) => ({
      title: list.title,
      items: byList.get(list)!.slice(0, few).map(withSummary),
      more: { address: list.address, title: t('The whole list') },
    })),
    {
      title: t('Who and where'),
      items: byList.get(undefined)?.slice(0, few).map(withSummary) ?? [],
      more: { address: addressOf(routes.plainList, kinds.lore), title: t('All the lore') },
    },
    {
      title: t('Back issues'),
      items: newestFirst
        .filter((issue) => issue !== latest)
        .slice(0, few)
        .map((issue) => {
          const { address, title, withheld, image } = issue;
          return { address, title, withheld, image, note: dateline(issue) };
        }),
      more: { address: routes.issues, title: t('All issues') },
    },
    {
      title: t('Pages'),
      items: latest ? [] : plainPages.filter(({ kind }) => isAtTop(kind)).slice(0, 2 * few),
    },
  ].filter(({ items }) => items.length > 0);

  const all = [...ofRules, ...others];
  const besideLead = latest ? Math.max(ofRules.length, 1) : 0;
  return { beside: all.slice(0, besideLead), under: all.slice(besideLead) };
}
