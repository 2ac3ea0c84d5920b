import type { Listing } from '../guide.ts';
import { labelOf, longestLabel } from '../term-format.ts';
import { rarity, type FoundKeyword, type SearchContext } from './lookup.ts';

/** Some of a query's words, which together are the whole of a heading or name a table's row. */
export interface LabelMatch {
  keywords: FoundKeyword[];
  /** What those words are worth, less if many pages have such a label. */
  value: number;
  /** 2 for a page that has it as a heading, else 1. */
  pages: Map<Listing, number>;
}

type Reading = FoundKeyword['variants'];

/** Finds the labels that are made up of neighbouring keywords of the query. */
export async function findLabels(
  keywords: FoundKeyword[],
  { index, listings }: SearchContext,
): Promise<LabelMatch[]> {
  const matches = runsOf(keywords)
    .filter(([first]) => !first!.isDenied)
    .flatMap((run) =>
      readingsOf(run).map(async (reading): Promise<LabelMatch> => {
        const pages = await index.labelled(labelOf(reading.flatMap(({ terms }) => terms)));
        const value = reading.reduce((sum, variant) => sum + variant.value, 0);
        const distinction = rarity(pages.size, listings.length) / rarity(1, listings.length);
        return { keywords: run, value: value * distinction, pages };
      }),
    );
  return (await Promise.all(matches)).filter(({ pages }) => pages.size);
}

function runsOf(keywords: FoundKeyword[]): FoundKeyword[][] {
  return keywords.flatMap((_, start) =>
    keywords.slice(start, start + longestLabel).map((_, extra) => keywords.slice(start, start + extra + 1)),
  );
}

/** The variants to try for a run of keywords: the surest of each, and then with one at a time swapped for another. */
function readingsOf(run: FoundKeyword[]): Reading[] {
  const surest = run.map(({ variants }) => variants.reduce((a, b) => (b.worth > a.worth ? b : a)));
  const others = run.flatMap(({ variants }, at) =>
    variants
      .filter((variant) => variant !== surest[at] && (run.length === 1 || variant.worth > 0.6))
      .map((variant) => surest.with(at, variant)),
  );
  return [surest, ...others];
}
