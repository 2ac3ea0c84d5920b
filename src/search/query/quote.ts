import type { PageText, Passage } from '../page-text.ts';
import type { Language } from '../language/language.ts';
import { bestPassage } from './best-passage.ts';
import type { FoundKeyword } from './lookup.ts';
import { mark, trim, type Marked } from './marking.ts';

/** The part of a page that answers a query. */
export interface Quote {
  /** The heading that it stands under. */
  section?: string;
  /** Where to land, from the `#` on. It is empty for the top of the page. */
  hash: string;
  /** Whether not every player has it. */
  yours?: true;
  prose?: Marked;
  row?: { columns: Marked[]; cells: Marked[] };
}

/** A query that only names the page is answered by the whole of it. */
export function quote(page: PageText, title: string[], keywords: FoundKeyword[], language: Language): Quote {
  const wanted = new Set(keywords.flatMap(({ variants }) => variants.flatMap(({ terms }) => terms)));
  const marked = (text: string): Marked => mark(text, (word) => wanted.has(language.term(word)));

  const best = bestPassage(page.passages, title, keywords, language);
  if (!best) return { hash: '', yours: page.yours, prose: marked(page.description) };

  const { passage, previous, onward, heading, columns } = best;
  const section = heading?.text;
  const isAtHeading = passage === heading || (heading && previous === heading);
  const hash =
    'cells' in passage
      ? hashOf(passage.anchor)
      : hashOf(heading?.anchor ?? '', isAtHeading ? '' : passage.text);
  const [first, ...rest] = passage === heading ? onward.slice(1) : onward;
  const yours = page.yours ?? passage.yours ?? first?.yours;
  if (first && 'cells' in first) {
    const [heads, row] = first.kind === 'columns' ? [first.cells, rest[0]] : [columns, first];
    return {
      section,
      hash,
      yours: yours ?? (row?.kind === 'row' ? row.yours : undefined),
      row: { columns: heads.map(marked), cells: row?.kind === 'row' ? row.cells.map(marked) : [] },
    };
  }
  return {
    section,
    hash,
    yours,
    prose: first?.kind === 'prose' ? trim(marked(runOn(first.text, rest))) : undefined,
  };
}

/** A line that only introduces what follows is quoted with it. */
function runOn(text: string, [next, ...rest]: Passage[]): string {
  return text.length < 60 && !/[.!?]$/.test(text) && next?.kind === 'prose' && !next.yours
    ? runOn(`${text} ${next.text}`, rest)
    : text;
}

/** With `text`, a text directive takes the browser on from the anchor to that paragraph, and highlights it. */
function hashOf(anchor: string, text = ''): string {
  const words = text.split(' ');
  const ends = words.length > 12 ? [words.slice(0, 7), words.slice(-3)] : [words];
  const directive = ends.map((end) => encodeURIComponent(end.join(' ')).replaceAll('-', '%2D')).join();
  return anchor || text ? `#${encodeURIComponent(anchor)}${text && `:~:text=${directive}`}` : '';
}
