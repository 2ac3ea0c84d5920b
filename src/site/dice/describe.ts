import type { DiceSum } from '../../formula/dice-notation.ts';

/** How a throw came to its total, such as `3 + 5 + 1`. It is empty for one bare die. */
export function describeThrow({ terms, modifier }: DiceSum, faces: number[][]): string {
  if (!modifier && faces.flat().length === 1) return '';
  const parts = terms.map(({ count, keep, sign }, index) => {
    const shown = faces[index] ?? [];
    const joint = sign < 0 ? ' − ' : ' + ';
    if (Math.abs(keep) === count) return joint + shown.join(joint);
    return `${joint}${keep < 0 ? 'lowest' : 'highest'} ${Math.abs(keep)} of (${shown.join(', ')})`;
  });
  if (modifier) parts.push(modifier < 0 ? ` − ${-modifier}` : ` + ${modifier}`);
  return parts.join('').replace(/^ \+/, '').trim();
}
