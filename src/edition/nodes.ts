import type { Literal, Node, Parent, PhrasingContent, RootContent } from 'mdast';
import type {
  Byline,
  Callout,
  CalloutTitle,
  Element,
  Handout,
  Secret,
  SecretMark,
  Statblock,
} from '../campaign/dialect/nodes.ts';
import type { Asset } from './media/model.ts';
import type { Address, Page, Pin, PublishedCalculator, RuleVersion } from './model.ts';

/**
 * An edition's trees are mdast with GFM, plus the nodes here and those re-exported below. They hold no
 * `html`, MDX, `definition` or reference-link nodes, and only the footnotes that they use.
 */
export type { Byline, Callout, CalloutTitle, Element, Handout, Secret, SecretMark, Statblock };
export type { Roll, RollResult } from '../campaign/dialect/rolls/model.ts';

/** A rule within an issue. Its first child is a heading with the rule's title, linked to nothing. */
export interface PrintedRule extends Parent {
  type: 'printedRule';
  /** It has since been revised or repealed when it isn't `version.rule.current`. */
  version: RuleVersion;
  /** What the version changed, or else what the rule is about if this is today's. */
  gist: PhrasingContent[];
}

/** Another page's text, or one section of it. */
export interface Embed extends Parent {
  type: 'embed';
  page: Page;
  address: Address;
  children: RootContent[];
}

export interface CalculatorNode extends Node {
  type: 'calculator';
  published: PublishedCalculator;
}

/** An abbreviation from the glossary. */
export interface Term extends Literal {
  type: 'term';
  meanings: string[];
}

/** Dice in prose, as typed, such as `2d6+1`. */
export interface Dice extends Literal {
  type: 'dice';
}

export interface MapNode extends Node {
  type: 'map';
  asset: Asset;
  alt: string;
  pins: Pin[];
}

declare module 'mdast' {
  interface Link {
    /** The page that `url` leads to. `url` is then an address, perhaps with an anchor. */
    page?: Page;
    /** Whether the name linked itself. */
    automatic?: boolean;
    /** The file that `url` downloads. */
    asset?: Asset;
  }
  interface Image {
    /** Set on every picture but one from `public/`. No picture is on another host. */
    asset?: Asset;
  }
  interface BlockContentMap {
    printedRule: PrintedRule;
    embed: Embed;
    calculator: CalculatorNode;
    map: MapNode;
  }
  interface PhrasingContentMap {
    term: Term;
    dice: Dice;
  }
  interface RootContentMap {
    printedRule: PrintedRule;
    embed: Embed;
    calculator: CalculatorNode;
    map: MapNode;
    term: Term;
    dice: Dice;
  }
}
