import { obtain } from '../../base/lazy.ts';
import type { Listing } from '../guide.ts';
import { suffixes } from '../term-format.ts';
import type { Hits } from './pagefind.ts';

/** Where a term stands in one page, counted in terms from its start. */
export interface Places {
  prose: number[];
  heading: number[];
}

export type Postings = Map<Listing, Places>;

export interface Index {
  /** The pages that have these terms next to each other, in this order. */
  holding(terms: string[]): Promise<Postings>;
  /** The pages that have this label, each with its strength there. */
  labelled(label: string): Promise<Map<Listing, number>>;
  /** The pages that have a label with these initials. */
  initialled(initials: string): Promise<Postings>;
}

/** Answers questions about terms, phrases and labels by asking Pagefind for single terms, each only once. */
export function indexOver(search: (term: string) => Promise<Hits>, listings: (Listing | undefined)[]): Index {
  const found = new Map<string, Promise<Map<Listing, number[]>>>();

  function placesOf(stem: string, kind: keyof typeof suffixes): Promise<Map<Listing, number[]>> {
    const term = stem + suffixes[kind];
    return obtain(found, term, () =>
      search(term).then(
        (hits) =>
          new Map(hits.filter(([page]) => listings[page]).map(([page, places]) => [listings[page]!, places])),
      ),
    );
  }

  async function postingsOf(term: string): Promise<Postings> {
    // Ranking will ask for the term as a label too. Asking now saves it a second wait for the worker.
    const [prose, heading] = await Promise.all([
      placesOf(term, 'prose'),
      placesOf(term, 'heading'),
      placesOf(term, 'label'),
    ]);
    const postings: Postings = new Map();
    prose.forEach((places, listing) => postings.set(listing, { prose: places, heading: [] }));
    heading.forEach((places, listing) =>
      postings.set(listing, { prose: prose.get(listing) ?? [], heading: places }),
    );
    return postings;
  }

  return {
    async holding(terms) {
      const [first = new Map(), ...rest] = await Promise.all(terms.map(postingsOf));
      return rest.reduce((sofar, next, index) => followedBy(sofar, next, index + 1), first);
    },
    async labelled(label) {
      return new Map([...(await placesOf(label, 'label'))].map(([listing, { length }]) => [listing, length]));
    },
    async initialled(initials) {
      const pages = await placesOf(initials, 'initials');
      return new Map([...pages].map(([listing, prose]) => [listing, { prose, heading: [] }]));
    },
  };
}

/** The places in `first` that have a place in `next` exactly `distance` terms later. */
function followedBy(first: Postings, next: Postings, distance: number): Postings {
  const both: Postings = new Map();
  for (const [listing, places] of first) {
    const later = next.get(listing);
    if (!later) continue;
    const there = new Set([...later.prose, ...later.heading]);
    const isFollowed = (place: number): boolean => there.has(place + distance);
    const kept = { prose: places.prose.filter(isFollowed), heading: places.heading.filter(isFollowed) };
    if (kept.prose.length + kept.heading.length) both.set(listing, kept);
  }
  return both;
}
