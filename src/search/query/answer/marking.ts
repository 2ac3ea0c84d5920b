import { wordPatternFor } from '../../language/words.ts';

/** Text in pieces, of which every second one matches the query. */
export type Marked = string[];

export const quoteLength = 260;

export function mark(text: string, isWanted: (word: string) => boolean): Marked {
  const pieces: Marked = [];
  let done = 0;
  for (const { 0: word, index } of text.matchAll(wordPatternFor(text))) {
    if (!isWanted(word)) continue;
    pieces.push(text.slice(done, index), word);
    done = index + word.length;
  }
  return [...pieces, text.slice(done)];
}

/** Keeps the stretch that has the most different matches. */
export function trim(pieces: Marked): Marked {
  if (pieces.join('').length <= quoteLength) return pieces;
  let best = { start: 0, end: 0, variety: 0 };
  for (let start = 0; start < pieces.length - 1; start += 2) {
    const words = new Set<string>();
    let end = start;
    for (let length = 0; end < pieces.length - 1 && length < quoteLength * 0.7; end += 2) {
      words.add(pieces[end + 1]?.toLowerCase() ?? '');
      length += `${pieces[end + 1]}${pieces[end + 2]}`.length;
    }
    if (words.size > best.variety) best = { start, end, variety: words.size };
  }
  const kept = pieces.slice(best.start, best.end + 1);
  if (kept.length > 1) {
    const opening = kept[0] ?? '';
    const cut = opening.length > 70 ? opening.slice(-50).replace(/^\S*\s/, '') : opening;
    kept[0] = cut === opening && best.start === 0 ? cut : `… ${cut}`;
  }
  const closing = kept.pop() ?? '';
  const room = Math.max(50, quoteLength - kept.join('').length);
  const isWhole = closing.length <= room && best.end === pieces.length - 1;
  return [...kept, isWhole ? closing : `${closing.slice(0, room).replace(/\s\S*$/, '')} …`];
}
