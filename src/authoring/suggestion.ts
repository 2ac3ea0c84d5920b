import { distance } from 'fastest-levenshtein';
import type { Problem } from '../base/problems.ts';
import type { Splice } from '../base/splice.ts';

/** A fix that can be made for the GM. Offsets are into the text that was checked. */
export interface Suggestion {
  /** What takes the slip's place. */
  word: string;
  /** In the order of the text. */
  changes: Splice[];
}

/** How far below its place a problem's slip is looked for. That of a tag or a field may be on a later line. */
const reach = 2000;

/** Turns a problem's "Did you mean" into changes to the text. `at` is the offset of the problem's place. */
export function suggestionFor({ message, fix }: Problem, text: string, at: number): Suggestion | undefined {
  const word = /Did you mean "(.+)"\?/.exec(fix)?.[1];
  if (word === undefined) return undefined;
  const tag = /^<(\S+)> is not a tag/.exec(message)?.[1];
  const slip = tag ?? [...message.matchAll(/"(.+?)"(?=[ .,]|$)/g)].at(-1)?.[1] ?? '';
  const lineStart = text.slice(0, at).lastIndexOf('\n') + 1;
  const nearby = text.slice(lineStart, at + reach);

  // A message that names only the field, such as "gameDate", leaves the slip to be found in its value.
  const isInValue = message.startsWith(`"${slip}" has no `);
  const found = isInValue ? likeliestWord(nearby.split('\n')[0]!, word) : find(nearby, slip, at - lineStart);
  if (!found || found.typed === word) return undefined;
  const from = lineStart + found.index;
  const isLinkPath = /\]\([^\s<)]*$/.test(nearby.slice(0, found.index));
  const changes = [{ from, to: from + found.typed.length, insert: isLinkPath ? encodeURI(word) : word }];
  const closing = tag ? text.indexOf(`</${tag}>`, from) : -1;
  if (closing >= 0) changes.push({ from: closing + 2, to: closing + 2 + slip.length, insert: word });
  return { word, changes };
}

type Found = { index: number; typed: string } | undefined;

/** The first whole `slip` from `start` on, or else before it. */
function find(text: string, slip: string, start: number): Found {
  if (!slip) return undefined;
  const spellings = [slip, slip.normalize('NFD'), slip.replaceAll(' ', '%20')];
  const escaped = spellings.map((each) => each.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  const matches = [...text.matchAll(new RegExp(`(?<![\\p{L}\\d_])(?:${escaped})(?![\\p{L}\\d_])`, 'giu'))];
  // A link's own words may be the same as what it leads to.
  const targets = matches.filter(({ index, 0: typed }) => !text.startsWith('](', index + typed.length));
  const match = targets.find(({ index }) => index >= start) ?? targets[0];
  return match && { index: match.index, typed: match[0] };
}

function likeliestWord(line: string, word: string): Found {
  const gap = (typed: string): number => distance(typed.toLowerCase(), word.toLowerCase());
  const length = word.split(' ').length;
  const phrases = [
    ...line.matchAll(new RegExp(`(?<![\\p{L}'’])(?=([\\p{L}'’]+(?: [\\p{L}'’]+){${length - 1}}))`, 'gu')),
  ];
  const [best] = phrases.sort((a, b) => gap(a[1]!) - gap(b[1]!));
  return best && { index: best.index, typed: best[1]! };
}
