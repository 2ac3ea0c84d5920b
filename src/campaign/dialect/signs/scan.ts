import type { Fault } from '../../../base/problems.ts';
import { handoutKinds } from '../handouts.ts';
import type { Hidden } from '../hidden.ts';
import { lastAtOrBefore } from '../rewrite.ts';
import { endOfQuote } from './extents.ts';
import { isInStatblock, readLines, type Line } from './lines.ts';

export interface Range {
  start: number;
  end: number;
}

/** Something that may be meant for the GM alone. It stops the build, unless it stands in hidden text. */
export interface Doubt extends Fault {
  at: number;
  /** Where the words in doubt end, if that is known. */
  end?: number;
  /** Whether it starts a secret, which may go on past its own paragraph. */
  endIsUnclear?: boolean;
  /** Whether it says that a secret starts here, which may then go on to the end of the text. */
  startsRange?: boolean;
  /** Whether it ends a secret that nothing starts. */
  endsRange?: boolean;
  /** Where it ends, if it is another program's comment. That is hidden as a secret, which doesn't settle the doubt. */
  commentEnd?: number;
  /** Whether in a rule it would only be the name of a condition. */
  mayBeRule?: boolean;
}

/** A test of whether an offset is in any of some ranges, which are in order and don't overlap. */
export function within(ranges: Range[]): (offset: number) => boolean {
  const starts = ranges.map(({ start }) => start);
  return (offset) => {
    const range = ranges[lastAtOrBefore(starts, offset)];
    return range !== undefined && range.start <= offset && offset < range.end;
  };
}

export function rangeOf(match: RegExpExecArray, base = 0): Range {
  return { start: base + match.index, end: base + match.index + match[0].length };
}

/** A mark that is only left out, such as `<Public>`. */
export function unprinted({ start, end }: Range): Hidden {
  return { kind: 'tag', start, innerStart: end, innerEnd: end, end, children: [] };
}

/** How to answer a doubt either way. */
export function hideOrPublish(
  words: string,
  hide = 'put <Secret> … </Secret> around all that is secret',
): string {
  return `To hide it, ${hide}. To publish it, put <Public> … </Public> around ${words}.`;
}

/** One look through a text for signs of privacy, and what it has found. */
export class Scan {
  readonly source: string;
  /** The source with filler in place of what is already hidden. */
  readonly text: string;
  readonly from: number;
  readonly lines: Line[];
  readonly isPublic: (offset: number) => boolean;
  readonly found: Hidden[] = [];
  readonly doubts: Doubt[] = [];
  #isCode?: (offset: number) => boolean;
  #isInHandout?: (offset: number) => boolean;
  #starts?: number[];

  constructor(source: string, text: string, from: number, isPublic: (offset: number) => boolean) {
    this.source = source;
    this.text = text;
    this.from = from;
    this.isPublic = isPublic;
    this.lines = readLines(text, from);
  }

  indexAt(offset: number): number {
    return lastAtOrBefore((this.#starts ??= this.lines.map(({ start }) => start)), offset);
  }

  /** Whether an offset is in a fenced block, even on a line that is left out for holding only hidden text. */
  isFenced(offset: number): boolean {
    return this.lines[this.indexAt(offset)]?.info !== undefined;
  }

  isCode(offset: number): boolean {
    this.#isCode ??= within(
      this.lines.flatMap((line): Range[] =>
        (line.kind === 'code' && !isInStatblock(line)) || line.kind === 'fence'
          ? [line]
          : Array.from(line.content.matchAll(/(?<![`\\])(`{1,3})[^`]+\1/g), (code) => rangeOf(code, line.at)),
      ),
    );
    return this.#isCode(offset);
  }

  /** Whether an offset is in a letter or the like, whose words are the story's. */
  isInHandout(offset: number): boolean {
    if (!this.#isInHandout) {
      const handouts: Range[] = [];
      for (let index = 0; index < this.lines.length; index++) {
        const { quotes, content, start } = this.lines[index]!;
        if (quotes === 0 || !handoutKinds.has(/^\[!(\w+)/.exec(content)?.[1]!.toLowerCase() ?? '')) continue;
        index = endOfQuote(this.lines, index);
        handouts.push({ start, end: this.lines[index]!.end });
      }
      this.#isInHandout = within(handouts);
    }
    return this.#isInHandout(offset);
  }

  /** The matches of a global pattern, less those in code, in `<Public>` or after a backslash. */
  marks(pattern: RegExp): RegExpExecArray[] {
    if (this.text.search(pattern) < 0) return [];
    return [...this.text.matchAll(pattern)].filter(
      ({ index }) =>
        index >= this.from && this.text[index - 1] !== '\\' && !this.isPublic(index) && !this.isCode(index),
    );
  }

  /** Hides two marks and what is between them. */
  hideBetween(open: Range, close: Range): void {
    this.found.push({
      kind: 'secret',
      start: open.start,
      innerStart: open.end,
      innerEnd: close.start,
      end: close.end,
      children: [],
    });
  }

  /** Hides text that has no marks of its own around it. */
  hide(start: number, end: number, more: Pick<Hidden, 'until' | 'for' | 'isBlock'> = {}): void {
    this.found.push({ kind: 'secret', start, innerStart: start, innerEnd: end, end, children: [], ...more });
  }

  /** The words of a range as a message quotes them. */
  quote({ start, end }: Range): string {
    const words = this.source
      .slice(start, Math.min(end, start + 200))
      .replace(/\s+/g, ' ')
      .trim();
    return `"${words.length > 50 ? `${words.slice(0, 49).toWellFormed()}…` : words}"`;
  }

  doubt(sign: Range, why = 'may mark something as for the GM alone', hide?: string): void {
    const words = this.quote(sign);
    this.doubts.push({ at: sign.start, message: `${words} ${why}.`, fix: hideOrPublish(words, hide) });
  }

  doubtEnd(sign: Range, hide?: string): void {
    this.doubt(sign, 'seems to start a secret, but where that ends is unclear', hide);
    this.doubts.at(-1)!.endIsUnclear = true;
  }
}
