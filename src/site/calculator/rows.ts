import type { Evaluation } from '../../formula/evaluation.ts';

const markedBy = new WeakMap<Element, Element>();

/**
 * Marks the rows in use, in the nearest copy of each table. Where two calculators read one table, its marks are
 * those of the one last touched.
 */
export function markRows(
  calculator: Element,
  names: string[],
  rows: Evaluation['rows'],
  touched: boolean,
): void {
  for (const name of names) {
    const selector = `table[data-table="${CSS.escape(name)}"]`;
    const table = calculator.closest(`:has(${selector})`)?.querySelector(selector);
    if (!table || (!touched && (markedBy.get(table) ?? calculator) !== calculator)) continue;
    markedBy.set(table, calculator);
    const used = Object.hasOwn(rows, name) ? rows[name] : undefined;
    table.querySelectorAll('tbody tr').forEach((row, index) => {
      if (used?.includes(index)) row.setAttribute('aria-current', 'true');
      else row.removeAttribute('aria-current');
    });
  }
}
