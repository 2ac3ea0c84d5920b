/** Such as "2 issues, 1 rule and 5 lore pages". What there is none of goes unsaid. */
export function tally(counts: Record<string, number>): string {
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : noun.endsWith('s') ? 'es' : 's'}`);
  return new Intl.ListFormat('en-GB').format(parts);
}

/** Such as "a, b, c and 4 more". */
export function firstFew(names: string[]): string {
  return names.slice(0, 3).join(', ') + (names.length > 3 ? ` and ${names.length - 3} more` : '');
}
