/** Such as "2 issues, 1 rule and 5 lore pages". What there is none of goes unsaid. */
export function tally(counts: Record<string, number>): string {
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`);
  return new Intl.ListFormat('en-GB').format(parts);
}
