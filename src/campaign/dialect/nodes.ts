import type { Node, Parent, PhrasingContent } from 'mdast';
import type { YamlText } from '../yaml.ts';
import type { Roll } from './rolls/model.ts';
import type { Component } from './component.ts';

/** `> [!note] Title`. Its first child is always a `calloutTitle`. */
export interface Callout extends Parent {
  type: 'callout';
  /** In lower case: `ruling`, `editor`, or one of Obsidian's types. */
  kind: string;
}

export interface CalloutTitle extends Parent {
  type: 'calloutTitle';
  children: PhrasingContent[];
}

/** `> [!letter] Title`. It starts with a `calloutTitle` that names its kind, and then one with its title, if any. */
export interface Handout extends Parent {
  type: 'handout';
  kind: string;
}

/** A `statblock` fence. It holds ordinary blocks, most of them paragraphs that have a `part`. */
export interface Statblock extends Parent {
  type: 'statblock';
}

/** Whom some text is kept for. Everyone's edition has none, and a reader's has only `yours`. */
export interface SecretMark {
  /** For the GM: the issue that publishes it, and the readers who have it before that. */
  until?: string;
  for?: string[];
  yours?: true;
}

/** A secret that is kept with a mark, and the nearest such one that it is in. */
export interface Marked {
  start: number;
  end: number;
  mark: SecretMark;
  around?: Marked;
}

/** Text that not every player gets. */
export interface Secret extends Parent, SecretMark {
  type: 'secret';
  block: boolean;
}

/** One of the harmless HTML tags, or a campaign's component. `<br>` is a `break`. */
export interface Element extends Parent {
  type: 'element';
  tag: string;
  /** Whether a `details` starts unfolded. */
  open?: true;
  component?: Component & {
    attributes: Record<string, string>;
    block: boolean;
    /** Whether it was written on one line, so that its words need no paragraph of their own. */
    isOneLine: boolean;
  };
}

/** `<Byline>Jerry Stratton</Byline>`: who wrote the article or letter that it stands in. */
export interface Byline extends Parent {
  type: 'byline';
  children: PhrasingContent[];
}

/** `[[name#heading|words]]`, or with `!` before it an embed. The edition resolves this node and those below. */
export interface Wikilink extends Node {
  type: 'wikilink';
  name: string;
  heading?: string;
  words?: string;
  embed: boolean;
  /** Whether it is left out, with a warning, unless it leads to its block. */
  isOptional?: true;
}

/** `<Rule id="…" />` or `<Calculator name="…" />`. */
export interface Placement extends Node {
  type: 'placement';
  what: 'rule' | 'calculator';
  name: string;
}

export interface CalculatorBlock extends Node {
  type: 'calculatorBlock';
  yaml: YamlText;
}

export interface MapBlock extends Node {
  type: 'mapBlock';
  src: string;
  alt: string;
  pins: { x: number; y: number; to?: string; label?: string; secret?: SecretMark; at: number }[];
}

declare module 'mdast' {
  interface Node {
    /** Where in its file a node that can have a problem starts. */
    at?: number;
    /** Its anchor, unique in the page. Every heading, table, body row and named block of an edition has one. */
    id?: string;
    /** Such as `^the-oath`, in lower case. They are for the GM's links, and are never published. */
    blockNames?: string[];
  }
  interface Code {
    /** Its text, parted where secrets start and end. Never set in everyone's edition. */
    runs?: { text: string; secret?: SecretMark }[];
  }
  interface Paragraph {
    /** What it is in a stat block. */
    part?: 'portrait' | 'name' | 'kind' | 'field' | 'scores' | 'section' | 'entry' | 'detail';
  }
  interface Text {
    /** Whether these are the site's words and not the GM's, and so are translated. */
    isWording?: true;
  }
  interface FootnoteReference {
    /** The text of an inline footnote, until it has been moved to the foot. */
    words?: PhrasingContent[];
  }
  interface Image {
    /** In pixels, from Obsidian's `![[map.png|300]]`. */
    width?: number;
  }
  interface Table {
    /** From `<Table name="…">`. */
    name?: string;
    /** Set if its first header is dice. */
    roll?: Roll;
  }
  interface TableRow {
    /** That of its first cell, if all of that is a secret. */
    secret?: SecretMark;
  }
  interface BlockContentMap {
    callout: Callout;
    handout: Handout;
    statblock: Statblock;
    byline: Byline;
    placement: Placement;
    calculatorBlock: CalculatorBlock;
    mapBlock: MapBlock;
  }
  interface PhrasingContentMap {
    secret: Secret;
    element: Element;
    wikilink: Wikilink;
  }
  interface RootContentMap {
    callout: Callout;
    calloutTitle: CalloutTitle;
    handout: Handout;
    statblock: Statblock;
    secret: Secret;
    element: Element;
    byline: Byline;
    wikilink: Wikilink;
    placement: Placement;
    calculatorBlock: CalculatorBlock;
    mapBlock: MapBlock;
  }
}
