import type { Edition } from '../edition/model.ts';
import { leftOutWithoutUrl } from '../formats/files.ts';

/** Such as "2 issues, 1 rule and 5 lore pages". What there is none of goes unsaid. */
function tally(counts: Record<string, number>): string {
  const parts = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`);
  return new Intl.ListFormat('en-GB').format(parts);
}

/** A build's last words: what went out, and how much was kept back. */
export function summary(edition: Edition, folder: string): string {
  const { issues, rules, lore, calculators, withheld } = edition;
  const published = tally({
    issue: issues.length,
    rule: rules.length,
    'lore page': lore.length,
    calculator: calculators.length,
  });
  const keptBack = tally({ page: withheld.pages, secret: withheld.secrets, comment: withheld.comments });
  return [
    leftOutWithoutUrl(edition),
    `Published ${published || 'a site with no pages yet'} in ${folder}`,
    `Withheld ${keptBack || 'nothing'}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
