import type { PageKind } from '../base/kinds.ts';

/** The two files that every search needs. All others are in subfolders, and are named by their content. */
export const fixedFiles = { guide: 'guide.json', engine: 'engine.json' };

/** What search knows of a site without its index: the pages' names and filters, and the abbreviations. */
export interface Guide {
  lang: string;
  glossary: Record<string, string[]>;
  /** Abbreviations that the pages explain themselves, as in "Siege Tower (ST)". */
  abbreviations: [short: string, long: string][];
  /** What the abbreviations that nothing explains seem to stand for. */
  guesses: [short: string, long: string][];
  listings: Listing[];
  /**
   * For each page of the index, its place in `listings`, or -1. Only a reader's guide needs this, since their index is
   * everyone's with one more volume.
   */
  places?: number[];
  /** The `id` of the engine file that was built with this guide. */
  engine: string;
  /** Whether the index is so small that it is fetched whole, before there is a query. */
  isSmall: boolean;
  /** The name of the file that lists the site's words, commonest first. */
  vocabulary: string;
}

/** All that Pagefind needs in order to start, in one file, since each of its own would cost a round trip. */
export interface Engine {
  id: string;
  /** The code of `pagefind.js`, as Pagefind wrote it. */
  runtime: string;
  volumes: Volume[];
}

/** One Pagefind index, for a run of pages. Only a very large site, or a reader's, has more than one. */
export interface Volume {
  /** The files that Pagefind starts from, in base64, by its names for them. A later volume omits those that the first has too. */
  files: Record<string, string>;
  /** The parts of the index, which Pagefind asks for as queries need them, by its names for them. */
  parts: Record<string, Part>;
}

/** Starts each published part. Free Neocities looks at a file's first bytes, and refuses what looks like gzip. */
export const partHeader = 'Questcrier\0';

export interface Part {
  /** The name under which it is published. */
  name: string;
  /** Its hash, in the form that `fetch` checks. */
  integrity: string;
  /** A term near its start, if one is known. It only says what to fetch early. Parts are listed in this order. */
  from?: string;
}

/** One page that search can find. */
export interface Listing {
  /** A hash of its text, which names the file that holds that. */
  id: string;
  address: string;
  kind: PageKind;
  title: string;
  aliases?: string[];
  /** The word for its kind, unless it is an issue, whose `note` has that. */
  label?: string;
  /** Said under the title: an issue's number, a kind of lore. */
  note?: string;
  series?: string;
  category?: string;
  /** Why its text is not today's rule. */
  past?: string;
  /** How many terms the index holds for it. */
  length: number;
  /** How much text it has of its own, from 0 for a note to 6 for a chapter. */
  substance: number;
}
