/**
 * Every term in the index ends in one of these, which says what kind of term it is. Pagefind matches the start of
 * a word, so with no suffix D10 would also find D100.
 */
export const suffixes = { prose: 'qx', heading: 'qz', label: 'qj', initials: 'qk' };

/** A passage's label is also indexed as a single term, if it has no more terms than this. */
export const longestLabel = 4;

/** The single term for a label. Its words may come in any order, so that "heavy crossbow" is "Crossbow, heavy". */
export function labelOf(terms: string[]): string {
  return [...new Set(terms)].sort().join('');
}
