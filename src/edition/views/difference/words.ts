import { diffRuns } from './align.ts';

export type Fate = 'kept' | 'added' | 'removed';

export interface Words {
  fate: Fate;
  text: string;
}

/** Chinese and Japanese have no spaces, so they go by the character. */
const letter = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}]`;
const number = String.raw`(?:(?<![\p{L}\p{N})])[-−+])?\d+(?:[.,:/]\d+)*(?:%|(?:${letter})*)`;
const token = new RegExp(String.raw`${number}|(?:${letter})+(?:['’](?:${letter})+)?|\s+|.`, 'gsu');

const tokensOf = (text: string): string[] => text.match(token) ?? [];

/** Whether one text is better shown as an edit of the other than as a new one. */
export function areAlike(before: string, after: string): boolean {
  // Checked first, or one long text would be read again for each short one that it is held against.
  if (Math.max(before.length, after.length) > 10 * Math.min(before.length, after.length) + 100) return false;
  const wordsIn = (text: string): Set<string> =>
    new Set(tokensOf(text.toLowerCase()).filter((each) => /[\p{L}\p{N}]/u.test(each)));
  const [old, now] = [wordsIn(before), wordsIn(after)];
  const shared = [...old].filter((word) => now.has(word)).length;
  return shared >= 0.2 * (old.size + now.size) || shared >= 0.8 * Math.min(old.size, now.size);
}

/** A number is replaced whole, and neighbouring changes join, so that each side reads as a phrase. */
export function compareWords(before: string, after: string): Words[] {
  if (before === after) return after ? [{ fate: 'kept', text: after }] : [];
  const words: Words[] = [];
  let [removed, added] = ['', ''];
  function flush(): void {
    if (removed) words.push({ fate: 'removed', text: removed });
    if (added) words.push({ fate: 'added', text: added });
    [removed, added] = ['', ''];
  }
  const runs = diffRuns(tokensOf(before), tokensOf(after), String);
  for (const [index, run] of runs.entries()) {
    const [was, is] = [run.before.join(''), run.after.join('')];
    const isBridge = index > 0 && index < runs.length - 1 && /^[\s,]*$/.test(is);
    if (run.same && !isBridge) {
      flush();
      words.push({ fate: 'kept', text: is });
    } else [removed, added] = [removed + was, added + is];
  }
  flush();
  return words;
}
