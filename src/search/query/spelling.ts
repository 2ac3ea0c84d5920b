/** How many typos a word of this length may hold and still be recognised. */
export function typosAllowed(word: string): number {
  if (word.length < 4 || /\d/.test(word)) return 0;
  return word.length < 7 ? 1 : 2;
}

/** The letters dropped, added, changed or swapped with a neighbour between two words; Infinity past `most`. */
export function typosBetween(typed: string, word: string, most: number): number {
  if (Math.abs(typed.length - word.length) > most) return Infinity;
  // One typo can't be at both ends of a word, and most pairs of words are told apart here.
  if (most < 2 && typed.length > 2 && typed[0] !== word[0] && typed.at(-1) !== word.at(-1)) return Infinity;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  if (at === typed.length || at === word.length) return Math.abs(typed.length - word.length);
  if (most === 0) return Infinity;
  const skipping = (a: number, b: number): number =>
    1 + typosBetween(typed.slice(at + a), word.slice(at + b), most - 1);
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  return Math.min(skipping(1, 1), skipping(1, 0), skipping(0, 1), isSwap ? skipping(2, 2) : Infinity);
}

export interface Respelling {
  text: string;
  /** From 0 to 1. */
  likelihood: number;
}

/** The site's words that `typed` may have been meant for, likeliest first. `vocabulary` is commonest first. */
export function respellings(typed: string, vocabulary: Set<string>): Respelling[] {
  const most = typosAllowed(typed);
  if (most === 0) return [];
  const found: Respelling[] = [];
  const spoken = sound(typed);
  for (const text of vocabulary) {
    // People seldom get a first letter wrong, so that leaves room for no other typo.
    const sameStart = typed[0] === text[0];
    const typos = typosBetween(typed, text, sameStart ? most : 1);
    if (typos === Infinity) {
      if (sameStart && typed.length > 5 && sound(text) === spoken) found.push({ text, likelihood: 0.55 });
      continue;
    }
    const isTypical = letters(typed) === letters(text);
    // A short word with one letter changed or added is as likely to be another real word.
    const isDoubtful = !sameStart || (typed.length < 6 && typed.length >= text.length);
    found.push({ text, likelihood: 0.85 * 0.7 ** (typos - 1) * (isTypical ? 1 : isDoubtful ? 0.35 : 0.8) });
  }
  for (let cut = 3; cut <= typed.length - 3; cut++) {
    const halves = [typed.slice(0, cut), typed.slice(cut)];
    if (halves.every((half) => vocabulary.has(half))) found.push({ text: halves.join(' '), likelihood: 0.8 });
  }
  return found.sort((a, b) => b.likelihood - a.likelihood).slice(0, 4);
}

/** A key that two words share if they differ only in how their sounds are spelt. */
function sound(word: string): string {
  return word
    .replaceAll('ph', 'f')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/[cq]/g, 'k')
    .replace(/[aeiouy]/g, 'a')
    .replace(/(.)\1+/g, '$1');
}

/** A key that two words share if they differ only by swapped or doubled letters. */
function letters(word: string): string {
  return [...new Set(word)].sort().join('');
}
