import { addressOf, type Address } from './address.ts';
import * as routes from './routes.ts';

/** What a kind of page has and does. */
export interface Kind {
  /** Its folder under `content/`, which also starts its pages' addresses. */
  folder: string;
  /**
   * A `numbered` page has a place in a series, and a `versioned` one is revised by issue. A `plain` one is only its
   * text, so a new plain kind needs nothing but its row here.
   */
  form: 'numbered' | 'versioned' | 'plain';
  /** Whether its pages are at the top of the site, as `/about/` is, and have no list. */
  atTop?: true;
  /** One of them, as in "3 lore pages", and as in "not a field of a lore page". */
  noun: string;
  subject: string;
  /** The word above a page's title. */
  label: string;
  /** The heading of their list, and of their filter in search. */
  title: string;
  /** What the `kind` field may say, each with its heading in the list. The last is the default, and the setting `kinds` adds more. */
  groups?: { id: string; title: string }[];
  /** Whether a name of one word links itself. Longer names do for every kind. */
  linksByOneWord: boolean;
  /** Whether a page lists those that mention it. */
  listsMentions: boolean;
  /** The fields that `new` lays out for the GM to fill in, besides the title and the summary. */
  blanks: Record<string, string>;
}

export const kinds = {
  issue: {
    folder: 'issues',
    form: 'numbered',
    noun: 'issue',
    subject: 'an issue',
    label: 'Issue',
    title: 'Issues',
    linksByOneWord: false,
    listsMentions: false,
    blanks: { date: '' },
  },
  rule: {
    folder: 'rules',
    form: 'versioned',
    noun: 'rule',
    subject: 'a rule',
    label: 'Rule',
    title: 'Rules',
    linksByOneWord: false,
    listsMentions: true,
    blanks: { category: '', issue: '' },
  },
  lore: {
    folder: 'lore',
    form: 'plain',
    noun: 'lore page',
    subject: 'a lore page',
    label: 'Lore',
    title: 'Lore',
    groups: [
      { id: 'person', title: 'People' },
      { id: 'place', title: 'Places' },
      { id: 'faction', title: 'Factions' },
      { id: 'creature', title: 'Creatures' },
      { id: 'item', title: 'Items' },
      { id: 'topic', title: 'Topics' },
    ],
    linksByOneWord: true,
    listsMentions: true,
    blanks: { kind: 'topic' },
  },
  page: {
    folder: 'pages',
    form: 'plain',
    atTop: true,
    noun: 'page',
    subject: 'a page',
    label: 'Page',
    title: 'Pages',
    linksByOneWord: false,
    listsMentions: false,
    blanks: {},
  },
} satisfies Record<string, Kind>;

export type PageKind = keyof typeof kinds;
export type PlainKind = Exclude<PageKind, 'issue' | 'rule'>;

export const pageKinds = Object.keys(kinds) as PageKind[];
export const plainKinds = pageKinds.filter((kind): kind is PlainKind => kinds[kind].form === 'plain');

export function isAtTop(kind: PageKind): boolean {
  return 'atTop' in kinds[kind];
}

/** The plain kinds that have a list, under which their pages are. */
export const listedKinds = plainKinds.filter((kind) => !isAtTop(kind));

export function pageAddress({ kind, id }: { kind: PageKind; id: string }): Address {
  return addressOf(isAtTop(kind) ? routes.topPage : routes.plainPage, { folder: kinds[kind].folder, id });
}

export function kindOfFolder(folder: string): PageKind | undefined {
  return pageKinds.find((kind) => kinds[kind].folder === folder);
}

/** How many there are of each kind, by its noun, as `tally` takes them. */
export function countKinds(pages: { kind?: PageKind }[]): Record<string, number> {
  return Object.fromEntries(
    pageKinds.map((kind) => [kinds[kind].noun, pages.filter((page) => page.kind === kind).length]),
  );
}
