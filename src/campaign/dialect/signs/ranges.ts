import {
  judgeHeading,
  mayHoldSign,
  rangeMarkOf,
  saysRestIsSecret,
  type RangeMark,
} from '../../../language/privacy/index.ts';
import type { Comment } from './comments.ts';
import { hideOrPublish, rangeOf, within, type Doubt, type Scan } from './scan.ts';
import { unwrapped } from './wrapping.ts';

/**
 * Hides what stands between a comment that starts a private range and one that ends it. `lines` may do the same, but
 * one of them that has no partner is only text, unless it says "start".
 */
export function hideRanges(scan: Scan, comments: Comment[], lines: Comment[]): void {
  const isLine = new Set(lines);
  const doubt = (
    comment: Comment,
    why: string,
    edge: Pick<Doubt, 'startsRange' | 'endsRange'> = {},
  ): void => {
    const words = scan.quote(comment).replace(/^"#+ /, '"');
    const fix = hideOrPublish(isLine.has(comment) ? words : 'this comment');
    const commentEnd = comment.isForeign ? comment.end : undefined;
    scan.doubts.push({ at: comment.start, message: `${words} ${why}.`, fix, commentEnd, ...edge });
  };
  // A lone tag in a comment has been put out of use.
  const isTag = ({ words }: Comment): boolean => words.includes('<');
  const hasText = (start: number, end: number): boolean => /[\p{L}\p{N}]/u.test(scan.text.slice(start, end));

  const open: (Comment & { mark: RangeMark; comment: Comment })[] = [];
  let labelled: Comment | undefined;
  for (const comment of [...comments, ...lines].sort((a, b) => a.start - b.start)) {
    // A comment that holds a tag speaks of the whole page.
    if (scan.isPublic(comment.start) || /^\s*#(?!end)\p{L}\S*\s*$/u.test(comment.words)) continue;
    const mark = rangeMarkOf(comment.words);
    if (!mark) {
      labelled = judgeHeading(comment.words) === 'innocent' ? undefined : comment;
    } else if (mark.edge === 'start') {
      if (open.length === 100)
        open.splice(
          Math.max(
            1,
            open.findIndex((each) => each.mark.verdict === 'innocent'),
          ),
          1,
        );
      open.push({ ...comment, mark, comment });
    } else {
      const at = open.findLastIndex(
        (each) =>
          ends(mark, each.mark) && (mark.name !== '' || !isLine.has(each.comment) || each.mark.saysEdge),
      );
      const [start] = at < 0 ? [] : open.splice(at, 1);
      const isPrivate = mark.verdict === 'plain' || start?.mark.verdict === 'plain';
      if (start && isPrivate) scan.hideBetween(start, comment);
      else if (start) {
        if (start.mark.verdict === 'doubtful' && hasText(start.end, comment.start))
          doubt(start.comment, 'starts a passage that may be for the GM alone');
      } else if (labelled && mark.verdict !== 'innocent' && hasText(labelled.end, comment.start))
        doubt(labelled, 'may start a secret that a later comment ends');
      else if (isPrivate && !isLine.has(comment) && !isTag(comment))
        doubt(comment, 'ends a secret that nothing starts', { endsRange: true });
      labelled = undefined;
    }
  }

  for (const { mark, comment } of open) {
    const isSign = isLine.has(comment)
      ? mark.saysEdge || scan.text.startsWith('//', comment.start)
      : mark.verdict === 'plain' || /^\s*\^/.test(comment.words);
    const lineStart = scan.text.lastIndexOf('\n', comment.start) + 1;
    if (isSign && !isTag(comment) && hasText(lineStart, scan.text.length))
      doubt(comment, 'seems to start a secret, but nothing ends it', {
        startsRange: mark.saysEdge || comment.isForeign,
      });
  }
}

/** A short sentence, or what is in brackets. */
const sentences = /(?<=^|[.!?][*_"”)]{0,3} {1,9})[^\s.!?(][^.!?(]{0,69}(?:[.!]|$)|\([^()]{1,70}\)/g;

/** Asks about a sentence such as "The rest is GM only" within a paragraph or item. The `markers` have a line each. */
export function doubtAnnouncements(scan: Scan, markers: Comment[]): void {
  const isMarker = within(markers);
  for (const [index, { kind, at, content }] of scan.lines.entries()) {
    const text = kind === 'text' && !isMarker(at) ? unwrapped(scan.lines, index) : '';
    if (!text || !mayHoldSign(text)) continue;
    for (const match of text.matchAll(sentences)) {
      const sentence = rangeOf(match, at);
      if (match.index >= content.length || !saysRestIsSecret(match[0])) continue;
      if (scan.isCode(sentence.start) || scan.isInHandout(sentence.start)) continue;
      scan.doubtEnd(sentence);
      scan.doubts.at(-1)!.startsRange = true;
    }
  }
}

/** A bare "end" ends any range. One that names something private ends any range but an innocent one. */
function ends(end: RangeMark, start: RangeMark): boolean {
  if (end.name === '' || end.name === start.name) return true;
  return end.verdict !== 'innocent' && start.verdict !== 'innocent';
}
