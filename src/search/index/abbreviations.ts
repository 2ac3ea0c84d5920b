import { wordsOf } from '../language/words.ts';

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
