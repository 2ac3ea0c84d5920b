import type { Text } from 'mdast';
import { obtain } from './lazy.ts';

/** A name that may link itself. `page` is a key that stays the same from one edition to the next. */
export interface Name {
  name: string;
  page: string;
  /** Whether it is found without the capitals that it has. */
  anyCase: boolean;
}

/** A name in a run of text. It has no `page` when several share it. */
export interface Sighting {
  start: number;
  end: number;
  page?: string;
}

export type NameFinder = (text: Text) => Sighting[];

/** Names word by word, so that a text is read once however many names there are. */
interface Branch {
  next?: Map<string, Branch>;
  ends?: { page: string; capitals: boolean[] }[];
}

const word = /[\p{L}\p{M}\p{N}]+/gu;

function foldWord(text: string): string {
  return (/^[ -~]*$/.test(text) ? text : text.normalize('NFD').replace(/[\u0300-\u036f]/g, '')).toLowerCase();
}

function foldGap(gap: string): string {
  return gap === ' ' ? gap : gap.replace(/['’‘ʼ]/g, '').replace(/[\s-]+/g, ' ');
}

function isCapital(text: string): boolean {
  return text.charAt(0) !== text.charAt(0).toLowerCase();
}

/** The step to a word: the gap before it, and the word. */
function stepTo(words: RegExpExecArray[], index: number, text: string): string {
  const [before, current] = [words[index - 1]!, words[index]!];
  return foldGap(text.slice(before.index + before[0].length, current.index)) + foldWord(current[0]);
}

function plant(names: Name[]): Branch {
  const root: Branch = {};
  for (const { name, page, anyCase } of names) {
    const words = [...name.matchAll(word)];
    let branch = root;
    for (const [index, each] of words.entries()) {
      branch = obtain(
        (branch.next ??= new Map()),
        index === 0 ? foldWord(each[0]) : stepTo(words, index, name),
        () => ({}),
      );
    }
    // Small words such as "of" and "the" lose their capitals within a sentence.
    const capitals = words.map(
      ([each], index) =>
        !anyCase && isCapital(each) && (each.length > 3 || (index === 0 && !/^(the|an?)$/i.test(each))),
    );
    (branch.ends ??= []).push({ page, capitals });
  }
  return root;
}

function scan(text: string, root: Branch): Sighting[] {
  const words = [...text.matchAll(word)];
  const found: Sighting[] = [];
  for (let first = 0; first < words.length; first++) {
    let branch = root.next?.get(foldWord(words[first]![0]));
    for (let last = first; branch;) {
      const fits = branch.ends?.filter(({ capitals }) =>
        capitals.every((capital, index) => !capital || isCapital(words[first + index]![0])),
      );
      if (fits?.[0]) {
        const page = fits.every((fit) => fit.page === fits[0]?.page) ? fits[0].page : undefined;
        found.push({ start: words[first]!.index, end: words[last]!.index + words[last]![0].length, page });
      }
      branch = ++last < words.length ? branch.next?.get(stepTo(words, last, text)) : undefined;
    }
  }
  return found.length > 1 ? longestFirst(found, text.length) : found;
}

function longestFirst(found: Sighting[], length: number): Sighting[] {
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
    const root = plant(names);
    const sightings = new WeakMap<Text, Sighting[]>();
    return (text) => obtain(sightings, text, () => scan(text.value, root));
  });
}
