import { RangeSet, type EditorState } from '@codemirror/state';
import type { Decoration } from '@codemirror/view';
import type { ComponentChildren, JSX } from 'preact';
import { problemMarks } from '../problems/marks.tsx';
import { cellsOf, nameOfTable } from '../table/table-text.ts';
import { hiddenMarks } from '../text/hidden-text.ts';
import { Label } from '../text/label.ts';
import { decorate } from '../text/styling.ts';
import type { Block } from './blocks.ts';

interface Props {
  state: EditorState;
  block: Block;
  onCell(row: number, column: number): void;
}

/** A table's cells, styled and shaded as the text around it is. */
export function DrawnTable({ state, block, onCell }: Props): JSX.Element {
  const { doc } = state;
  const marks = [
    decorate({ state, viewport: block, hasFocus: false }),
    state.field(hiddenMarks),
    state.field(problemMarks),
  ];
  function styled(start: number, end: number): ComponentChildren {
    const pieces: ComponentChildren[] = [];
    const styleOf = (active: readonly Decoration[]): string => active.map(({ spec }) => spec.class).join(' ');
    RangeSet.spans<Decoration>(marks, start, end, {
      span(from, to, active) {
        const text = doc.sliceString(from, to);
        pieces.push(/^<br ?\/?>$/i.test(text) ? <br /> : <span class={styleOf(active)}>{text}</span>);
      },
      point(_from, _to, { spec: { widget } }) {
        if (widget instanceof Label) pieces.push(<span class={widget.style}>{widget.words}</span>);
      },
    });
    return pieces;
  }

  const [first, last] = [doc.lineAt(block.from), doc.lineAt(block.to)];
  const rows = Array.from({ length: last.number - first.number + 1 }, (_, down) =>
    doc.line(first.number + down),
  )
    .filter(({ text }) => text.includes('|'))
    .toSpliced(1, 1);
  const name = nameOfTable(first.text);
  return (
    <table>
      {name && <caption>{name}</caption>}
      {rows.map((line, row) => (
        <tr>
          {cellsOf(line.text).map(({ from, to }, column) => (
            <td onClick={() => onCell(row, column)}>{styled(line.from + from, line.from + to)}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}
