import type { Code, Nodes } from 'mdast';
import { lastAtOrBefore } from './rewrite.ts';

/** Where the parser's nodes are in their file. */
export interface Positions {
  start(node: Nodes): number;
  end(node: Nodes): number;
  /** Where the last character of each of a node's lines is. */
  lineEnds(node: Nodes): number[];
  /** Where each character of a fenced block's `value` is. */
  offsetsIn(code: Code): (offset: number) => number;
}

/** `inFile` gives the place of an offset in the text that was parsed. */
export function positionsIn(parsed: string, inFile: (offset: number) => number): Positions {
  const lineEndsOf = (text: string, start = 0): number[] =>
    Array.from(text.matchAll(/\n|$/g), ({ index }) => start + index);
  const parsedLineEnds = ({ position }: Nodes): number[] =>
    lineEndsOf(parsed.slice(position?.start.offset, position?.end.offset), position?.start.offset);
  return {
    start: (node) => inFile(node.position?.start.offset ?? 0),
    end: (node) => inFile((node.position?.end.offset ?? 1) - 1) + 1,
    lineEnds: (node) => parsedLineEnds(node).map((end) => inFile(end - 1)),
    offsetsIn(code) {
      // A line may have lost the margin of a list or quote, but it ends as it did.
      const [ends, parsedEnds] = [lineEndsOf(code.value), parsedLineEnds(code)];
      return (offset) => {
        const line = Math.min(lastAtOrBefore(ends, offset - 1) + 1, ends.length - 1);
        return inFile((parsedEnds[line + 1] ?? parsedEnds[0]!) - (ends[line]! - offset));
      };
    },
  };
}
