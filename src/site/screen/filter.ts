import { stemmer } from 'stemmer';
import { slug } from '../../base/slug.ts';
import type { Range } from '../../edition/views/screen.ts';

/** What a row or a table's head says, in the forms that a query is compared with. */
interface Content {
  words: string;
  numbers: number[];
  ranges: Range[];
}

/** Whether some content has one word or number of a query. */
type Wanted = (content: Content) => boolean;

/** One that stands by itself, unlike those of "2d6". */
const number = /(?<![\p{L}\d])[-−–]?\d+(?:[.,/⁄]\d+)*(?!\d|d\d)|[¼-¾⅐-⅞]/giu;

/** The calculators' exact reader is bundled with the rest of their script, which this page has no other use for. */
function numbersIn(text: string): number[] {
  return (text.match(number) ?? []).map((written) => {
    const figures = written
      .normalize('NFKC')
      .replace(/[−–]/, '-')
      .replace(/,(?=\d{3}\b)/g, '')
      .replace(',', '.');
    const [top, bottom = 1] = figures.split(/[/⁄]/);
    return Number(top) / Number(bottom);
  });
}

function contentOf(texts: string[], ranges: Range[] = []): Content {
  return { words: texts.map(slug).join('-'), numbers: texts.flatMap(numbersIn), ranges };
}

function isWithin(value: number, range: Range): boolean {
  return range.every(
    ([test, limit]) =>
      ({ '<': value < limit, '≤': value <= limit, '≥': value >= limit, '>': value > limit })[test],
  );
}

/**
 * A word may be part of a longer one, and loses its ending if `allWords` lacks it: "hoods" finds "hood". A number is
 * matched whole, or by a range.
 */
function readQuery(query: string, allWords: string): Wanted[] {
  const words = slug(query.replace(number, ' ')).split('-').filter(Boolean);
  return [
    ...words.map((typed): Wanted => {
      const word = allWords.includes(typed) ? typed : stemmer(typed);
      return (content) => content.words.includes(word);
    }),
    ...numbersIn(query).map(
      (value): Wanted =>
        ({ numbers, ranges }) =>
          numbers.some((each) => each === value || Math.abs(each) === value) ||
          ranges.some((range) => isWithin(value, range)),
    ),
  ];
}

const textsOf = (elements: Iterable<Element>): string[] => Array.from(elements, (each) => each.textContent);

/**
 * Gives a function that keeps only the rows with every word of a query, and returns how many tables have any.
 * A word in a table's title or column heads counts for all its rows. So does one in its `data-keywords`, if no table
 * has a row with it.
 */
export function tableFilter(sections: HTMLElement[]): (query: string) => number {
  const tables = sections.map((section) => {
    const ranges: Range[][] = JSON.parse(section.dataset['ranges'] ?? '[]');
    return {
      section,
      head: contentOf(textsOf(section.querySelectorAll('h2, thead th'))),
      keywords: contentOf([section.dataset['keywords'] ?? '']),
      rows: Array.from(section.querySelectorAll('tbody tr'), (row, index) => ({
        row,
        content: contentOf(textsOf(row.children), ranges[index]),
      })),
    };
  });
  const allWords = tables
    .flatMap(({ head, keywords, rows }) => [head, keywords, ...rows.map(({ content }) => content)])
    .map(({ words }) => words)
    .join();
  return (query) => {
    const all = readQuery(query, allWords);
    const inNoRow = all.filter(
      (isIn) => !tables.some(({ rows }) => rows.some(({ content }) => isIn(content))),
    );
    let count = 0;
    for (const { section, head, keywords, rows } of tables) {
      const wanted = all.filter((isIn) => {
        // The 5 of "Rank 5" in a column's head gives way to a row's own 5.
        const isInRow = rows.some(({ content }) => isIn(content));
        if (isIn(isInRow ? { ...head, numbers: [] } : head)) return false;
        return !inNoRow.includes(isIn) || !isIn(keywords);
      });
      const shown = rows.filter(
        ({ row, content }) => !row.classList.toggle('unmatched', !wanted.every((isIn) => isIn(content))),
      );
      if (!section.classList.toggle('unmatched', wanted.length > 0 && shown.length === 0)) count++;
    }
    return count;
  };
}
