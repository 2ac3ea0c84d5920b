import { judgeMarkName } from './names.ts';
import { allWordsOf, is, longestPhrase, wordsOf, wordsOfName, type Verdict } from './vocabulary.ts';

export interface RangeMark {
  edge: 'start' | 'end';
  /** Whether what it names is private. A bare "begin" or "end" is doubtful, and "begin table" innocent. */
  verdict: Verdict;
  /** What it names, for pairing a start with its end. It is empty for a bare "begin" or "end". */
  name: string;
  /** Whether it says "start", "end" or the like, rather than only "secret". */
  saysEdge: boolean;
}

/**
 * What a comment's words say about the text around it, if they can be one end of a range: "GM only start", "secret",
 * "/secret", "end", or `^Campaign:none`. A comment that only holds a secret, as "secret: he lies" does, is neither.
 */
export function rangeMarkOf(comment: string): RangeMark | undefined {
  // Some vaults show a range only in one campaign or after one date.
  const scope = /^\s*\^(?:campaign|date)\s*:\s*(\S*)/i.exec(comment);
  if (scope)
    return {
      edge: 'start',
      verdict: /^none$/i.test(scope[1]!) ? 'plain' : 'doubtful',
      name: '',
      saysEdge: true,
    };
  // "Begin secret: the mill" says what the range is about.
  const head = /^[^:]{1,60}(?=:)/.exec(comment)?.[0];
  const marked = head === undefined ? undefined : markOf(head);
  if (marked?.saysEdge && marked.verdict === 'plain') return marked;
  return comment.length > longestPhrase ? undefined : markOf(comment);
}

/** Whether a line can only be one end of a range, though nothing sets it off: "Begin secret", "The rest is GM only". */
export function announcesRange(line: string): boolean {
  const words = wordsOf(line);
  const [first, rest] = [words.slice(0, 1), words.slice(1)];
  return ((is.start(first) || is.end(first)) && (is.secret(rest) || is.only(rest))) || pointsAhead(words);
}

/** Whether a sentence only says that the text to come is secret. */
export function saysRestIsSecret(sentence: string): boolean {
  const words = wordsOf(sentence);
  const [first, rest] = [words.slice(0, 1), words.slice(1)];
  // "Begin secret" is a mark, where "Below is a secret" may be said of a trapdoor.
  const isTerse = allWordsOf(sentence).length === words.length;
  return pointsAhead(words) || (is.start(first) && (is.only(rest) || (is.secret(rest) && isTerse)));
}

/** Whether some words only say that the text to come is secret: "GM only from here on". */
function pointsAhead(words: string[]): boolean {
  // "Players stop reading here" ends the players' part, and so starts the GM's.
  if (is.only(words) && words.some((word) => is.end([word]))) return true;
  const points = (word: string): boolean => is.pointer([word]) || is.start([word]);
  const says = (word: string): boolean => !points(word) && !is.passage([word]);
  const [first, last] = [words.findIndex(says), words.findLastIndex(says)];
  if (![...words.slice(0, first), ...words.slice(last + 1)].some(points)) return false;
  // "The secret is on the next page" speaks of a secret, and "the next page is secret" is one.
  return is.only(words.slice(first, last + 1)) || (first > 1 && is.secret(words.slice(first)));
}

function markOf(comment: string): RangeMark | undefined {
  const words = wordsOfName(comment.replace(/\b(end|begin|start)(?=[a-z]{2})(?!s\b|ning|ing|ed\b)/gi, '$1 '));
  const closes = /^[\s#*=<[-]*[/\\]/.test(comment);
  const edgeAt = words.findIndex((word) => is.start([word]) || is.end([word]));
  const [edge, saysEdge] = [
    closes || is.end([words[edgeAt] ?? '']) ? 'end' : 'start',
    closes || edgeAt >= 0,
  ] as const;
  const named = words.filter((_word, at) => at !== edgeAt);
  const rest = named.filter((word) => !is.passage([word]));
  const mark = { edge, saysEdge, name: rest.join('') };

  if (!closes && pointsAhead(words)) return { ...mark, edge: 'start', saysEdge: true, verdict: 'plain' };
  if (rest.length === 0) return saysEdge ? { ...mark, verdict: 'doubtful' } : undefined;
  if ([words, named, rest].some((reading) => judgeMarkName(reading.join(' ')) === 'plain'))
    return { ...mark, verdict: 'plain' };
  if (!saysEdge || rest.length > 4) return undefined;
  return {
    ...mark,
    verdict: rest.some((word) => is.plot([word]) || judgeMarkName(word) === 'plain')
      ? 'doubtful'
      : 'innocent',
  };
}
