import { wordsOf } from '../language/words.ts';
import type { Uses } from './vocabulary.ts';

/** The abbreviations that a text explains as it goes, as in "Guild Master (GM)", each with its long form. */
export function abbreviationsIn(text: string): [short: string, long: string][] {
  const found: [string, string][] = [];
  for (const { 1: short = '', index } of text.matchAll(/\(([a-zA-Z]{2,5})\)/g)) {
    const words = wordsOf(text.slice(Math.max(0, index - 100), index)).slice(-short.length);
    const initials = words.map((word) => word[0]).join('');
    if (initials.toLowerCase() === short.toLowerCase()) found.push([short, words.join(' ')]);
  }
  return found;
}

/** A label that is written less often than this gets no abbreviation. */
const familiar = 5;

/**
 * What the abbreviations that no page explains may stand for. One in capitals may be the start of a label, and
 * one with no vowel may be the initials of a label that is commoner than itself.
 */
export function guessAbbreviations({ words, labels }: Uses): [short: string, long: string][] {
  const uses = (word: string): number => words.get(word) ?? 0;
  const found = [...labels].flatMap(([long, count]) => {
    if (long.includes(' ')) {
      const short = long.replace(/(\S)\S* ?/g, '$1');
      const isLikely = count >= Math.max(familiar, uses(short) + uses(short.toUpperCase()));
      return isLikely && /^[^\Waeiouy\d]+$/.test(short) ? [{ short, long, count }] : [];
    }
    const named = uses(long.charAt(0).toUpperCase() + long.slice(1));
    return [long.slice(0, 3), long.slice(0, 4)]
      .filter((short) => named >= familiar && long.length > 5 && uses(short.toUpperCase()) > uses(short))
      .map((short) => ({ short, long, count: named }));
  });
  return [...Map.groupBy(found, ({ short }) => short).values()].flatMap((rivals) => {
    const most = Math.max(...rivals.map(({ count }) => count));
    return rivals
      .filter(({ count }) => count > most / 5)
      .map(({ short, long }): [string, string] => [short, long]);
  });
}
