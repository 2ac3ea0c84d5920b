import { valueAt, type FormValue } from '../../../authoring/forms/form-value.ts';
import type { Trial } from '../../../authoring/try-calculator.ts';
import { slug } from '../../../base/slug.ts';

/** What formulas call something with this label. */
export function nameFrom(label: string): string {
  return slug(label)
    .replace(/[-.]/g, '_')
    .replace(/^(?=\d)/, 'n');
}

export function tableOf(input: FormValue, tables: Trial['tables']): Trial['tables'][number] | undefined {
  return tables.find(({ name }) => slug(name) === slug(valueAt(input, ['row']).text));
}

/** What a formula can use. An input that is a table's row gives one name for each column. */
export function namesIn(calculator: FormValue, tables: Trial['tables']): string[] {
  return ['inputs', 'rolls', 'working', 'values'].flatMap((key) =>
    valueAt(calculator, [key]).items.flatMap((item) => {
      const name = item.name?.trim();
      const columns = tableOf(item, tables)?.columns.slice(1);
      const ofColumn = (column: string): string =>
        /^\p{L}/u.test(slug(column)) ? `.${nameFrom(column)}` : `[${JSON.stringify(column)}]`;
      return name ? (columns?.map((column) => name + ofColumn(column)) ?? name) : [];
    }),
  );
}

/** Whether any formula or test in a calculator has this name in it. */
export function isUsed(name: string, { text, items, fields }: FormValue): boolean {
  const parts = Object.entries(fields).flatMap(([key, part]) => (key === 'label' ? [] : part));
  return (
    text
      .toLowerCase()
      .split(/[^\p{L}\p{N}_]+/u)
      .includes(name) || [...items, ...parts].some((part) => isUsed(name, part))
  );
}
