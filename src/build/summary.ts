import { countKinds } from '../base/kinds.ts';
import { describeKeptBack } from '../edition/kept-back.ts';
import type { Edition } from '../edition/model.ts';
import { leftOutWithoutUrl } from '../formats/files.ts';
import { tally } from '../base/tally.ts';
import { describeSealing } from './seal/describe.ts';

/** A build's last words: what went out, and how much was kept back. */
export function summary(edition: Edition, folder: string, root: string): string {
  const { pages, calculators, withheld } = edition;
  const published = tally({ ...countKinds(pages), calculator: calculators.length });
  return [
    leftOutWithoutUrl(edition),
    `Published ${published || 'a site with no pages yet'} in ${folder}`,
    describeSealing(root),
    describeKeptBack(withheld),
  ]
    .filter(Boolean)
    .join('\n');
}
