import type { Heading, Root, Table } from 'mdast';
import type { PlainKind } from '../base/kinds.ts';
import type { Address } from '../base/address.ts';
import type { Place } from '../base/problems.ts';
import type { Component } from '../campaign/dialect/component.ts';
import type { GameDate } from '../campaign/game-date.ts';
import type { Config, DepartmentConfig } from '../campaign/config.ts';
import type { LoreKind } from '../campaign/lore-kinds.ts';
import type { RealDate } from '../campaign/date.ts';
import type { SecretMark } from '../campaign/dialect/nodes.ts';
import type { Calculator } from '../formula/calculator.ts';
import type { Translate } from '../language/wording.ts';
import type { Look } from './look/model.ts';
import type { Asset } from './media/model.ts';

/** Who an edition is for: everyone, one of the campaign's `readers`, or the GM. Only the live preview ever holds the GM's. */
export type Audience = 'players' | 'gm' | { reader: string };

export type { Address, LoreKind };

/** Everything that is published. It holds nothing withheld, so whatever reads it never filters. */
export interface Edition {
  audience: Audience;
  /** Its `readers` are always none, so that no output can name them. */
  config: Config;
  /** The site's words, in the campaign's language. */
  t: Translate;
  look: Look;
  /** Those that have issues, in the campaign's order. */
  series: Series[];
  /** Series by series, oldest first. */
  issues: Issue[];
  /** The newest issue of the first series. */
  latest?: Issue;
  /** By title, repealed ones too. */
  rules: Rule[];
  /** The pages of every plain kind, such as lore, by title. */
  plainPages: PlainPage[];
  /** The kinds of lore that have pages. `config` has none of the settings that this and the next two come from. */
  kinds: KindList[];
  /** What the setting `menu` names, less whatever is withheld or empty. */
  readonly menu: Destination[];
  announcement?: Body;
  /** Issues, then rules, then plain pages. */
  pages: Page[];
  /** Today's calculators. */
  calculators: PublishedCalculator[];
  /** Today's tables for the GM's screen. */
  tables: ScreenTable[];
  /** The pages that have a table that rolls. */
  rollPages: Page[];
  /** The pictures and downloads that published text uses. */
  assets: AssetUse[];
  /** Each different use of the campaign's own components. */
  components: ComponentUse[];
  /** From the `formerly` field. */
  redirects: { from: Address; to: Pick<Page, 'address' | 'title'> }[];
  /** Where the party left off, for the front page. */
  readonly recap?: Recap;
  /** Every text that the site shows: those of pages and rule versions, and the reprints of them. */
  readonly bodies: Body[];
  /** How much was left out, for the GM's eyes in the terminal. */
  withheld: { pages: number; secrets: number; comments: number };
}

/** A finished text, with the nodes of `nodes.ts`. A page's own has headings from depth 2. */
export interface Body {
  /** Unique in the edition, and the same from one edition to the next. */
  key: string;
  /** The text that it is a reprint of. */
  from?: Body;
  /** Made when first read. Trees share nodes, so never change one. */
  readonly tree: Root;
}

/** Why no player gets a page. */
export type KeptBack = 'draft' | 'secret' | 'future' | 'with its issue' | 'with its rule';

/** Why everyone's edition lacks a page. The GM is told "for Anna, Bo", and those readers only `yours`. */
export type Withheld = KeptBack | `for ${string}` | 'yours';

interface PageBase {
  id: string;
  address: Address;
  title: string;
  /** What it is: "Issue 14.0", "Volume 3, number 11", "Rule" or "Lore". */
  label: string;
  /** The words of its edition. */
  t: Translate;
  /** The issue that brought it, or its current version. */
  issue?: Issue;
  /** Only a rule can be. */
  repealed?: boolean;
  /** What the GM wrote as `summary`. */
  summary?: string;
  /** The summary, or else the opening of the text: at most about 200 characters, and empty for an empty page. */
  readonly description: string;
  author?: string;
  /** From its `image` and `facts`, or from an infobox in its text. The body shows them too. */
  readonly image?: Portrait;
  readonly facts: Fact[];
  aliases: string[];
  tags: string[];
  withheld?: Withheld;
  body: Body;
  /** The other pages that link to this one or name it: issues oldest first, then rules, then lore. */
  readonly mentions: Mention[];
}

export interface Fact {
  name: string;
  values: string[];
  /** Set if any of it is secret, and so, like the next, never in everyone's edition. */
  secret?: SecretMark;
}

