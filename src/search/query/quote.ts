import { textOf, type PageText, type Passage } from '../guide.ts';
import type { Language } from '../language/language.ts';
import { wordPattern } from '../language/words.ts';
import type { Clue } from './evidence.ts';

/** Text in pieces, of which every second one matches the query. */
export type Marked = string[];

/** The part of a page that answers a query. */
export interface Quote {
  /** The heading that it stands under. */
  section?: string;
  /** Where to land, from the `#` on. It is empty for the top of the page. */
  hash: string;
  prose?: Marked;
  row?: { columns: Marked[]; cells: Marked[] };
}

const quoteLength = 200;

/** `name` is the page's title: a query that only names the page is answered by the whole of it. */
export function quote(page: PageText, name: string[], clues: Clue[], language: Language): Quote {
  const wanted = new Set(clues.flatMap(({ ways }) => ways.flatMap(({ terms }) => terms)));
  const marked = (text: string): Marked => mark(text, (word) => wanted.has(language.term(word)));
  const open = clues.filter((clue) => valueIn(name, clue) < clue.value / 2);
  const best = bestPassage(page.passages, open, clues, language);
  if (!best) return { hash: '', prose: marked(page.description) };

  const { passage, heading, columns } = best;
  const section = heading?.text;
  if (passage.kind === 'row' || passage.kind === 'columns') {
    const row = passage.kind === 'row' ? passage : best.next;
    const cells = row?.kind === 'row' ? row.cells : [];
    return {
      section,
      hash: hashOf(passage.anchor),
      row: { columns: columns.map(marked), cells: cells.map(marked) },
    };
  }
  const shown = passage.kind === 'heading' ? best.next : passage;
  const prose = shown?.kind === 'prose' ? trim(marked(shown.text)) : undefined;
  const atHeading = passage === heading || (heading && best.previous === heading);
  return { section, hash: hashOf(heading?.anchor ?? '', atHeading ? '' : textOf(passage)), prose };
}

interface Setting {
  passage: Passage;
  previous?: Passage;
  next?: Passage;
  heading?: Passage & { kind: 'heading' };
  columns: string[];
}

const termsOfPassage = new WeakMap<Passage, string[]>();

/** A passage must hold one of the `open` clues itself. Its heading and column heads may supply the rest. */
function bestPassage(
  passages: Passage[],
  open: Clue[],
  clues: Clue[],
  language: Language,
): Setting | undefined {
  let best: Setting | undefined;
  let bestScore = 0;
  let heading: Setting['heading'];
  let columns: string[] = [];
  const context = { heading: [] as string[], columns: [] as string[] };
  for (const [index, passage] of open.length ? passages.entries() : []) {
    const terms = termsOfPassage.get(passage) ?? language.terms(textOf(passage));
    termsOfPassage.set(passage, terms);
    if (passage.kind === 'heading') [heading, context.heading] = [passage, terms];
    if (passage.kind === 'columns') [columns, context.columns] = [passage.cells, terms];
    if (!open.some((clue) => valueIn(terms, clue))) continue;

    const around = passage.kind === 'row' ? [...context.heading, ...context.columns] : context.heading;
    const label = passage.kind === 'row' ? language.terms(passage.cells[0] ?? '') : [];
    let score = 0;
    for (const clue of clues) {
      const value = Math.max(1.3 * valueIn(label, clue), valueIn(terms, clue), 0.8 * valueIn(around, clue));
      score += open.includes(clue) ? value : value / 4;
    }
    // Of two passages that hold the same, the shorter is more about it, and a row is more of an answer.
    score *= (passage.kind === 'row' ? 1.1 : 1) + 0.3 / Math.sqrt(label.length || terms.length);
    if (score <= bestScore) continue;
    bestScore = score;
    best = { passage, previous: passages[index - 1], next: passages[index + 1], heading, columns };
  }
  return best;
}

function valueIn(terms: string[], { ways }: Clue): number {
  return Math.max(0, ...ways.map((way) => (way.terms.every((term) => terms.includes(term)) ? way.value : 0)));
}

/** With `text`, a text directive takes the browser on from the anchor to that paragraph, and highlights it. */
function hashOf(anchor: string, text = ''): string {
  const words = text.split(' ');
  const ends = words.length > 12 ? [words.slice(0, 7), words.slice(-3)] : [words];
  const directive = ends.map((end) => encodeURIComponent(end.join(' ')).replaceAll('-', '%2D')).join();
  return anchor || text ? `#${encodeURIComponent(anchor)}${text && `:~:text=${directive}`}` : '';
}

function mark(text: string, isWanted: (word: string) => boolean): Marked {
  const pieces: Marked = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(wordPattern)) {
    if (!isWanted(word)) continue;
    pieces.push(text.slice(done, index), word);
    done = index + word.length;
  }
  return [...pieces, text.slice(done)];
}

/** Keeps the stretch that has the most different matches. */
function trim(pieces: Marked): Marked {
  if (pieces.join('').length <= quoteLength * 1.3) return pieces;
  let best = { start: 0, end: 0, variety: 0 };
  for (let start = 0; start < pieces.length - 1; start += 2) {
    const words = new Set<string>();
    let end = start;
    for (let length = 0; end < pieces.length - 1 && length < quoteLength * 0.7; end += 2) {
      words.add(pieces[end + 1]?.toLowerCase() ?? '');
      length += `${pieces[end + 1]}${pieces[end + 2]}`.length;
    }
    if (words.size > best.variety) best = { start, end, variety: words.size };
  }
  const kept = pieces.slice(best.start, best.end + 1);
  if (kept.length > 1) {
    const opening = kept[0] ?? '';
    const cut = opening.length > 70 ? opening.slice(-50).replace(/^\S*\s/, '') : opening;
    kept[0] = cut === opening && best.start === 0 ? cut : `… ${cut}`;
  }
  const closing = kept.pop() ?? '';
  const room = Math.max(50, quoteLength - kept.join('').length);
  const isWhole = closing.length <= room && best.end === pieces.length - 1;
  return [...kept, isWhole ? closing : `${closing.slice(0, room).replace(/\s\S*$/, '')} …`];
}
