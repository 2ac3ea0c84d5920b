/** Where the search files are, from the site's root. */
export const searchFolder = '/pagefind/';

/** The files with fixed names. All others are named by their content. */
export const fixedFiles = {
  guide: 'guide.json',
  runtime: 'pagefind.js',
  wasm: 'wasm.unknown.pagefind',
};

/** How each of Pagefind's own files begins, once unpacked. */
export const signature = 'pagefind_dcd';

/** The first file that a search loads: every page's names, and what else there is to load. */
export interface Guide {
  lang: string;
  glossary: Record<string, string[]>;
  /** Those that the pages explain themselves. */
  abbreviations: [short: string, long: string][];
  /** What the others seem to stand for. */
  guesses: [short: string, long: string][];
  listings: Listing[];
  /** All but a very large campaign has one. */
  volumes: Volume[];
  /** What is worth fetching before there is a query. */
  eager: string[];
  /** The file of the site's own words, commonest first. */
  vocabulary: string;
}

/** One of Pagefind's indexes, for some of the pages. */
export interface Volume {
  /** Pagefind's entry file and, a byte to a character, its list of the index's parts. Each would cost a round trip. */
  entry: string;
  meta: string;
  /** The files of the index, in the order of their terms. */
  parts: [firstTerm: string, name: string][];
}

export function partsOf({ volumes }: Pick<Guide, 'volumes'>): string[] {
  return volumes.flatMap(({ parts }) => parts.map(([, name]) => name));
}

/** One page that search can find. */
export interface Listing {
  /** Pagefind's name for it. */
  id: string;
  address: string;
  kind: 'rule' | 'issue' | 'lore';
  title: string;
  aliases?: string[];
  /** Said under the title: an issue's number, a kind of lore. */
  note?: string;
  series?: string;
  category?: string;
  /** Why its text is not today's rule. */
  past?: 'Superseded' | 'Repealed';
  /** How many terms the index holds for it. */
  length: number;
  /** How much text it has of its own, from 0 to 6. */
  substance: number;
}

/** The title comes first. An issue also goes by its number, and "Odo (the miller)" by "Odo". */
export function namesOf({
  title,
  aliases = [],
  kind,
  note,
}: Pick<Listing, 'title' | 'aliases' | 'kind' | 'note'>): string[] {
  const unbracketed = /^[^(]+(?= \()/.exec(title) ?? [];
  return [title, ...aliases, ...unbracketed, ...(kind === 'issue' && note ? [note] : [])];
}

/** What a result is quoted from. */
export interface PageText {
  description: string;
  calculators: { title: string; address: string }[];
  passages: Passage[];
}

export type Passage =
  | { kind: 'heading'; anchor: string; text: string }
  /** `lead` is the length of the bold words that open it. */
  | { kind: 'prose'; text: string; lead?: number }
  /** A table is its `columns` and then its rows. */
  | { kind: 'columns' | 'row'; anchor: string; cells: string[] };

export function textOf(passage: Passage): string {
  return 'cells' in passage ? passage.cells.join(' ; ') : passage.text;
}

/** A first cell longer than this is a sentence, not the name of its row. */
const longestRowName = 50;

/** The opening words of a passage, where they say what it is about. */
export function labelIn(passage: Passage): string {
  if (passage.kind === 'heading') return passage.text;
  if (passage.kind === 'prose') return passage.text.slice(0, passage.lead ?? 0);
  const [first = ''] = passage.cells;
  return passage.kind === 'row' && first.length <= longestRowName ? first : '';
}

export function textFile(listing: Pick<Listing, 'id'>): string {
  return `text/${listing.id}.json`;
}

/**
 * Pagefind matches every word as a prefix, so that D10 would find D100. Each term therefore ends in a mark,
 * which also says where it stood.
 */
export const marks = { prose: 'qx', heading: 'qz', label: 'qj', initials: 'qk' };

/** A heading, a row's first cell or bold opening words are also indexed whole, if they have no more terms than this. */
export const longestLabel = 4;

/** In any order, so that "heavy crossbow" is "Crossbow, heavy". */
export function labelOf(terms: string[]): string {
  return [...new Set(terms)].sort().join('');
}
