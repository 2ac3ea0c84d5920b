import { withoutAccents } from '../base/accents.ts';

const between = /[,;&+，、]|(?<!\S)(?:and|und|et|y|e)(?=\s)/u;
const quotes = /^[\s"'“”„‘’«»[\]@]+|[\s"'“”„‘’«»[\]]+$/gu;

/** A reader's name as it is compared. */
export function foldName(name: string): string {
  return withoutAccents(name.normalize('NFKC'))
    .replace(/['’‘ʼ`´]|\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The names in "Anna, Bo and Cy", however they are joined or quoted. */
export function splitNames(typed: string): string[] {
  return typed
    .replace(/\sAND\s/gi, ',')
    .split(between)
    .map((name) => name.replace(/\s+/g, ' ').replace(quotes, ''))
    .filter(Boolean);
}

/** The reader whom a name means, as the settings spell them. */
export function findReader(readers: string[], name: string): string | undefined {
  const folded = foldName(name);
  return readers.find((reader) => foldName(reader) === folded);
}

/** The readers whom some names mean, in the order of the settings. */
export function findReaders(readers: string[], names: string[]): string[] {
  const folded = new Set(names.map(foldName));
  return readers.filter((reader) => folded.has(foldName(reader)));
}
