import { obtain } from '../../../base/lazy.ts';
import type { Language } from '../../language/language.ts';
import { textOf, type PageText } from '../../page-text.ts';
import type { FoundKeyword } from '../lookup.ts';
import type { Name } from '../names.ts';
import { likelihoods } from './likelihood.ts';
import { linkTo } from './link.ts';
import { mark, quoteLength, trim, type Marked } from './marking.ts';
import { questionFor } from './question.ts';
import { bestScreen } from './screenful.ts';
import { shareIn } from './shares.ts';
import { blocksOf, type Block, type Statement } from './statements.ts';
import { askedColumn } from './tables.ts';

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

export interface Query {
  keywords: FoundKeyword[];
  /** Whether it has other words too, as a question has. */
  isSentence: boolean;
}

const blocksOfPage = new WeakMap<PageText, Block[]>();

/** A query that is only a page's title is answered by the whole of it. `names` are the page's, title first. */
export function quote(
  page: PageText,
  names: Name[],
  { keywords, isSentence }: Query,
  language: Language,
): Quote {
  const wanted = new Set(keywords.flatMap(({ variants }) => variants.flatMap(({ terms }) => terms)));
  const marked = (text: string): Marked => mark(text, (word) => wanted.has(language.term(word)));
  const whole = { hash: '', yours: page.yours, prose: marked(page.description) };
  const isTitle = keywords.every((keyword) => shareIn(names[0]?.terms ?? [], keyword) >= 0.5);
  if (!keywords.length || (isTitle && !isSentence)) return whole;

  const blocks = obtain(blocksOfPage, page, () => blocksOf(page.passages, language));
  const question = questionFor(blocks, names, language.terms(page.description), keywords);
  const { top, best: likeliest } = bestScreen(blocks, likelihoods(blocks, question));
  if (!likeliest) return whole;
  // With no word of the query to go by, no later sentence has more claim to be marked than the first.
  const { terms, columns, headings } = likeliest.block;
  const isGuess =
    !headings.length && ![terms, columns?.terms].some((held) => question.sharesIn(held).some(Boolean));
  const best = isGuess ? (top ?? blocks[0]!).statements[0]! : likeliest;

  const { block } = best;
  const { passage } = block;
  const table = block.heads ? block : block.columns;
  const next = blocks.slice(blocks.indexOf(block) + 1).slice(0, 3);
  const found = {
    section: headings[0] && textOf(headings[0].passage),
    hash: linkTo(best, top, table && askedColumn(table, keywords, 1)),
    yours: page.yours ?? passage.yours,
  };
  if (passage.kind === 'prose') return { ...found, prose: trim(marked(runOn(around(best), next))) };
  if (table?.passage.kind !== 'columns') return found;
  const row = [block, ...next].find((each) => each.columns === table)?.passage;
  return {
    ...found,
    yours: found.yours ?? row?.yours,
    row: {
      columns: table.passage.cells.map(marked),
      cells: row?.kind === 'row' ? row.cells.map(marked) : [],
    },
  };
}

/** A sentence with as much of its paragraph as a result has room for. */
function around(best: Statement): string {
  const { statements } = best.block;
  const at = statements.indexOf(best);
  let text = best.text;
  for (const later of statements.slice(at + 1)) {
    if (text.length + later.text.length > quoteLength) break;
    text += later.text;
  }
  for (const earlier of statements.slice(0, at).reverse()) {
    if (text.length + earlier.text.length > quoteLength) break;
    text = earlier.text + text;
  }
  return text.trim();
}

/** A line that only introduces what follows is quoted with it. */
function runOn(text: string, [next, ...rest]: Block[]): string {
  return text.length < 60 && !/[.!?]$/.test(text) && next?.passage.kind === 'prose' && !next.passage.yours
    ? runOn(`${text} ${next.passage.text}`, rest)
    : text;
}
