import { obtain } from '../../../base/lazy.ts';
import type { Language } from '../../language/language.ts';
import { textOf, type PageText } from '../../page-text.ts';
import type { Name } from '../names.ts';
import { bestExcerpt } from './excerpt.ts';
import { likelihoods } from './likelihood.ts';
import { linkTo } from './link.ts';
import { mark, trim, type Marked } from './marking.ts';
import { questionFor, type Query } from './question.ts';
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

const blocksOfPage = new WeakMap<PageText, Block[]>();

/** A query that is only a page's title is answered by the whole of it. `names` are the page's, title first. */
export function quote(page: PageText, names: Name[], query: Query, language: Language): Quote {
  const { keywords, isSentence } = query;
  const wanted = new Set(keywords.flatMap(({ variants }) => variants.flatMap(({ terms }) => terms)));
  const marked = (text: string): Marked => mark(text, (word) => wanted.has(language.term(word)));
  const whole = { hash: '', yours: page.yours, prose: marked(page.description) };
  const isTitle = keywords.every((keyword) => shareIn(names[0]?.terms ?? [], keyword) >= 0.5);
  if (!keywords.length || (isTitle && !isSentence)) return whole;

  const blocks = obtain(blocksOfPage, page, () => blocksOf(page.passages, language));
  const question = questionFor(blocks, names, language.terms(page.description), query);
  const likely = likelihoods(blocks, question);
  const { top, statements: screen } = bestScreen(blocks, likely);
  const excerpt = bestExcerpt(screen, likely, question);
  if (!excerpt) return whole;

  const { best, statements } = excerpt;
  const { block } = best;
  const { passage, headings } = block;
  const table = block.heads ? block : block.columns;
  const next = blocks.slice(blocks.indexOf(block) + 1).slice(0, 3);
  const found = {
    section: headings[0] && textOf(headings[0].passage),
    hash: linkTo(best, top, askedColumn(block, keywords, language)),
    yours: page.yours ?? passage.yours,
  };
  if (passage.kind === 'prose') return { ...found, prose: trim(marked(runOn(joined(statements), next))) };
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

function joined(statements: Statement[]): string {
  return statements
    .map(({ text }) => text)
    .join('')
    .trim();
}

/** A line that only introduces what follows is quoted with it. */
function runOn(text: string, [next, ...rest]: Block[]): string {
  return text.length < 60 && !/[.!?]$/.test(text) && next?.passage.kind === 'prose' && !next.passage.yours
    ? runOn(`${text} ${next.passage.text}`, rest)
    : text;
}
