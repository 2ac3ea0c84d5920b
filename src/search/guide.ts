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
