import type { Text } from 'mdast';
import { withoutAccents } from '../../base/accents.ts';
import { inflect, type Noun } from '../../language/inflection.ts';
import { memoize, obtain } from '../../base/lazy.ts';

/** A name that may link itself. `page` is a key that stays the same from one edition to the next. */
export interface Name {
  name: string;
  page: string;
  /** Whether it is found without the capitals that it has. */
  anyCase: boolean;
  noun: Noun;
}

/** A name in a run of text. It has no `page` when several share it. */
interface NameMatch {
  start: number;
  end: number;
  page?: string;
}

type NameFinder = (text: Text) => NameMatch[];

/** A trie of all names, a word to each level, so that a text is read once however many names there are. */
interface TrieNode {
  next?: Map<string, TrieNode>;
  /** The same branches, by the other forms of their words. */
  inflected?: Map<string, Set<TrieNode>>;
  /** `forms` has each word's own form first. */
  ends?: { page: string; capitals: boolean[]; forms: string[][] }[];
}

/** Scripts that put no space after a name. Each of their letters counts as a word, and so does a run of katakana. */
const unspaced = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const katakana = String.raw`[\p{sc=Katakana}ー]`;
const letter = String.raw`[[\p{L}\p{M}\p{N}]--${unspaced}--${katakana}]`;
const unspacedWord = `${katakana}+|${unspaced}`;

const word = new RegExp(`${letter}+|${unspacedWord}`, 'gv');
const wordNotInLowerCase = new RegExp(
  `(?=[^ a-z])(?:${letter}(?<!${letter}.)${letter}*|${unspacedWord})`,
  'gv',
);
const gapAndWord = new RegExp(String.raw`([^\p{L}\p{M}\p{N}]{0,9})(${word.source})`, 'vy');

/** What stands between two words of a name, with its apostrophes, hyphens and spaces evened out. */
function foldGap(gap: string): string {
  return gap === ' ' ? gap : gap.replace(/['’‘ʼ]/g, '').replace(/[\s-]+/g, ' ');
}

function isCapital(text: string): boolean {
  return text.charAt(0) !== text.charAt(0).toLowerCase();
}

function buildTrie(names: Name[], language: string): TrieNode {
  const root: TrieNode = {};
  for (const { name, page, anyCase, noun } of names) {
    let [branch, end] = [root, 0];
    const capitals: boolean[] = [];
    const words = [...name.matchAll(word)];
    const own = words.map(([each]) => withoutAccents(each));
    const others = inflect(own, language, noun);
    for (const [at, { 0: each, index }] of words.entries()) {
      const gap = branch === root ? '' : foldGap(name.slice(end, index));
      // Small words such as "Of" and "The" may lose their capitals within a name.
      capitals.push(!anyCase && isCapital(each) && (branch === root || each.length > 3));
      const next: TrieNode = obtain((branch.next ??= new Map()), gap + own[at], () => ({}));
      for (const form of others[at]!)
        obtain((branch.inflected ??= new Map()), gap + form, () => new Set()).add(next);
      [branch, end] = [next, index + each.length];
    }
    (branch.ends ??= []).push({ page, capitals, forms: own.map((each, at) => [each, ...others[at]!]) });
  }
  return root;
}

function branchesOf({ next, inflected }: TrieNode, key: string): TrieNode[] {
  const [exact, others] = [next?.get(key), inflected?.get(key)];
  return others ? [...(exact ? [exact] : []), ...others] : exact ? [exact] : [];
}

/** The pages that these words name, of those whose names end at `branches`. A name as it is written comes first. */
function pagesNamed(words: string[], branches: TrieNode[]): string[] {
  const plain = words.map(withoutAccents);
  const fitting = branches
    .flatMap(({ ends = [] }) => ends)
    .filter(({ capitals, forms }) =>
      words.every((each, at) => (!capitals[at] || isCapital(each)) && forms[at]!.includes(plain[at]!)),
    );
  const exact = fitting.filter(({ forms }) => forms.every(([own], at) => own === plain[at]));
  return (exact.length > 0 ? exact : fitting).map(({ page }) => page);
}

function findNames(text: string, root: TrieNode, firstWord: RegExp): NameMatch[] {
  const found: NameMatch[] = [];
  for (let first; (first = firstWord.exec(text));) {
    const words = [first[0]];
    let end = firstWord.lastIndex;
    for (let branches = branchesOf(root, withoutAccents(first[0])); branches.length > 0;) {
      const [page, ...others] = pagesNamed(words, branches);
      const shared = others.some((other) => other !== page);
      // A bracket that the name opened is part of it: "Mill (ruin)".
      const closing = Number(text[end] === ')' && text.slice(first.index, end).includes('('));
      if (page) found.push({ start: first.index, end: end + closing, page: shared ? undefined : page });
      gapAndWord.lastIndex = end;
      const [step, gap = '', next = ''] = (branches.some((each) => each.next) && gapAndWord.exec(text)) || [];
      if (!step) break;
      words.push(next);
      end += step.length;
      const key = foldGap(gap) + withoutAccents(next);
      branches = [...new Set(branches.flatMap((branch) => branchesOf(branch, key)))];
    }
  }
  return found.length > 1 ? withoutOverlaps(found, text.length) : found;
}

/** Where names overlap, keeps the longest. */
function withoutOverlaps(found: NameMatch[], length: number): NameMatch[] {
  const taken = new Uint8Array(length);
  return found
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end))
    .sort((a, b) => a.start - b.start);
}

const finders = new Map<string, NameFinder>();

/** Finds names in text. While the names stay the same, a text that it has read once isn't read again. */
export function nameFinder(names: Name[], language: string): NameFinder {
  if (finders.size > 3) finders.clear();
  return obtain(finders, JSON.stringify([names, language]), () => {
    const root = buildTrie(names, language);
    const firstWord = names.some(({ name, anyCase }) => anyCase || /^[^\p{L}\p{N}]*[a-z]/u.test(name))
      ? word
      : wordNotInLowerCase;
    return memoize((text: Text) => findNames(text.value, root, firstWord));
  });
}
