import { decodeHTMLStrict } from 'entities/decode';
import { once } from '../../base/lazy.ts';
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

const vocabularies = Object.values(languages).map(({ privacy }) => privacy);

function entries(list: List): string[] {
  return vocabularies.flatMap((privacy) => privacy[list].split(','));
}

function fold(typed: string): string {
  const text = decodeHTMLStrict(typed);
  const bare = /[^\n -~‘’“”–—]/.test(text) ? text.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '') : text;
  return bare.toLowerCase().replace(/['’‘ʼ`´](?=[st]\b)|\.(?<=\b[a-z]\.)(?=[a-z]\b)/g, '');
}

/** Every word of some text, in lower case and without accents. */
export function allWordsOf(text: string): string[] {
  return fold(text).match(/\p{L}+|\p{N}+/gu) ?? [];
}

const articles = new Set(entries('articles').flatMap(allWordsOf));
const ignored = new Set([...articles, ...entries('ignored').flatMap(allWordsOf)]);

export function isIgnored(word: string): boolean {
  return ignored.has(word);
}

export function startsWithArticle(text: string): boolean {
  return articles.has(allWordsOf(text.slice(0, longestPhrase))[0] ?? '');
}

/** The words that count: those of `allWordsOf`, less articles. */
export function wordsOf(text: string): string[] {
  return allWordsOf(text).filter((word) => !ignored.has(word));
}

/** The same for a name that a program reads, where a capital may start a word, as in `isDraft`. */
export function wordsOfName(name: string): string[] {
  return wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
}

function anyOf(patterns: string[]): string {
  return `(?:${[...new Set(patterns)].filter(Boolean).join('|')})`;
}

const joined = (phrase: string): string => wordsOf(phrase).join('');

/** A pattern for the words on one side of a phrase's `{gm}` or `{players}`. */
function choicesOf(words: string): string {
  const choices = words.match(/\S+/g) ?? [];
  return choices.map((choice) => `(?:${choice.split('/').map(joined).join('|')})`).join('');
}

/** A pattern for a list's entries in every language. Gamers borrow "GM" and "DM", so such names go in any phrase. */
function patternOf(list: List, anyCharacter: boolean): string {
  return anyOf(
    vocabularies.flatMap((privacy) => {
      const gm = anyCharacter ? privacy.gmOrCharacter : `${entries('gm').join()},${privacy.gmInPhrases}`;
      const phrases = privacy[list].split(',').map((phrase) => phrase.trim().split(/\{(\w+)\}/));
      // The names are most of a pattern, which is slow to compile if each phrase repeats them.
      const alike = Map.groupBy(phrases, ([before, name, after]) => `${name} ${before ? after : '…'}`);
      return [...alike.values()].flatMap((group) => {
        const name = group[0]![1];
        if (!name)
          return group.map(([phrase]) => (phrase!.includes('/') ? choicesOf(phrase!) : joined(phrase!)));
        const [before, after] = [0, 2].map((side) => anyOf(group.map((parts) => choicesOf(parts[side]!))));
        return `${before}${anyOf((name === 'gm' ? gm : privacy.players).split(',').map(joined))}s?${after}`;
      });
    }),
  );
}

/** What to seek first: each name and phrase by its longest word, and initials, which may start a word such as "gmnotes". */
const cues = once(() => {
  const phrasesIn = (...lists: List[]): string[][] =>
    lists.flatMap(entries).flatMap((phrase) => (phrase.includes('{') ? [] : [wordsOf(phrase)]));
  const all = phrasesIn(
    'gm',
    'gmInPhrases',
    'gmOrCharacter',
    'players',
    'only',
    'warning',
    'secret',
    'private',
    'hidden',
  );
  const areInitials = (words: string[]): boolean => words.join('').length <= 3;
  const initialsIn = (phrases: string[][]): string => anyOf(phrases.filter(areInitials).flat());
  const byWord = Map.groupBy(
    all.filter((words) => !areInitials(words)),
    (words) => words.reduce((longest, word) => (word.length >= longest.length ? word : longest)),
  );
  const afterName = (['only', 'notes', 'start', 'end', 'passage'] as const)
    .flatMap(entries)
    .flatMap((phrase) => wordsOf(phrase.replace(/[^]*\{gm\}/, '')))
    .filter((word) => word.length > 2);
  const joinedName = `${initialsIn(phrasesIn('gm'))}s?(?=${anyOf(afterName)})`;
  // A list of plain words is searched far faster than one that also looks at what is beside some of them.
  return {
    byWord: [...byWord],
    words: new RegExp(anyOf([...byWord.keys()]), 'g'),
    initials: new RegExp(`(?<![a-z])(?:${joinedName}|${initialsIn(all)}s?(?![a-z]))`),
  };
});

/** A quick test that most text fails, and every heading or label that is a sign passes. */
export function mayHoldSign(text: string): boolean {
  const [folded, { byWord, words, initials }] = [fold(text), cues()];
  if (initials.test(folded)) return true;
  words.lastIndex = 0;
  for (let cue; (cue = words.exec(folded)); words.lastIndex = cue.index + 1) {
    const { index } = cue;
    const around = folded.slice(Math.max(index - longestPhrase, 0), index + longestPhrase);
    const isWhole = (phrase: string[]): boolean => phrase.every((word) => around.includes(word));
    if (byWord.some(([word, phrases]) => folded.startsWith(word, index) && phrases.some(isWhole)))
      return true;
  }
  return false;
}

/** Whether some words are, all together, an entry of a list. Where they are parted makes no difference. */
export type Matcher = (words: string[]) => boolean;

function matcher(list: List, { anyCharacter = false, plural = false } = {}): Matcher {
  const pattern = once(() => new RegExp(`^${patternOf(list, anyCharacter)}${plural ? 's?' : ''}$`));
  return (words) => pattern().test(words.join(''));
}

const [only, warning] = [matcher('only'), matcher('warning')];

/** The lists of all the languages, which are all in force in every campaign. */
export const is = {
  gm: matcher('gm', { plural: true }),
  players: matcher('players', { plural: true }),
  only: (words) => only(words) || warning(words),
  warning,
  /** "Wardens only" may be a sign on a door. */
  anyonesOnly: matcher('only', { anyCharacter: true }),
  notes: matcher('notes', { plural: true }),
  addressed: matcher('addressed'),
  sentToGm: matcher('sentToGm'),
  /** "The judge's notes" may be the GM's, or a handout. */
  anyonesNotes: matcher('notes', { anyCharacter: true, plural: true }),
  about: matcher('about'),
  secret: matcher('secret'),
  private: matcher('private'),
  hidden: matcher('hidden'),
  draft: matcher('draft'),
  published: matcher('published'),
  status: matcher('status'),
  visibility: matcher('visibility'),
  yes: matcher('yes'),
  no: matcher('no'),
  start: matcher('start'),
  end: matcher('end'),
  passage: matcher('passage'),
  plot: matcher('plot'),
  pointer: matcher('pointer'),
  column: matcher('column'),
  gmInPhrases: matcher('gmInPhrases'),
  unseen: matcher('unseen'),
  hiddenSide: matcher('hiddenSide'),
  speaker: matcher('speaker'),
  listener: matcher('listener'),
  reply: matcher('reply'),
  narration: matcher('narration'),
  prompt: matcher('prompt'),
  roll: matcher('roll'),
  rolled: matcher('rolled'),
  aside: matcher('aside'),
  truth: matcher('truth'),
  later: matcher('later'),
  rule: matcher('rule'),
  ruleOrStory: matcher('ruleOrStory'),
  condition: matcher('condition'),
  fact: matcher('fact', { plural: true }),
  givenName: matcher('givenNames'),
} satisfies Record<string, Matcher>;

/** Whether the words say, with nothing else, that something is the GM's alone. */
export function saysGmOnly(words: string[]): boolean {
  return (
    is.only(words) || is.notes(words) || is.addressed(words) || (words.length > 2 && is.anyonesOnly(words))
  );
}
