import type { Formula } from '../../formula/formula.ts';
import { CompileError } from './errors.ts';
import type { Arguments, Syntax } from './syntax.ts';
import type { Table } from './table.ts';
import { numberFormula, operation } from './make-formula.ts';
import { asNumber, describe, either, numberTerm, rowKind } from './term.ts';
import type { Kind, Scope, Term } from './term.ts';

type Row = Term & { kind: Extract<Kind, { is: 'row' }> };

/** `row.column`, `row["Cost (Cr)"]`, or `row[choice]` for the column that an option names. */
export function readColumn(
  of: Syntax,
  column: Syntax,
  scope: Scope,
  part: 'formula' | 'per' = 'formula',
): Term {
  const row = asRow(scope.compile(of), 'A column');
  const { table, places = table.rows.map((_, place) => place) } = row.kind;
  const cellIn = (words: string): Term => {
    const index = table.findColumn(words);
    const { cells, kind } = table.read(index, places, part);
    const name = cellLabel(table, index, places);
    const label = part === 'per' ? scope.t('{name} step', { name }) : name;
    return { formula: { kind: 'cell', table: table.name, row: row.formula, cells, label }, kind };
  };
  if (column.type === 'text') return cellIn(column.text);

  const choice = scope.compile(column);
  if (!('options' in choice.kind)) {
    throw new CompileError(
      `A column can't be chosen by ${describe(choice.kind)}.`,
      'Put its heading in "quotes", or give an input with options.',
    );
  }
  const items = choice.kind.options.map(({ id }) => cellIn(id));
  const kind = items.map((item) => item.kind).reduce((a, b) => either(a, b) ?? { is: 'mixed' });
  const formula: Formula = { kind: 'pick', place: choice.formula, items: items.map((item) => item.formula) };
  return { formula: { ...formula, label: table.name }, kind };
}

function cellLabel(table: Table, column: number, places: number[]): string {
  const row = places.length === 1 ? table.rows[places[0] as number]?.label : undefined;
  if (row && table.columns.length === 2) return row;
  const of = row ?? table.headingOf(0);
  const heading = table.headingOf(column);
  return of && column > 0
    ? `${heading.replace(/ \(.*\)$/, '')} (${of.replace(/ \(.*\)$/, '')})`
    : heading || table.name;
}

function asRow(term: Term, user: string): Row {
  if (term.kind.is === 'row') return term as Row;
  const fix = 'Get one from an input with "row:", from row(table, "name") or from band(table, number).';
  throw new CompileError(`${user} needs a table's row, but what it gets is ${describe(term.kind)}.`, fix);
}

function tableNamed(syntax: Syntax, scope: Scope): Table {
  if (syntax.type === 'word' || syntax.type === 'text') return scope.table(syntax.text);
  throw new CompileError(
    "A table's name should come first here.",
    'Put a name that has a hyphen in "quotes".',
  );
}

/** `row(table, "name")`, or `row(table, choice)` for the row that an option names. */
export function namedRow([tableName, name]: Arguments, scope: Scope): Term {
  const table = tableNamed(tableName, scope);
  const { formula, kind } = scope.compile(name, rowKind(table));
  if (kind.is === 'row' && kind.table === table) return { formula, kind };
  if (!('options' in kind)) {
    throw new CompileError(
      `row() can't find a row by ${describe(kind)}.`,
      'Put its name in "quotes", or use band() to look up a number.',
    );
  }
  const places = kind.options.map(({ id }) => table.findRow(id));
  return {
    formula: { kind: 'pick', place: formula, items: places.map(numberFormula) },
    kind: rowKind(table, [...new Set(places)]),
  };
}

/** `band(table, number)`, or `band(table.column, number)` when the bands aren't in the first column. */
export function bandRow([where, number]: Arguments, scope: Scope): Term {
  const table = tableNamed(where.type === 'column' ? where.of : where, scope);
  const column = where.type === 'column' && 'text' in where.column ? table.findColumn(where.column.text) : 0;
  const of = asNumber(scope.compile(number), 'band()');
  return { formula: { kind: 'band', of, bands: table.bands(column) }, kind: rowKind(table) };
}

/** The row some steps up or down, stopping at the table's end. */
export function neighbour([from, steps]: Arguments, scope: Scope, name: string): Term {
  const { formula, kind } = asRow(scope.compile(from), `${name}()`);
  kind.table.requireEveryRow(`${name}()`);
  const by = steps ? operation('floor', asNumber(scope.compile(steps), `${name}()`)) : numberFormula(1);
  const moved = operation(name === 'above' ? '−' : '+', formula, by);
  return {
    formula: operation('clamp', moved, numberFormula(0), numberFormula(kind.options.length - 1)),
    kind: rowKind(kind.table),
  };
}

export function position([row]: Arguments, scope: Scope): Term {
  const { formula, kind } = asRow(scope.compile(row), 'position()');
  kind.table.requireEveryRow('position()');
  const label = scope.t('Row of {name}', { name: scope.labelOf(formula) ?? kind.table.name });
  return numberTerm({ ...operation('+', formula, numberFormula(1)), label });
}

export function rateStep([cell]: Arguments, scope: Scope): Term {
  if (cell.type === 'column') return readColumn(cell.of, cell.column, scope, 'per');
  throw new CompileError(
    "per() needs a table's cell.",
    'Write per(row.column), for a cell such as "−3 per 4 hexes".',
  );
}
