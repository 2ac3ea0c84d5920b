import { distance } from 'fastest-levenshtein';
import { languages } from '../index.ts';
import type { AddressingWords } from '../language.ts';
import { allWordsOf, is, isIgnored, longestPhrase } from './vocabulary.ts';

/** Whom a phrase seems to keep something for. */
export interface Addressees {
  readers: string[];
  /** Whether it says "for", and whether it shuts the others out. It may be a mere list of names. */
  saysFor: boolean;
  saysOnly: boolean;
}

function wordsIn(list: keyof AddressingWords): Set<string> {
  return new Set(Object.values(languages).flatMap(({ addressing }) => allWordsOf(addressing[list])));
}

const [forWords, onlyWords, notWords] = [wordsIn('for'), wordsIn('only'), wordsIn('not')];
const known = new Set([...forWords, ...onlyWords, ...notWords, ...wordsIn('others')]);

const wordsOf = (text: string): string[] => allWordsOf(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));

/** Whether some text starts with "for" or "only", in any of the languages. */
export function isAddressingWord(text: string): boolean {
  const [first = ''] = wordsOf(text);
  return forWords.has(first) || onlyWords.has(first);
}

const [toWords, characterWords] = [wordsIn('to'), wordsIn('character')];

/** Whether a property's name is "to" or the like. */
export function namesRecipient(name: string): boolean {
  return toWords.has(wordsOf(name).join(''));
}

export function namesPlayer(name: string): boolean {
  return is.players(wordsOf(name));
}

/** Whether the name of a folder, tag or property has a word such as "characters" or "class". */
export function marksCharacter(name: string): boolean {
  return wordsOf(name).some((word) => characterWords.has(word));
}

/** Whether a word is a name, its possessive, or a longer name with one slip. */
function isNear(word: string, name: string): boolean {
  return (
    [name, `${name}s`].includes(word) ||
    (name.length > 3 && word[0] === name[0] && distance(word, name) === 1)
  );
}

/** Gives a way to read a phrase that has nothing in it but these readers' names and words such as "only for". */
export function addresseeFinder(readers: string[]): (phrase: string) => Addressees | undefined {
  const names = readers.map((reader) => ({ reader, parts: wordsOf(reader) }));
  names.sort((a, b) => b.parts.length - a.parts.length);

  return (phrase) => {
    const words = phrase.length > 2 * longestPhrase ? [] : wordsOf(phrase);
    const [named, rest] = [new Set<string>(), [] as string[]];
    for (let at = 0; at < words.length; at++) {
      const word = words[at]!;
      const whole = names.find(({ parts }) => parts.every((part, index) => part === words[at + index]));
      if (whole) {
        named.add(whole.reader);
        at += Math.max(whole.parts.length - 1, 0);
      } else if (known.has(word) || isIgnored(word)) rest.push(word);
      else {
        const near = names.findLast(({ parts }) => parts.some((part) => isNear(word, part)));
        if (!near) return undefined;
        named.add(near.reader);
      }
    }
    if (named.size === 0) return undefined;
    const says = (list: Set<string>): boolean => rest.some((word) => list.has(word));
    const isDenied = says(notWords) && says(forWords);
    return {
      readers: readers.filter((reader) => named.has(reader) !== isDenied),
      saysFor: says(forWords),
      saysOnly: isDenied || says(onlyWords),
    };
  };
}