export interface Portrait {
  /** A small copy, if there is one. */
  src: Address;
  /** Missing for a picture from `public/`. */
  asset?: Asset;
  secret?: SecretMark;
}

/** A kind of lore page, with its list. */
export interface KindList extends LoreKind {
  address: Address;
  /** By title, and never empty. */
  pages: PlainPage[];
}

/** A page, a list or a section, as a menu offers it. */
export interface Destination {
  address: Address;
  title: string;
  withheld?: Withheld;
}

export interface Series {
  id: string;
  title: string;
  description?: string;
  editor?: string;
  /** Oldest first. */
  issues: Issue[];
}

export interface Issue extends PageBase {
  kind: 'issue';
  series: Series;
  number: string;
  volume?: string;
  date?: RealDate;
  gameDate?: GameDate;
  previous?: Issue;
  next?: Issue;
  /** The versions of rules that this issue set. */
  rules: RuleVersion[];
  /** Those that name this as their issue. */
  plainPages: PlainPage[];
  /** Its departments that have something in them, in the order printed. */
  readonly sections: Section[];
}

/** One department's part of one issue. */
export interface Section {
  department: DepartmentConfig;
  heading: Heading;
  /** What stands under the heading, with its footnotes. */
  tree: Root;
  /** The same as reprinted in the chronicle and on the department's page, with headings from depth 3. */
  body: Body;
}

export interface Recap {
  issue: Issue;
  title: string;
  address: Address;
  /** Its opening blocks, with headings from depth 4. */
  opening: Body;
}

/** A rule as it stands today. Its title, author and text are those of `current`. */
export interface Rule extends PageBase {
  kind: 'rule';
  category?: string;
  /** Oldest first. */
  versions: RuleVersion[];
  current: RuleVersion;
  repealed: boolean;
  /** Today's, like `tables`. */
  calculators: PublishedCalculator[];
  tables: ScreenTable[];
  /** Its text as reprinted in the rulebook, with headings from depth 4. */
  inRulebook: Body;
}

export interface RuleVersion {
  rule: Rule;
  /** Its issue's id, or `original`. */
  id: string;
  address: Address;
  title: string;
  author?: string;
  issue?: Issue;
  /** The GM's note on what this version changed. */
  change?: string;
  repealed: boolean;
  withheld?: Withheld;
  /** With tables and calculators as of its issue. It is the rule's own body when that makes no difference. */
  body: Body;
  /** As of its issue. */
  readonly calculators: PublishedCalculator[];
}

export interface PlainPage extends PageBase {
  kind: PlainKind;
  /** What its `kind` field names, such as people. */
  group?: LoreKind;
  /** The pins that lead here, on other pages' maps. `address` is that of the map in its page. */
  readonly pins: { page: Page; address: Address; asset: Asset; alt: string; pin: Pin }[];
}

export interface Pin {
  /** Percentages of the picture's width and height, from its top left corner. */
  x: number;
  y: number;
  label: string;
  address?: Address;
  /** Never set in everyone's edition. */
  secret?: SecretMark;
}

export type Page = Issue | Rule | PlainPage;

export interface Mention {
  page: Page;
  /** The page's address, at the section when there is one. */
  address: Address;
  /** Whether only some readers have it, of whom this edition's is one. */
  yours: boolean;
  /** The first one there that mentions it. */
  sentence(): Sentence;
}

export interface Sentence {
  before: string;
  name: string;
  after: string;
}

export interface PublishedCalculator {
  name: string;
  /** `/calculators/<name>/`, which shows today's. */
  address: Address;
  rule: Rule;
  calculator: Calculator;
  /** False for one that has since changed or gone, which `address` would not reproduce. */
  current: boolean;
}

/** A table as the GM's screen and a calculator's page show it. */
export interface ScreenTable {
  /** Unique in the edition. One is made up for a table that the GM gave none. */
  name: string;
  title: string;
  /** The heading that it stands under, if any. */
  section: string;
  page: Page;
  readonly table: Table;
  /** The table as reprinted on the GM's screen and under a calculator, with its footnotes. */
  body: Body;
}

export interface ComponentUse extends Component {
  attributes: Record<string, string>;
  place: Place;
}

export interface AssetUse {
  asset: Asset;
  /** The pages that link to it as a download, with the link's words. Empty if it is only shown. */
  downloads: { page: Page; label: string }[];
}
