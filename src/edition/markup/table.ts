import type { Element } from 'hast';
import type { Table, TableRow } from 'mdast';
import type { State } from 'mdast-util-to-hast';
import { toString } from 'mdast-util-to-string';
import { t } from '../../language/browser.ts';
import { leastWidth } from '../text.ts';
import { element } from './element.ts';
import { widthOnPaper } from './paper.ts';
import { secretProperties } from './secret.ts';

/** Such as "60 Cr", which a narrow column must not break. */
const shortAmount = /^\S{1,7} \S{1,5}$/;

/** A table in a frame that scrolls, by keyboard too. Each row's first cell is its header. */
export function table(state: State, node: Table): Element {
  const [head, ...body] = node.children;
  const columns = head?.children.map((cell) => toString(cell)) ?? [];

  function row({ id, secret, children }: TableRow, scope: 'col' | 'row'): Element {
    const cells = columns.map((_, column) => {
      const cell = children[column];
      const content = cell ? state.all(cell) : [];
      const align = node.align?.[column] ?? undefined;
      const isHeader = content.length > 0 && (scope === 'col' || column === 0);
      if (isHeader) return element('th', { scope, align }, content);
      const isAmount = align === 'right' && shortAmount.test(toString(cell));
      return element('td', { align, className: isAmount ? ['amount'] : undefined }, content);
    });
    return element('tr', { id, ...secretProperties(secret) }, cells);
  }

  // Markdown can write a table that has no header only with a row of empty cells.
  const hasHead = head !== undefined && head.children.some((cell) => cell.children.length > 0);
  const parts = [
    ...(hasHead ? [element('thead', {}, [row(head, 'col')])] : []),
    element(
      'tbody',
      {},
      body.map((bodyRow) => row(bodyRow, 'row')),
    ),
  ];
  const names = columns.filter(Boolean).slice(0, 3).join(', ');
  const ariaLabel = names ? t('Table: {columns}', { columns: names }) : t('Table');
  const room = widthOnPaper(
    leastWidth(node.children.map(({ children }) => children.map((cell) => toString(cell)))),
    columns.length > 4,
  );
  return element('div', { className: ['table-scroll'], ...room, role: 'group', ariaLabel, tabIndex: 0 }, [
    element('table', { id: node.id, dataTable: node.name }, parts),
  ]);
}
