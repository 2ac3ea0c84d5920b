import { labelOf, longestLabel, type Listing } from '../guide.ts';
import { rarity, type Clue, type Library } from './evidence.ts';

/** Some of a query's words, which together are the whole of a heading or name a table's row. */
export interface LabelMatch {
  clues: Clue[];
  /** What those words are worth, less if many pages have such a label. */
  value: number;
  /** 2 for a page that has it as a heading, else 1. */
  pages: Map<Listing, number>;
}

type Reading = Clue['ways'];

export async function findLabels(clues: Clue[], { index, listings }: Library): Promise<LabelMatch[]> {
  const matches = runsOf(clues).flatMap((run) =>
    readingsOf(run).map(async (reading): Promise<LabelMatch> => {
      const pages = await index.labelled(labelOf(reading.flatMap(({ terms }) => terms)));
      const value = reading.reduce((sum, way) => sum + way.value, 0);
      const distinction = rarity(pages.size, listings.length) / rarity(1, listings.length);
      return { clues: run, value: value * distinction, pages };
    }),
  );
  return (await Promise.all(matches)).filter(({ pages }) => pages.size);
}

function runsOf(clues: Clue[]): Clue[][] {
  return clues.flatMap((_, start) =>
    clues.slice(start, start + longestLabel).map((_, extra) => clues.slice(start, start + extra + 1)),
  );
}

/** Each word in its surest way, and then with one word at a time in another. */
function readingsOf(run: Clue[]): Reading[] {
  const surest = run.map(({ ways }) => ways.reduce((a, b) => (b.worth > a.worth ? b : a)));
  const others = run.flatMap(({ ways }, at) =>
    ways
      .filter((way) => way !== surest[at] && (run.length === 1 || way.worth > 0.6))
      .map((way) => surest.with(at, way)),
  );
  return [surest, ...others];
}
