/** The text of one page, which is fetched to quote it in a result. */
export interface PageText {
  description: string;
  calculators: { title: string; address: string }[];
  passages: Passage[];
  /** Whether the whole page is for this reader, and not for everyone. */
  yours?: true;
}

interface Standing {
  /** Whether it is, or holds, text for this reader. */
  yours?: true;
  /** Whether something large that search doesn't read, such as a calculator, stands just before it. */
  apart?: true;
  /** The kind of callout that it is in. */
  callout?: string;
}

export type Passage = Standing &
  (
    | { kind: 'heading'; anchor: string; text: string; depth: number }
    /** `lead` is the length of the bold words that open it, and `bold` is where any others start. */
    | { kind: 'prose'; text: string; lead?: number; bold?: number[] }
    /** A table is its `columns` and then its rows. */
    | { kind: 'columns' | 'row'; anchor: string; cells: string[] }
  );

export function textOf(passage: Passage): string {
  return 'cells' in passage ? passage.cells.join(' ; ') : passage.text;
}

/** A first cell longer than this is a sentence, not the name of its row. */
const longestRowName = 50;

/** A passage's label says what it is about: a heading, the first cell of a row, or bold words that open a paragraph. */
export function labelIn(passage: Passage): string {
  if (passage.kind === 'heading') return passage.text;
  if (passage.kind === 'prose') return passage.text.slice(0, passage.lead ?? 0);
  const [first = ''] = passage.cells;
  return passage.kind === 'row' && first.length <= longestRowName ? first : '';
}
