import type { Nodes, Table } from 'mdast';
import { memoize, once } from '../../base/lazy.ts';
import type { Reading } from '../../campaign/dialect/read.ts';
import type { Roll } from '../../campaign/dialect/rolls/model.ts';
import { plainText, walk } from '../../campaign/dialect/text.ts';
import { entryAddress, type EditionContext, type Entry } from '../entry.ts';

/** The table that each anchor of a text sends a roll to: its own, or the first under a heading or the page's title. */
const tablesByAnchor = memoize(({ tree, rollTables }: Reading) => {
  const tables = new Map<string, Table>();
  let waiting = [''];
  let hasText = false;
  walk(tree, (node) => {
    if (node.type === 'heading') waiting = [...(hasText ? [] : waiting), node.id!];
    if (node.type === 'table' && node.roll)
      for (const id of [...waiting.splice(0), node.id!]) tables.set(id, node);
    if (node.type !== 'root') hasText = node.type !== 'heading';
    return rollTables.length > 0 && !['paragraph', 'heading', 'table'].includes(node.type);
  });
  return tables;
});

/** Publishes a table whose links are resolved. A link in a row sends the roll on if it leads to a table in this edition. */
export function rollPublisher(context: EditionContext): (table: Table, from: Entry) => Roll {
  const entries = once(
    () => new Map(Array.from(context.entries.values(), (entry) => [entryAddress(entry), entry])),
  );
  const sourceAt = (url: string): string | undefined => {
    const [address = '', anchor = ''] = url.split('#');
    const entry = entries().get(address);
    const table = entry && tablesByAnchor(entry.reading).get(anchor);
    return table && `${address}#${table.id}`;
  };

  return ({ id, roll, children }, from) => ({
    ...roll!,
    source: `${entryAddress(from)}#${id}`,
    results: roll!.results.map((result) => {
      const next: { source: string; title: string }[] = [];
      const note = (node: Nodes): void => {
        const source = node.type === 'link' && node.page && !node.automatic && sourceAt(node.url);
        if (source) next.push({ source, title: plainText(node) });
      };
      for (const cell of children[result.row + 1]!.children.slice(...result.columns)) walk(cell, note);
      return next.length > 0 ? { ...result, next } : result;
    }),
  });
}
