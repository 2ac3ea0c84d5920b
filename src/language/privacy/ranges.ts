import { judgeMarkName } from './names.ts';
import { is, longestPhrase, wordsOfName, type Verdict } from './vocabulary.ts';

export interface RangeMark {
  edge: 'start' | 'end';
  /** Whether what it names is private. A bare "begin" or "end" is doubtful, and "begin table" innocent. */
  verdict: Verdict;
  /** What it names, for pairing a start with its end. It is empty for a bare "begin" or "end". */
  name: string;
}

/**
 * What a comment's words say about the text around it, if they can be one end of a range: "GM only start", "secret",
 * "/secret", "end", or `^Campaign:none`. A comment that only holds a secret, as "secret: he lies" does, is neither.
 */
export function rangeMarkOf(comment: string): RangeMark | undefined {
  if (comment.length > longestPhrase) return undefined;
  // Some vaults show a range only in one campaign or after one date.
  const scope = /^\s*\^(campaign|date)\s*:\s*(\S*)/i.exec(comment);
  if (scope) return { edge: 'start', verdict: /^none$/i.test(scope[2]!) ? 'plain' : 'doubtful', name: '' };

  const words = wordsOfName(comment.replace(/\b(end|begin|start)(?=[a-z]{2})(?!s\b|ning|ing|ed\b)/gi, '$1 '));
  const rest = words.filter((word) => !is.start([word]) && !is.end([word]) && !is.passage([word]));
  const [starts, ends] = [is.start, is.end].map((isEdge) => words.some((word) => isEdge([word])));
  const closes = /^[\s#*=-]*[/\\]/.test(comment);
  // "Hidden from players" holds a word that would otherwise start a range.
  if (judgeMarkName(words.join(' ')) === 'plain')
    return { edge: closes ? 'end' : 'start', verdict: 'plain', name: rest.join('') };

  const edge = closes || (ends && !(starts && is.start(words.slice(0, 1)))) ? 'end' : 'start';
  if (rest.length === 0)
    return starts || ends || closes ? { edge, verdict: 'doubtful', name: '' } : undefined;
  const readings = [rest, words.slice(1), words.slice(0, -1)].slice(0, starts || ends ? 3 : 1);
  const named = readings.some(
    (reading, at) =>
      judgeMarkName(reading.join(' ')) === 'plain' &&
      (at === 0 || [is.start, is.end].some((isEdge) => isEdge([words.at(at === 1 ? 0 : -1)!]))),
  );
  if (named) return { edge, verdict: 'plain', name: rest.join('') };
  return (starts || ends || closes) && rest.length <= 4
    ? { edge, verdict: 'innocent', name: rest.join('') }
    : undefined;
}
