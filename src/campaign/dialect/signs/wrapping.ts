// Text that was wrapped at a margin says the same as text that wasn't.
import { continues } from './extents.ts';
import type { Line } from './lines.ts';

/** A shorter line was ended on purpose, unless its sentence plainly goes on. */
const narrowestMargin = 50;

/** Such as "Anna:" or "**Age:**", which starts a line of its own. */
const opensWithLabel = /^[^\p{L}]{0,6}\p{Lu}[^:.!?,]{0,30}(?::|\s[-–—]\s)/u;

/** Whether one line ends, and the next starts, in the middle of a sentence. */
export function breaksSentence(line: Line | undefined, next: Line | undefined): boolean {
  return continues(line, next) && /[\p{L},]$/u.test(line!.content) && /^\p{Ll}/u.test(next!.content);
}

function wrapsOnto(line: Line, next: Line | undefined): boolean {
  if (line.content.length < narrowestMargin)
    return breaksSentence(line, next) && !/^\S+:/.test(next!.content);
  return continues(line, next) && !opensWithLabel.test(next!.content);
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
