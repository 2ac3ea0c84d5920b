import type { Heading, Html, Paragraph, PhrasingContent, RootContent, Table, Text } from 'mdast';
import type { Callout, Secret } from '../campaign/dialect/nodes.ts';
import { checkCells } from './limits.ts';

export function text(value: string): Text {
  return { type: 'text', value };
}

export function paragraph(content: string | PhrasingContent[], data?: Paragraph['data']): Paragraph {
  return { type: 'paragraph', children: typeof content === 'string' ? [text(content)] : content, data };
}

export function heading(children: PhrasingContent[], weight: number): Heading {
  return { type: 'heading', depth: 2, children, data: { weight } };
}

export function secret(children: RootContent[], block: boolean): Secret {
  return { type: 'secret', block, children };
}

export function callout(kind: string, title: PhrasingContent[], body: RootContent[]): Callout {
  return { type: 'callout', kind, children: [{ type: 'calloutTitle', children: title }, ...body] };
}

/** An `html` node is always a comment here: its value is the comment's own text. */
export function comment(value: string): Html {
  return { type: 'html', value };
}

/** A comment for what import had no use for, as opposed to one that the source had. */
export function ourComment(value: string): Html {
  return { ...comment(value), data: { isOurs: true } };
}

/** Short rows are filled with empty cells. The first row is the header, and may be empty. */
export function table(rows: (string | PhrasingContent[])[][]): Table {
  const length = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkCells(length * rows.length);
  return {
    type: 'table',
    children: rows.map((row) => ({
      type: 'tableRow',
      children: Array.from({ length }, (_, column) => {
        const cell = row[column] ?? [];
        return { type: 'tableCell', children: typeof cell === 'string' ? [text(cell)] : cell };
      }),
    })),
  };
}
