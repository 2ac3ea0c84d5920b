import type { Listing } from '../guide.ts';

export interface Filters {
  kind?: string;
  series?: string;
  category?: string;
  /** Whether superseded and repealed text is wanted too. */
  past?: boolean;
}

const facets = ['kind', 'series', 'category'] as const;

export function isInTime(listing: Listing, { past }: Filters): boolean {
  return past || !listing.past;
}

export function hasFacets(listing: Listing, filters: Filters): boolean {
  return facets.every((key) => !filters[key] || filters[key] === listing[key]);
}
