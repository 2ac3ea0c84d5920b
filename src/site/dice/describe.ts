import type { DiceSum } from '../../formula/dice-notation.ts';
import { t } from '../../language/browser.ts';

/** How a throw came to its total, such as `3 + 5 + 1`. It is empty for one bare die. */
export function describeThrow({ terms, modifier }: DiceSum, faces: number[][]): string {
  if (!modifier && faces.flat().length === 1) return '';
  const parts = terms.map(({ count, keep, sign }, index) => {
    const shown = faces[index] ?? [];
    const joint = sign < 0 ? ' − ' : ' + ';
    if (Math.abs(keep) === count) return joint + shown.join(joint);
    const [kept, dice] = [Math.abs(keep), shown.join(', ')];
    return (
      joint +
      (keep < 0
        ? t('lowest {kept} of ({dice})', { kept, dice })
        : t('highest {kept} of ({dice})', { kept, dice }))
    );
  });
  if (modifier) parts.push(modifier < 0 ? ` − ${-modifier}` : ` + ${modifier}`);
  return parts.join('').replace(/^ \+/, '').trim();
}
