import type { Text } from 'mdast';
import { withoutAccents } from '../../base/accents.ts';
import { memoize, obtain } from '../../base/lazy.ts';

/** A name that may link itself. `page` is a key that stays the same from one edition to the next. */
export interface Name {
  name: string;
  page: string;
  /** Whether it is found without the capitals that it has. */
  anyCase: boolean;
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
  ends?: { page: string; capitals: boolean[] }[];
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

function buildTrie(names: Name[]): TrieNode {
  const root: TrieNode = {};
  for (const { name, page, anyCase } of names) {
    let [branch, end] = [root, 0];
    const capitals: boolean[] = [];
    for (const { 0: each, index } of name.matchAll(word)) {
      const gap = branch === root ? '' : foldGap(name.slice(end, index));
      // Small words such as "Of" and "The" may lose their capitals within a name.
      capitals.push(!anyCase && isCapital(each) && (branch === root || each.length > 3));
      branch = obtain((branch.next ??= new Map()), gap + withoutAccents(each), () => ({}));
      end = index + each.length;
    }
    (branch.ends ??= []).push({ page, capitals });
  }
  return root;
}

function findNames(text: string, root: TrieNode, firstWord: RegExp): NameMatch[] {
  const found: NameMatch[] = [];
  for (let first; (first = firstWord.exec(text));) {
    const words = [first[0]];
    let end = firstWord.lastIndex;
    for (let branch = root.next?.get(withoutAccents(first[0])); branch;) {
      const [fit, ...others] = (branch.ends ?? []).filter(({ capitals }) =>
        capitals.every((capital, index) => !capital || isCapital(words[index]!)),
      );
      const shared = others.some(({ page }) => page !== fit?.page);
      // A bracket that the name opened is part of it: "Mill (ruin)".
      const closing = Number(text[end] === ')' && text.slice(first.index, end).includes('('));
      if (fit) found.push({ start: first.index, end: end + closing, page: shared ? undefined : fit.page });
      gapAndWord.lastIndex = end;
      const [step, gap = '', next = ''] = (branch.next && gapAndWord.exec(text)) ?? [];
      if (!step) break;
      words.push(next);
      end += step.length;
      branch = branch.next?.get(foldGap(gap) + withoutAccents(next));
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
export function nameFinder(names: Name[]): NameFinder {
  if (finders.size > 3) finders.clear();
  return obtain(finders, JSON.stringify(names), () => {
    const root = buildTrie(names);
    const firstWord = names.some(({ name, anyCase }) => anyCase || /^[^\p{L}\p{N}]*[a-z]/u.test(name))
      ? word
      : wordNotInLowerCase;
    return memoize((text: Text) => findNames(text.value, root, firstWord));
  });
}
