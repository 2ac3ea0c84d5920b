import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../../controls/Dialog.tsx';
import { Field } from '../../controls/Field.tsx';
import { pasteCells, type Cell, type Table } from './table-text.ts';
import './table.css';

export type Place = [row: number, column: number];

interface Props {
  table: Table;
  /** The cell that gets the cursor. */
  start?: Place;
  /** Gets the table that was given, if nothing was changed. */
  onDone(table: Table): void;
  onCancel(): void;
}

/** A table as a grid of boxes. The buttons act on the cell that last had the cursor. */
export function TableDialog({ table: given, start = [0, 0], onDone, onCancel }: Props): JSX.Element {
  const [table, setTable] = useState(given);
  const [[row, column], setPlace] = useState(start);
  const grid = useRef<HTMLTableElement>(null);
  const { rows, rules, name } = table;
  const width = rows[0]!.length;
  const blank = (): Cell => ({ text: '' });
  const focus = (down: number, across: number): void =>
    grid.current?.rows[down]?.cells[across]?.querySelector('textarea')?.focus();
  const wanted = useRef<Place>();
  useLayoutEffect(() => {
    if (wanted.current) focus(...wanted.current);
    wanted.current = undefined;
  });

  function change(changes: Partial<Table>, down = row, across = column): void {
    const next = { ...table, ...changes };
    wanted.current = [Math.min(down, next.rows.length - 1), Math.min(across, next.rows[0]!.length - 1)];
    setPlace(wanted.current);
    setTable(next);
  }
  const setCell = (down: number, across: number, changes: Partial<Cell>): void =>
    change(
      { rows: rows.with(down, rows[down]!.with(across, { ...rows[down]![across]!, ...changes })) },
      down,
      across,
    );
  const addRow = (): void => change({ rows: rows.toSpliced(row + 1, 0, rows[0]!.map(blank)) }, row + 1);
  const toggleSecret = (): void =>
    setCell(row, column, { secret: rows[row]![column]!.secret ? undefined : '<Secret>' });

  function onKeyDown(event: KeyboardEvent): void {
    const isMod = event.ctrlKey || event.metaKey;
    if (event.isComposing) return;
    if (isMod && event.key === 'Enter') onDone(table);
    else if (isMod && event.key === '.') toggleSecret();
    else if (event.key === 'Enter' && row === rows.length - 1) addRow();
    else if (event.key === 'Enter' || event.key === 'ArrowDown') focus(row + 1, column);
    else if (event.key === 'ArrowUp') focus(row - 1, column);
    else return;
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent): void {
    const copied = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]/.test(copied)) return;
    event.preventDefault();
    change({ rows: pasteCells(rows, row, column, copied) });
  }

  const addColumn = (): void =>
    change(
      {
        rows: rows.map((cells) => cells.toSpliced(column + 1, 0, blank())),
        rules: rules.toSpliced(column + 1, 0, ''),
      },
      row,
      column + 1,
    );
  const removeColumn = (): void =>
    change({ rows: rows.map((cells) => cells.toSpliced(column, 1)), rules: rules.toSpliced(column, 1) });

  return (
    <Dialog title="Table" wide onClose={() => (table === given ? onCancel() : onDone(table))}>
      <p class="meta">
        Type in the cells, or paste them from a spreadsheet. The first row is the header. A secret first cell
        hides its whole row.
      </p>
      <div class="table-grid">
        <table ref={grid} onKeyDown={onKeyDown} onPaste={onPaste}>
          {rows.map((cells, down) => (
            <tr>
              {cells.map(({ text, secret }, across) => (
                <td class={secret ? 'is-secret' : undefined}>
                  <textarea
                    rows={1}
                    value={text}
                    autofocus={down === start[0] && across === start[1]}
                    aria-current={down === row && across === column}
                    aria-label={`${down ? `Row ${down}` : 'Header'}, column ${across + 1}${secret ? ', secret' : ''}`}
                    onFocus={() => setPlace([down, across])}
                    onInput={({ currentTarget }) => setCell(down, across, { text: currentTarget.value })}
                  />
                </td>
              ))}
            </tr>
          ))}
        </table>
      </div>
      <div class="actions">
        <button onClick={addRow}>Add a row</button>
        <button onClick={addColumn}>Add a column</button>
        <button disabled={row === 0} onClick={() => change({ rows: rows.toSpliced(row, 1) })}>
          Remove row
        </button>
        <button disabled={width === 1} onClick={removeColumn}>
          Remove column
        </button>
        <button
          aria-pressed={!!rows[row]![column]!.secret}
          aria-keyshortcuts="Control+."
          onClick={toggleSecret}
        >
          Secret cell
        </button>
      </div>
      <Field label="Name (optional)" hint="A named table is on the GM’s screen, and calculators can read it.">
        {(control) => (
          <input
            {...control}
            value={name}
            onInput={({ currentTarget }) => setTable({ ...table, name: currentTarget.value })}
          />
        )}
      </Field>
      <div class="actions">
        <button class="primary" onClick={() => onDone(table)}>
          Done
        </button>
        <button class="quiet" onClick={onCancel}>
          Discard changes
        </button>
      </div>
    </Dialog>
  );
}
