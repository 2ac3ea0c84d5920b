import type { Listing } from './guide.ts';

/** The names that a page goes by, title first. An issue also goes by its number, and "Odo (the miller)" by "Odo". */
export function namesOf({
  title,
  aliases = [],
  kind,
  note,
}: Pick<Listing, 'title' | 'aliases' | 'kind' | 'note'>): string[] {
  return [title, ...aliases, ...unbracketed(title), ...(kind === 'issue' && note ? [note] : [])];
}

/** What comes before a title's brackets, if it has any. */
export function unbracketed(title: string): string[] {
  return /^[^(]+(?= \()/.exec(title) ?? [];
}

export function textFile(listing: Pick<Listing, 'id'>): string {
  return `text/${listing.id}.json`;
}
