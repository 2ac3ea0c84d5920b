import type { Definition, FootnoteDefinition, Nodes, RootContent } from 'mdast';
import type { Tag } from './tokens.ts';
import type { TableData } from '../calculator/index.ts';
import type { Place } from '../../base/problems.ts';
import type { Marked } from './nodes.ts';
import type { Report } from './hidden.ts';
import type { Positions } from './positions.ts';
import type { Tokens } from './tokens.ts';

/** A node on its way from the parser's tree to ours. Tags are then paired. */
export type Piece = RootContent | { type: 'tag'; tag: Tag };

/** What the steps that read one page's text share. */
export interface Reader extends Positions {
  /** The whole file. */
  text: string;
  isFacts: boolean;
  tokens: Tokens;
  report: Report;
  placeAt(offset: number): Place;
  warn: Report;
  /** Reads text that the parser took for code, such as a stat block's value. `placeOf` finds its offsets in the file. */
  readMarkdown(text: string, placeOf: (offset: number) => number, around: Reader): RootContent[];
  /** Whether an offset is within `<Public>`. */
  isPublic(offset: number): boolean;
  /** Whether every secret is kept. */
  forGm: boolean;
  hasMarks: boolean;
  /** The innermost marked secret around an offset, or around all up to `end`. */
  markedAt(offset: number, end?: number): Marked | undefined;
  /** Whether a callout for some readers starts at an offset. */
  isCalloutFor(offset: number): boolean;
  /** Whether an offset is in a secret that was cut out. */
  isCut(offset: number): boolean;
  /** Whether a secret was cut out between two offsets. */
  cutWithin(start: number, end: number): boolean;
  /** The pieces that are within a marked secret, and the secret being converted now. */
  secrets: Map<Piece, Marked>;
  withinSecret: Marked | undefined;
  /** Tags that have been reported, so that their closing tags needn't be. */
  refusedTags: Set<string>;
  blockNames: Map<Nodes, string[]>;
  definitions: Map<string, Definition>;
  /** The names of footnotes that were cut out with a secret, in lower case. */
  cutFootnotes: Set<string>;
  footnotes: Map<string, FootnoteDefinition>;
  tableData: Map<RootContent, () => Omit<TableData, 'name'>>;
}

/** Whether the text being converted is a secret as the GM sees it. The editions of its readers check it. */
export function isForGmAlone({ forGm, withinSecret }: Reader): boolean {
  return forGm && withinSecret !== undefined;
}
