import { addressOf, type Address } from '../base/address.ts';
import { isAtTop, kinds, listedKinds } from '../base/kinds.ts';
import * as routes from '../base/routes.ts';
import type { Edition, Page } from './model.ts';
import { chronicleOf } from './views/chronicle.ts';
import { departmentsOf } from './views/departments.ts';
import { paginate } from './views/installments.ts';

/** One page of a route: what fills the route's brackets, and what its template is given. */
interface RoutePage {
  params: Record<string, string | undefined>;
  props: object;
}

interface Route {
  /** Its pages in an edition. Without this it always has one. */
  pages?(edition: Edition): RoutePage[];
  /** Whether a page has anything on it. One that hasn't keeps its address, but no menu or sitemap offers it. */
  hasContent?(edition: Edition, page: RoutePage): unknown;
  /** The template that a build takes, under `site/`, if not the one of the route's name. */
  template?(edition: Edition): string;
  inSitemap?: true;
  /** Whether its template shows only its props, within the frame. Readers whose props are alike then share the page. */
  fromProps?: true;
  /** Whether a phone saves it among the first. */
  atTheTable?: true;
}

/** How many mentions a page holds, so that it doesn't grow with the site. Any more get a page of their own. */
export const mostMentions = 100;

const folderAndId = ({ kind, id }: Page): RoutePage['params'] => ({ folder: kinds[kind].folder, id });
const numberInAddress = ({ number }: { number: number }): string | undefined =>
  number > 1 ? String(number) : undefined;

/** The routes that are web pages, each with a template of its name in `site/routes/`. */
export const siteMap = {
  front: { inSitemap: true, atTheTable: true },
  issues: { hasContent: ({ issues }) => issues.length, inSitemap: true, atTheTable: true },
  issue: {
    fromProps: true,
    pages: ({ issues, series }) =>
      issues.map((issue) => {
        const onward = issue.next
          ? []
          : series.filter((other) => other !== issue.series).map((other) => other.issues[0]!);
        return { params: { id: issue.id }, props: { issue, onward } };
      }),
    inSitemap: true,
  },
  rules: { hasContent: ({ rules }) => rules.length, inSitemap: true, atTheTable: true },
  rule: {
    fromProps: true,
    pages: ({ rules }) => rules.map((rule) => ({ params: { id: rule.id }, props: { rule } })),
    inSitemap: true,
  },
  history: {
    fromProps: true,
    pages: ({ rules }) => rules.map((rule) => ({ params: { id: rule.id }, props: { rule } })),
  },
  version: {
    fromProps: true,
    pages: ({ rules }) =>
      rules.flatMap(({ id, versions }) =>
        versions.map((version) => ({ params: { id, version: version.id }, props: { version } })),
      ),
  },
  rulebook: {},
  plainList: {
    pages: ({ plainPages }) =>
      listedKinds.map((kind) => ({
        params: { folder: kinds[kind].folder },
        props: { kind, pages: plainPages.filter((page) => page.kind === kind) },
      })),
    hasContent: ({ plainPages }, { params }) =>
      plainPages.some(({ kind }) => kinds[kind].folder === params['folder']),
    inSitemap: true,
    atTheTable: true,
  },
  plainPage: {
    fromProps: true,
    pages: ({ plainPages }) =>
      plainPages
        .filter(({ kind }) => !isAtTop(kind))
        .map((page) => ({ params: folderAndId(page), props: { page } })),
    inSitemap: true,
  },
  kindList: {
    pages: (edition) => edition.kinds.map((list) => ({ params: { id: list.id }, props: { list } })),
    inSitemap: true,
    atTheTable: true,
  },
  topPage: {
    fromProps: true,
    pages: ({ plainPages }) =>
      plainPages
        .filter(({ kind }) => isAtTop(kind))
        .map((page) => ({ params: { id: page.id }, props: { page } })),
    inSitemap: true,
    atTheTable: true,
  },
  mentions: {
    fromProps: true,
    pages: ({ pages }) =>
      pages
        .filter((page) => kinds[page.kind].listsMentions && page.mentions.length > mostMentions)
        .map((page) => ({ params: folderAndId(page), props: { page } })),
  },
  calculators: { hasContent: ({ calculators }) => calculators.length, inSitemap: true, atTheTable: true },
  calculator: {
    fromProps: true,
    pages({ calculators, tables }) {
      const byName = new Map(tables.map((named) => [named.name, named]));
      return calculators.map((published) => ({
        params: { name: published.name },
        props: { published, tables: published.calculator.tables.flatMap((name) => byName.get(name) ?? []) },
      }));
    },
    inSitemap: true,
  },
  departments: { hasContent: (edition) => departmentsOf(edition).length, inSitemap: true },
  department: {
    fromProps: true,
    pages: (edition) =>
      departmentsOf(edition).flatMap(({ installments, ...department }) =>
        paginate(installments, department.address).map((listPage) => ({
          params: { id: department.id, number: numberInAddress(listPage) },
          props: {
            department,
            listPage,
            count: installments.length,
            hasManySeries: installments[0]?.issue.series !== installments.at(-1)?.issue.series,
          },
        })),
      ),
    inSitemap: true,
  },
  chronicle: {
    pages(edition) {
      const listPages = paginate(chronicleOf(edition), addressOf(routes.chronicle, {}));
      return listPages.map((listPage) => ({
        params: { number: numberInAddress(listPage) },
        props: { listPage, listPages },
      }));
    },
    hasContent: (edition) => chronicleOf(edition).length,
    inSitemap: true,
  },
  glossary: {
    hasContent: ({ config }) => Object.keys(config.glossary).length,
    inSitemap: true,
    atTheTable: true,
  },
  archive: {
    hasContent: ({ assets, config }) =>
      config.mirrors.length || assets.some(({ downloads }) => downloads.length),
    inSitemap: true,
  },
  screen: { hasContent: ({ tables }) => tables.length, atTheTable: true },
  character: {
    hasContent: ({ calculators, config }) => calculators.length + config.character.length,
    atTheTable: true,
  },
  tracker: {
    pages: ({ config }) => (config.tracker ? [{ params: {}, props: {} }] : []),
    hasContent: ({ config }) => config.tracker,
    template: ({ config }) => `tracker/${config.tracker === 'plain' ? 'plain' : 'dragonquest'}/page.astro`,
    atTheTable: true,
  },
  search: { atTheTable: true },
  former: {
    fromProps: true,
    pages: ({ redirects }) =>
      redirects.map((redirect) => ({ params: { address: redirect.from.slice(1, -1) }, props: redirect })),
  },
  notFound: {},
} satisfies Partial<Record<keyof typeof routes, Route>>;

