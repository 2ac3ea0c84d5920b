import { EditorSelection, type EditorState, type Line, type TransactionSpec } from '@codemirror/state';
import { cellsOf } from '../table/table-text.ts';
import { lineMarks, nodeAt } from '../text/syntax.ts';

export interface Span {
  from: number;
  to: number;
}

export function linesOf({ doc }: EditorState, { from, to }: Span): Line[] {
  const [first, last] = [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
  return Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
}

/** The words of a span, by line and by table cell, without the spaces and marks around them. */
export function runsOf(state: EditorState, span: Span): Span[] {
  const lines = linesOf(state, span);
  const isTable = (line: Line): boolean => !!nodeAt(state, line.to, /^Table$/);
  return lines
    .filter(({ text }) => /[^\s|:-]/.test(text))
    .flatMap((line) =>
      (isTable(line) ? cellsOf(line.text) : [{ from: lineMarks.exec(line.text)![0].length, to: line.length }])
        .map(({ from, to }) => ({
          from: Math.max(span.from, line.from + from),
          to: Math.min(span.to, line.from + to),
        }))
        .filter(({ from, to }) => from < to),
    )
    .map(({ from, to }) => {
      const text = state.sliceDoc(from, to);
      return { from: to - text.trimStart().length, to: from + text.trimEnd().length };
    })
    .filter(({ from, to }) => from < to);
}

/** Puts marks around each run, and selects what is between the outermost. */
export function wrap(runs: Span[], open: string, close: string): TransactionSpec {
  const changes = runs.flatMap(({ from, to }) => [
    { from, insert: open },
    { from: to, insert: close },
  ]);
  const [first, last] = [runs[0]!, runs.at(-1)!];
  const added = runs.length * (open.length + close.length);
  return {
    changes,
    selection: EditorSelection.range(first.from + open.length, last.to + added - close.length),
  };
}
