// A sum of dice, numbers and the fields of a character sheet, such as `d20 + Dex`.
import { readKnownDice } from './dice-notation.ts';

function termsOf(sum: string): { sign: string; term: string }[] {
  return Array.from(
    sum.replace(/[−–]/g, '-').matchAll(/([-+]?)\s*((?:[^-+]|(?<=\p{L})-(?=\p{L}{2}))+)/gu),
    ([, sign, term]) => ({
      sign: sign || '+',
      term: term!.trim(),
    }),
  );
}

const isName = (term: string): boolean => !/^\d+(?:\.\d+)?$/.test(term) && !readKnownDice(term);

export function namesAdded(sum: string): string[] {
  return termsOf(sum).flatMap(({ term }) => (isName(term) ? term : []));
}

/** The sum with a value in place of each name, and its numbers added up: `d20+3`, or `65`. It is undefined if a value is. */
export function withValues(sum: string, valueOf: (name: string) => string): string | undefined {
  let [dice, number] = ['', 0];
  for (const outer of termsOf(sum)) {
    const inner = isName(outer.term) ? termsOf(valueOf(outer.term)) : [{ ...outer, sign: '+' }];
    if (inner.length === 0 || inner.some(({ term }) => isName(term))) return undefined;
    for (const { sign, term } of inner) {
      const isAdded = sign === outer.sign;
      if (readKnownDice(term)) dice += (isAdded ? '+' : '-') + term;
      else number += isAdded ? Number(term) : -Number(term);
    }
  }
  return (dice + (dice && !number ? '' : `${number < 0 ? '' : '+'}${number}`)).replace(/^\+/, '');
}
