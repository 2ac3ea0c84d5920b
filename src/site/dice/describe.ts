import type { DiceSum } from '../../formula/dice-notation.ts';
import type { ThrownDie } from '../../formula/dice-throw.ts';
import { fateOf, listDice } from '../../formula/dice-words.ts';
import { t } from '../../language/browser.ts';

/** How a throw came to its total, such as `3 + 5 + 1`. It is empty for one bare die. */
export function describeThrow({ terms, modifier }: DiceSum, faces: ThrownDie[][]): string {
  const [first] = terms;
  if (!modifier && faces.flat().length === 1 && !first?.times && !first?.rules?.successes) return '';
  const parts = terms.map(({ count, keep, rules, sign, times }, index) => {
    const shown = faces[index] ?? [];
    const numbers = shown.map(({ face }) => face);
    const joint = sign < 0 ? ' − ' : ' + ';
    const scale = times ? ` × ${times}` : '';
    const grouped = (text: string, isOne: boolean): string => joint + (isOne ? text : `(${text})`) + scale;
    if (rules && (rules.die === 'fate' || rules.successes || shown.some(fateOf)))
      return grouped(listDice(shown), terms.length === 1 && !modifier && !times);
    if (Math.abs(keep) === count)
      return times ? grouped(numbers.join(' + '), count === 1) : joint + numbers.join(joint);
    const [kept, dice] = [Math.abs(keep), numbers.join(', ')];
    return grouped(
      keep < 0
        ? t('lowest {kept} of ({dice})', { kept, dice })
        : t('highest {kept} of ({dice})', { kept, dice }),
      true,
    );
  });
  if (modifier) parts.push(modifier < 0 ? ` − ${-modifier}` : ` + ${modifier}`);
  return parts.join('').replace(/^ \+/, '').trim();
}
