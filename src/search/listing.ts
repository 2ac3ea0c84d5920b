import type { Listing } from './guide.ts';

/** The names that a page goes by, title first. An issue also goes by its number, and "Odo (the miller)" by "Odo". */
export function namesOf({
  title,
  aliases = [],
  kind,
  note,
}: Pick<Listing, 'title' | 'aliases' | 'kind' | 'note'>): string[] {
  const unbracketed = /^[^(]+(?= \()/.exec(title) ?? [];
  return [title, ...aliases, ...unbracketed, ...(kind === 'issue' && note ? [note] : [])];
}

export function textFile(listing: Pick<Listing, 'id'>): string {
  return `text/${listing.id}.json`;
}