export type RouteName = keyof typeof siteMap;
export const routeNames = Object.keys(siteMap) as RouteName[];

const onePage: RoutePage = { params: {}, props: {} };

export function pagesOf(name: RouteName, edition: Edition): RoutePage[] {
  return (siteMap[name] as Route).pages?.(edition) ?? [onePage];
}

/** The routes that Astro needs. It would make a page of any other that has no parts to fill in. */
export function routesOf(edition: Edition): RouteName[] {
  return routeNames.filter((name) => routes[name].includes('[') || pagesOf(name, edition).length > 0);
}

/** A route's pages, by their addresses. */
export function pagesByAddress(name: RouteName, edition: Edition): Map<Address, RoutePage> {
  return new Map(pagesOf(name, edition).map((page) => [addressOf<string>(routes[name], page.params), page]));
}

export function addressesOf(edition: Edition): Address[] {
  return routeNames.flatMap((name) => [...pagesByAddress(name, edition).keys()]);
}

export function isMadeFromProps(name: RouteName): boolean {
  return (siteMap[name] as Route).fromProps ?? false;
}

export function templateOf(name: RouteName, edition?: Edition): string {
  return (edition && (siteMap[name] as Route).template?.(edition)) ?? `routes/${name}.astro`;
}

/** Whether the page of a route with these parts has anything on it. */
export function hasContent(name: RouteName, edition: Edition, params: RoutePage['params'] = {}): boolean {
  const route: Route = siteMap[name];
  return !route.hasContent || Boolean(route.hasContent(edition, { ...onePage, params }));
}

/** The pages that have something on them, of the routes that are marked so. */
export function addressesMarked(mark: 'inSitemap' | 'atTheTable', edition: Edition): Address[] {
  return routeNames
    .filter((name) => (siteMap[name] as Route)[mark])
    .flatMap((name) =>
      [...pagesByAddress(name, edition)].flatMap(([address, { params }]) =>
        hasContent(name, edition, params) ? address : [],
      ),
    );
}
