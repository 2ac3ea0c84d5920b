import { t } from '../language/browser.ts';
import type { ThrownDie } from './dice-throw.ts';

/** What became of a die, in words. Empty for one that simply counts. */
export function fateOf({ rerolled, exploded, dropped, success }: ThrownDie): string {
  return [
    rerolled && t('rerolled'),
    exploded && t('exploded'),
    dropped && t('dropped [a die]'),
    success && t('success [a die]'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Such as `6 (exploded), 2, 1 (dropped)`. */
export function listDice(dice: (ThrownDie & { text?: string })[]): string {
  return dice
    .map((die) => (die.text ?? String(die.face).replace('-', '−')) + (fateOf(die) && ` (${fateOf(die)})`))
    .join(', ');
}
