import { languages } from '../index.ts';
import type { PrivacyWords } from '../language.ts';

/** How surely something says "not for players": hide what is plain, ask about what is doubtful, publish the rest. */
export type Verdict = 'plain' | 'doubtful' | 'innocent';

export function strongest(verdicts: Verdict[]): Verdict {
  return verdicts.includes('plain') ? 'plain' : verdicts.includes('doubtful') ? 'doubtful' : 'innocent';
}

type List = keyof PrivacyWords;

/** No phrase in any list is longer than this, in characters. */
export const longestPhrase = 80;

function entries(list: List): string[] {
  return Object.values(languages).flatMap(({ privacy }) => privacy[list].split(','));
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/(?<=\p{L})['’‘ʼ`´](?=[st]\b)|(?<=\b\p{L})\.(?=\p{L}\b)/gu, '');
}

/** Every word of some text, in lower case and without accents. */
export function allWordsOf(text: string): string[] {
  return fold(text).match(/\p{L}+|\p{N}+/gu) ?? [];
}

const ignored = new Set(entries('ignored').flatMap(allWordsOf));

export function isIgnored(word: string): boolean {
  return ignored.has(word);
}

/** The words that count: those of `allWordsOf`, less articles. */
export function wordsOf(text: string): string[] {
  return allWordsOf(text).filter((word) => !ignored.has(word));
}

/** The same for a name that a program reads, where a capital may start a word, as in `isDraft`. */
export function wordsOfName(name: string): string[] {
  return wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
}

function anyOf(lists: List[], gm: List[]): string {
  const patterns = lists.flatMap(entries).map((phrase) =>
    phrase
      .split(/(\{\w+\})/)
      .map((part) => {
        if (part === '{gm}') return `${anyOf(gm, [])}s?`;
        return part === '{players}' ? `${anyOf(['players'], [])}s?` : wordsOf(part).join('');
      })
      .join(''),
  );
  return `(?:${[...new Set(patterns)].filter(Boolean).join('|')})`;
}

/** Whether some words are, all together, an entry of a list. Where they are parted makes no difference. */
type Matcher = (words: string[]) => boolean;

function matcher(lists: List[], { gm = ['gm', 'gmInPhrases'] as List[], plural = false } = {}): Matcher {
  let pattern: RegExp | undefined;
  return (words) =>
    (pattern ??= new RegExp(`^${anyOf(lists, gm)}${plural ? 's?' : ''}$`)).test(words.join(''));
}

const anyGm: List[] = ['gm', 'gmInPhrases', 'gmOrCharacter'];

/** The lists of all the languages, which are all in force in every campaign. */
export const is = {
  gm: matcher(['gm'], { plural: true }),
  only: matcher(['only'], { gm: anyGm }),
  notes: matcher(['notes'], { plural: true }),
  addressed: matcher(['addressed']),
  /** "The judge's notes" may be the GM's, or a handout. */
  anyonesNotes: matcher(['notes'], { gm: anyGm, plural: true }),
  about: matcher(['about']),
  secret: matcher(['secret']),
  private: matcher(['private']),
  hidden: matcher(['hidden']),
  draft: matcher(['draft']),
  published: matcher(['published']),
  status: matcher(['status']),
  yes: matcher(['yes']),
  no: matcher(['no']),
  start: matcher(['start']),
  end: matcher(['end']),
  passage: matcher(['passage']),
} satisfies Record<string, Matcher>;

/** Whether the words say, with nothing else, that something is the GM's alone. */
export function saysGmOnly(words: string[]): boolean {
  return is.only(words) || is.notes(words) || is.addressed(words);
}
