import { slug } from '../../base/slug.ts';

function wordsOf(...parts: (Element | null)[]): string {
  return parts.map((part) => slug(part?.textContent ?? '')).join('-');
}

/**
 * Gives a function that keeps only the rows with every word of a query, and returns how many tables have any.
 * A word in a table's title or column heads counts for all its rows.
 */
export function tableFilter(sections: HTMLElement[]): (query: string) => number {
  const tables = sections.map((section) => ({
    section,
    head: wordsOf(section.querySelector('h2'), ...section.querySelectorAll('thead th')),
    rows: [...section.querySelectorAll<HTMLElement>('tbody tr')].map((row) => ({
      row,
      text: wordsOf(...row.children),
    })),
  }));
  return (query) => {
    const words = slug(query).split('-');
    for (const { section, head, rows } of tables) {
      const wanted = words.filter((word) => !head.includes(word));
      for (const { row, text } of rows) row.hidden = !wanted.every((word) => text.includes(word));
      section.hidden = wanted.length > 0 && rows.every(({ row }) => row.hidden);
    }
    return sections.filter(({ hidden }) => !hidden).length;
  };
}
