/** A rule's text is compared as a flat run of these. Emphasis and where links lead are not kept. */
export type Block = Line | Grid;

export interface Line {
  kind: 'heading' | 'paragraph' | 'item' | 'code';
  text: string;
  /** For a calculator's line, what it defines. Lines with one name are forms of each other. */
  name?: string;
}

export interface Grid {
  kind: 'table';
  /** The header first. */
  rows: string[][];
}
