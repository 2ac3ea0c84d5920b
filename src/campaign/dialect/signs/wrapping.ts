// Text that was wrapped at a margin says the same as text that wasn't.
import { continues } from './extents.ts';
import type { Line } from './lines.ts';

/** Such as "Anna:" or "**Age:**", which starts a line of its own. */
const opensWithLabel = /^[^\p{L}]{0,6}\p{Lu}[^:.!?,]{0,30}(?::|\s[-–—]\s)/u;

/** Whether one line ends, and the next starts, in the middle of a sentence. */
export function breaksSentence(line: Line | undefined, next: Line | undefined): boolean {
  return continues(line, next) && /[\p{L},]$/u.test(line!.content) && /^\p{Ll}/u.test(next!.content);
}

/** Whether a line may have been ended by a margin, rather than on purpose. */
export function reachesMargin({ content }: Line): boolean {
  return content.length >= 50;
}

/** Whether a break between two texts parts one fact from the next, as in "Role: GM" and "Notes: likes tea". */
export function partsFacts(before: string, after: string): boolean {
  const isInEmphasis = /(?:^|\s)(?:[*_]{1,3}|<(?:b|strong|i|em)>)\p{L}[^*_<]*$/iu.test(before);
  return opensWithLabel.test(after) && !isInEmphasis && (opensWithLabel.test(before) || endsWithName(before));
}

function endsWithName(text: string): boolean {
  return /\p{Lu}\p{L}*$/u.test(text.slice(-30));
}

function wrapsOnto(line: Line, next: Line | undefined): boolean {
  if (!next || !continues(line, next)) return false;
  if (!reachesMargin(line)) return breaksSentence(line, next) && !/^\S+:/.test(next.content);
  const followsCredit = endsWithName(line.content) && /^[*_"“]*\p{Lu}/u.test(next.content);
  return !followsCredit && !opensWithLabel.test(next.content);
}

/** A line's content and then the next one's, with spaces between them so that offsets stay as they are. */
export function joinLines(content: string, at: number, next: Line): string {
  return content.replace(/\\$/, '').padEnd(next.at - at) + next.content;
}

/** A line's content, with that of the next few lines if it was wrapped onto them. */
export function unwrapped(lines: Line[], index: number): string {
  const { at, end } = lines[index]!;
  let { content } = lines[index]!;
  for (; lines[index]!.end - end < 200 && wrapsOnto(lines[index]!, lines[index + 1]); index++)
    content = joinLines(content, at, lines[index + 1]!);
  return content;
}
