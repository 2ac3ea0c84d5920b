import type { Root } from 'mdast';
import type { PageKind } from '../base/kinds.ts';

export type Format = 'text' | 'html' | 'word' | 'markdown';

export interface Source {
  /** Absolute. */
  path: string;
  /** From the folder that was named, that folder included, with forward slashes. */
  name: string;
  /** The folder that was named, or a single file's own. Nothing outside it is ever read. */
  folder: string;
  format: Format;
  /** Whether the site that it belongs to was set not to publish it. */
  isUnpublished?: boolean;
}

/** By which a later import knows what a page was made from: a file, or `file#section`. */
export interface Origin {
  name: string;
  fingerprint: string;
}

/** Front matter, in the order that it is written. */
export interface Fields {
  title?: string;
  series?: string;
  volume?: string;
  number?: string;
  date?: string;
  gameDate?: string;
  issue?: string;
  revises?: string;
  category?: string;
  kind?: string;
  author?: string;
  summary?: string;
  aliases?: string[];
  tags?: string[];
  secret?: boolean;
  draft?: boolean;
}

/** Something for the GM to look at. `near` is text by which its line is found in the written page. */
export interface Doubt {
  message: string;
  near?: string;
}

/** What every reader makes of a file, and what the steps that find its structure then change in place. */
export interface Manuscript {
  source: Source;
  origin: Origin;
  /** The title of the section that it holds, if its file makes several pages. */
  section?: string;
  tree: Root;
  /** All that the file says, taken without regard to its structure, to check the written pages against. */
  sourceText: string;
  fields: Fields;
  /** What made the whole page secret, such as `the tag "private"`. */
  secretFor?: string;
  /** Whether it has `dg-publish: true`, without which the Digital Garden plug-in publishes no note. */
  isInGarden?: boolean;
  /** Until kinds are settled, only what the file itself says. */
  kind?: PageKind;
  /** A web page's `<title>`, or an e-mail's subject. */
  label?: string;
  /** The day on which it was mailed, for an issue that gives no date of its own. */
  sent?: string;
  /** Whether a date such as 03/04/2023 has its day first, if its folder tells. */
  dayFirst?: boolean;
  /** Text left out because it is not part of the page: navigation lines, rulers, running heads. */
  leftOut: string[];
  /** Text that now stands somewhere else or in another form, such as a date in the front matter. */
  moved: string[];
  doubts: Doubt[];
  /** How many `^[inline footnotes]` have been given a name. */
  inlineFootnotes: number;
  /** Pictures held inside the file, by the address that the tree gives them. */
  pictures: Map<string, Uint8Array>;
  /** The words that follow each named place in the file, for links that end in `#name`. */
  anchors: Map<string, string>;
}

/** A page to be written. An issue's rules are pages of their own, from the same manuscript. */
export interface NewPage {
  kind: PageKind;
  id: string;
  fields: Fields;
  tree: Root;
  manuscript: Manuscript;
  rules: NewPage[];
}

export function blankManuscript(source: Source): Manuscript {
  return {
    source,
    origin: { name: source.name, fingerprint: '' },
    tree: { type: 'root', children: [] },
    sourceText: '',
    fields: {},
    leftOut: [],
    moved: [],
    doubts: [],
    inlineFootnotes: 0,
    pictures: new Map(),
    anchors: new Map(),
  };
}

declare module 'mdast' {
  interface Data {
    /** Whether it had a link back to the top of the page, as only main sections do. */
    linksToTop?: boolean;
    /** How prominent a heading was, on the scale of `weights`. It belongs under the last heavier one. */
    weight?: number;
    /** How large it was set. For a paragraph, the body's type is 1. */
    size?: number;
    /** Whether it is a secret only because it is an e-mail address. */
    isAddress?: boolean;
    /** Whether a secret was a callout, so that a quotation right after it may be more of it. */
    wasCallout?: boolean;
    /** Obsidian's name for the block, such as `^the-oath`. */
    blockName?: string;
  }
  interface ParagraphData {
    /** Whether it is the next line of the paragraph before it. */
    attached?: boolean;
    /** Whether a blank line or a ruler stood before it, in plain text. */
    afterGap?: boolean;
    /** Only the order of indents counts, so the unit is the reader's own. */
    indent?: number;
  }
  interface LinkData {
    /** Whether it leads to a file that is copied into the campaign. */
    isAttachment?: boolean;
  }
  interface HtmlData {
    /** Whether it holds what import had no use for, and so was not private in the source. */
    isOurs?: boolean;
  }
}
