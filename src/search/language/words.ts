import { once } from '../../base/lazy.ts';

/** Scripts written without spaces, where each character has to count as a word. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}`;
const letter = String.raw`(?:(?![${unspaced}])[\p{L}\p{M}\p{N}])`;

/** An apostrophe stays inside a word, and a point or a thousands comma inside a number. */
const anyPattern = once(
  () =>
    new RegExp(
      String.raw`[${unspaced}]|${letter}+(?:(?:['’ʼ](?=\p{L})|(?<=\d)(?:\.(?=\d)|,(?=\d{3}(?!\d))))${letter}+)*`,
      'gu',
    ),
);

/** The same for Latin-1 and common punctuation, where it is several times quicker to make and to use. */
const latinPattern =
  /[a-zA-Z\dÀ-ÖØ-öø-ÿ]+(?:(?:['’](?=[a-zA-ZÀ-ÖØ-öø-ÿ])|(?<=\d)(?:\.(?=\d)|,(?=\d{3}(?!\d))))[a-zA-Z\dÀ-ÖØ-öø-ÿ]+)*/g;
const beyondLatin = /[^ -©°×÷À-ÿ\u2010-\u2027\u2212\n]/;

/** A pattern that finds this text's words. */
export function wordPatternFor(text: string): RegExp {
  return beyondLatin.test(text) ? anyPattern() : latinPattern;
}

/** The words of a text, as they are written there. */
export function wordsOf(text: string): string[] {
  return text.match(wordPatternFor(text)) ?? [];
}

const ligatures: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ł: 'l', þ: 'th', ð: 'd' };

/** A word as it would be typed in a hurry: no capitals, accents, possessive or punctuation. */
export function plain(word: string): string {
  if (/^[a-z\d]*$/i.test(word)) return word.toLowerCase();
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’ʼ]s$|\.0+$|[^\p{L}\p{M}\p{N}.]|ʼ/gu, '')
    .replace(/[æœßøłþð]/g, (ligature) => ligatures[ligature] ?? ligature);
}
